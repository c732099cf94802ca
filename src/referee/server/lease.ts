import { Unsaved } from "../model/refusal";
import type { RefereePorts } from "../ports/ports";
import type { Terms } from "../storage/terms";

/** One tab's right to referee, for one term. A tab that claims again gets a new lease and a new term. */
export class Lease {
  readonly term: string;
  /** The latest term before this one. */
  readonly previous: string;
  #released = false;

  constructor(
    private readonly ports: RefereePorts,
    private readonly terms: Terms,
  ) {
    this.previous = terms.latest();
    this.term = terms.next(ports.clock, ports.chance);
  }

  get isHeld(): boolean {
    return !this.#released && this.ports.user.gm && this.terms.latest() === this.term;
  }

  /** Nobody has claimed it since, as far as this browser's documents show. */
  get isUnchallenged(): boolean {
    return this.terms.latest() <= this.term;
  }

  ensureHeld(): void {
    if (!this.isHeld) throw new Unsaved();
  }

  claim(): Promise<void> {
    return this.ports.claim(this.term).catch((error: unknown) => this.ports.alert("saveFailed", error));
  }

  release(): void {
    this.#released = true;
  }
}
