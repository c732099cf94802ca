import { setImmediate } from "node:timers/promises";
import type { Clock } from "../../src/referee/ports/ports";

interface Timer {
  readonly at: number;
  readonly run: () => void;
}

/** Time that passes only when asked to. Timers that are due together run in the order in which they were set. */
export class VirtualClock implements Clock {
  readonly #timers: Timer[] = [];
  #now = 0;

  get isIdle(): boolean {
    return this.#timers.length === 0;
  }

  now(): number {
    return this.#now;
  }

  after(milliseconds: number, run: () => void): () => void {
    const timer = { at: this.#now + milliseconds, run };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return () => {
      const index = this.#timers.indexOf(timer);
      if (index >= 0) this.#timers.splice(index, 1);
    };
  }

  /** Each timer's promises run to their end before the next timer. */
  async advance(milliseconds: number): Promise<void> {
    const end = this.#now + milliseconds;
    await setImmediate();
    for (let next = this.#timers[0]; next && next.at <= end; next = this.#timers[0]) {
      this.#timers.shift();
      this.#now = next.at;
      next.run();
      await setImmediate();
    }
    this.#now = end;
  }
}
