import { Unsaved } from "../model/refusal";
import type { RefereePorts } from "../ports/ports";
import type { Lease } from "./lease";

/** Runs a referee's work one task at a time. A tab that has lost the lease neither starts a task nor answers for one. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly ports: RefereePorts,
    private readonly lease: Lease,
  ) {}

  /** Null when the task was not run to its end. */
  run<Value>(task: () => Value | Promise<Value>): Promise<Value | null> {
    const done = this.#last.then(async () => {
      try {
        const value = this.lease.isHeld ? await task() : null;
        return this.lease.isHeld ? value : null;
      } catch (error) {
        const isExpected = error instanceof Unsaved && !error.cause;
        if (this.lease.isHeld && !isExpected) this.ports.alert("saveFailed", error);
        return null;
      }
    });
    this.#last = done;
    return done;
  }
}
