import type { RefereePorts } from "../ports/ports";
import { keepLatest } from "../client/recent";
import type { Terms } from "../storage/terms";

const TAKEOVER_MS = 3000;
const COMMANDS_WATCHED = 200;

/** Listens to the commands that another tab should be answering, and tells when one has waited too long. */
export class Standby {
  readonly #unanswered = new Map<string, { since: number; holder: string; cancel?: () => void }>();

  constructor(
    private readonly ports: RefereePorts,
    private readonly terms: Terms,
    private readonly onSilence: () => void,
  ) {}

  /** Only a retry shows that the sender is still waiting: this tab may just have missed the answer. */
  heard(user: string, id: string): void {
    const { clock, chance } = this.ports;
    const key = `${user}.${id}`;
    const holder = this.terms.latest();
    const command = this.#unanswered.get(key);
    if (command?.holder !== holder) {
      this.answered(user, id);
      keepLatest(this.#unanswered.set(key, { since: clock.now(), holder }), COMMANDS_WATCHED);
      return;
    }
    // Staggered, so that two tabs standing by do not claim at the same moment.
    const wait = Math.max(0, command.since + TAKEOVER_MS - clock.now()) + 2 * (chance.bytes(1)[0] ?? 0);
    command.cancel ??= clock.after(wait, () => {
      this.#unanswered.delete(key);
      if (this.terms.latest() === holder) this.onSilence();
    });
  }

  answered(user: string, id: string): void {
    this.#unanswered.get(`${user}.${id}`)?.cancel?.();
    this.#unanswered.delete(`${user}.${id}`);
  }
}
