import type { Messenger } from "../client/messenger";
import type { RefereePorts } from "../ports/ports";
import type { Services } from "../handling/context";
import { Lease } from "./lease";
import { Publisher } from "./publisher";
import { RecordWriter } from "./record-writer";
import { Unsaved } from "../model/refusal";

/** What a referee works with for one term. Nothing in it is carried over to the next. */
export class Toolkit {
  readonly lease: Lease;
  readonly queue: Queue;
  readonly publisher: Publisher;
  readonly recordWriter: RecordWriter;

  constructor(
    readonly ports: RefereePorts,
    readonly services: Services,
    messenger: Messenger,
    /** Stands the referee down, and throws, if this tab has missed a change to that actor. */
    readonly ensureCurrent: (actor: string) => void,
  ) {
    this.lease = new Lease(ports, services.records.terms);
    this.queue = new Queue(ports, this.lease);
    this.publisher = new Publisher(services, messenger, this.lease.term);
    this.recordWriter = new RecordWriter(ports.writer, services.records, this.lease);
  }
}

/** Runs a referee's work one task at a time. A tab that has lost the lease neither starts a task nor answers for one. */
class Queue {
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
