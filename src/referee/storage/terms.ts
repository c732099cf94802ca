import { randomId } from "../ports/chance";
import type { Chance, Clock } from "../ports/ports";

const COUNT_LENGTH = 8;
const LETTERS = 5;
const TERM = /^[\da-z]{8}[\da-zA-Z]{5}$/;

/**
 * A term is one tab's time as referee. Its name is the fencing token: a count in base 36 and then a few random letters, so that of two
 * terms the later is the greater string, and two tabs that claim at once still differ.
 */
export class Terms {
  #latest = "";

  constructor(
    private readonly claimed: () => string,
    private readonly onNewTerm: () => void,
  ) {}

  /** It never goes back, though an old claim that lands late may overwrite the world's setting. */
  latest(): string {
    this.note(this.claimed());
    return this.#latest;
  }

  note(term: string): void {
    if (term <= this.#latest || !TERM.test(term)) return;
    this.#latest = term;
    this.onNewTerm();
  }

  /** The count follows the clock, so that it passes even a term that this browser has never heard of. */
  next(clock: Clock, chance: Chance): string {
    const last = parseInt(this.latest().slice(0, COUNT_LENGTH) || "0", 36);
    const count = Math.max(last + 1, Math.floor(clock.now() / 100));
    return count.toString(36).padStart(COUNT_LENGTH, "0") + randomId(chance, LETTERS);
  }
}

/** The id of the document that a term makes for an order. No two terms use the same, as a create would replace it. */
export function documentId(order: string, term: string): string {
  return term.slice(-LETTERS) + order.slice(LETTERS);
}
