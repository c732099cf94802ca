import type { Messenger } from "../client/messenger";
import type { RefereePorts } from "../ports/ports";
import type { Services } from "../handling/context";
import { Lease } from "./lease";
import { Publisher } from "./publisher";
import { Queue } from "./queue";
import { RecordWriter } from "./record-writer";

/** What a referee works with for one term. Nothing in it is carried over to the next. */
export interface Toolkit {
  readonly ports: RefereePorts;
  readonly services: Services;
  readonly lease: Lease;
  readonly queue: Queue;
  readonly publisher: Publisher;
  readonly recordWriter: RecordWriter;
  /** Stands the referee down, and throws, if this tab has missed a change to that actor. */
  readonly ensureCurrent: (actor: string) => void;
}

export function toolkitForNewTerm(
  ports: RefereePorts,
  services: Services,
  messenger: Messenger,
  ensureCurrent: Toolkit["ensureCurrent"],
): Toolkit {
  const lease = new Lease(ports, services.records.terms);
  return {
    ports,
    services,
    lease,
    ensureCurrent,
    queue: new Queue(ports, lease),
    publisher: new Publisher(services, messenger, lease.term),
    recordWriter: new RecordWriter(ports.writer, services.records, lease),
  };
}
