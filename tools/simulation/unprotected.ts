import type { NewCopy, RefereePorts, Writer } from "../../src/referee/ports/ports";
import type { Change } from "./documents";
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

  /** A charge is written as the totals that it comes to, over whatever is there by the time that it lands. */
  actors(ports, browser) {
    return withWriter(ports, {
      async addEntry(id, entry) {
        const after = browser.documents.copy();
        after.entryFor(id, entry, "plain")?.(after);
        const { stats, opening, journal } = after.actors.get(id) ?? {};
        const overwrite: Change = ({ actors }) => {
          const actor = actors.get(id);
          if (actor && stats) actors.set(id, { ...actor, stats, opening, journal });
        };
        await browser.write({ kind: "addEntry", id, change: overwrite });
      },
    });
  },
} satisfies Record<string, Conditions["ports"]>;

/** It is no term, so it never looks like a later one. */
const SHARED_KEY = "~";

function withWriter(ports: RefereePorts, writes: Partial<Writer>): RefereePorts {
  return { ...ports, writer: { ...ports.writer, ...writes } };
}
