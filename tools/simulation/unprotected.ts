import type { NewCopy, RefereePorts, Writer } from "../../src/referee/ports/ports";
import type { Conditions } from "./server";
import type { Address } from "../../src/referee/model/world";

/** Each takes one protection against a deposed referee away, to show that the simulation would notice. */
export const UNPROTECTED = {
  /** Every term writes to the one flag, and whatever is there is believed. */
  records(ports, { documents }) {
    const writers = new Map<string, string>();
    const underOneKey = (id: string, copy: NewCopy): NewCopy => {
      writers.set(id, copy.term);
      return { ...copy, term: SHARED_KEY };
    };
    const read = (address: Address): ReturnType<typeof documents.store.read> => {
      const copy = documents.store.read(address);
      return copy && { ...copy, term: writers.get(address.id) ?? "" };
    };
    const watch: RefereePorts["store"]["watch"] = (listener) =>
      ports.store.watch((address) => listener(address, "other"));
    return withWriter(
      { ...ports, store: { ...ports.store, read, watch } },
      {
        saveEncounter: (id, copy) => ports.writer.saveEncounter(id, underOneKey(id, copy)),
        saveCard: (id, copy, extras) => ports.writer.saveCard(id, underOneKey(id, copy), extras),
      },
    );
  },

  /** Nobody looks for a late write to an actor. */
  actors(ports) {
    const read: RefereePorts["actors"]["read"] = (uuid) => {
      const actor = ports.actors.read(uuid);
      return actor && { ...actor, copies: [], hitPoints: undefined };
    };
    return { ...ports, actors: { ...ports.actors, read } };
  },
} satisfies Record<string, Conditions["ports"]>;

/** It is no term, so it never looks like a later one. */
const SHARED_KEY = "~";

function withWriter(ports: RefereePorts, writes: Partial<Writer>): RefereePorts {
  return { ...ports, writer: { ...ports.writer, ...writes } };
}
