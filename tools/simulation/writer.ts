import type { NewCopy, Writer } from "../../src/referee/ports/ports";
import { clamp } from "../../src/rules/lists";
import type { Change, Documents, Flagged } from "./documents";
import type { Address } from "../../src/referee/model/world";

export interface Write {
  readonly kind: keyof Writer | "claim";
  readonly id: string;
  readonly change: Change;
}

/**
 * Like Foundry's, each write is worked out from this browser's own copy and sends final values. It lands whoever holds
 * the lease by then, and a create replaces any document that has its id.
 */
export function writerOver(own: Documents, write: (write: Write) => Promise<void>): Writer {
  let entriesMade = 0;
  return {
    saveEncounter(id, copy) {
      const flags = flagsAfter(own, { kind: "encounter", id }, copy);
      const change: Change = own.combats.has(id)
        ? (all) => all.update("combats", id, flags(all))
        : ({ combats }) => combats.set(id, { round: 1, members: [], ...copy });
      return write({ kind: "saveEncounter", id, change });
    },

    saveCard(id, copy, { rolls: added, audience }) {
      const flags = flagsAfter(own, { kind: "card", id }, copy);
      const rolls = [...(own.messages.get(id)?.rolls ?? []), ...added];
      const change: Change = own.messages.has(id)
        ? (all) => all.update("messages", id, { ...flags(all), ...(added.length > 0 && { rolls }) })
        : ({ messages }) => messages.set(id, { ...copy, rolls, audience });
      return write({ kind: "saveCard", id, change });
    },

    remove: ({ kind, id }) => write({ kind: "remove", id, change: (all) => all.holding(kind).delete(id) }),

    async addEntry(id, entry) {
      const change = own.entryFor(id, entry, `${own.lease}${entriesMade++}`);
      if (change) await write({ kind: "addEntry", id, change });
    },

    async setStatus(id, status, active) {
      if (own.actors.get(id)?.statuses.includes(status) !== !active) return;
      const change: Change = (all) => {
        const others = all.actors.get(id)?.statuses.filter((other) => other !== status) ?? [];
        all.update("actors", id, { statuses: active ? [...others, status] : others });
      };
      await write({ kind: "setStatus", id, change });
    },

    async enlist(id, figures, record) {
      const combat = own.combats.get(id);
      const missing = [...new Set(figures)].filter((uuid) => own.tokens.has(uuid) && !combat?.members.includes(uuid));
      if (combat ? missing.length === 0 : !record) return;
      // A combatant takes its token's id, so the server refuses a second one.
      const add: Change = (all) =>
        all.update("combats", id, { members: [...new Set([...(all.combats.get(id)?.members ?? []), ...missing])] });
      const create: Change = ({ combats }) => combats.set(id, { round: 1, members: missing, text: null, ...record });
      await write({ kind: "enlist", id, change: combat ? add : create });
    },

    async postDamage(id, { roll }) {
      if (own.messages.has(id)) return;
      const message = { text: null, rolls: [roll], audience: null };
      await write({ kind: "postDamage", id, change: ({ messages }) => messages.set(id, message) });
    },

    hitPoints(id) {
      const first = own.actors.get(id)?.bar;
      if (!first) return null;
      const left = (): number => (own.actors.get(id)?.bar ?? first).value;
      return {
        left: () => [left()],
        conditions: () => [],
        lift: () => Promise.resolve(),
        change(_pool, by) {
          const bar = { ...first, value: clamp(left() + by, 0, first.max) };
          return write({ kind: "hitPoints", id, change: (all) => all.update("actors", id, { bar }) });
        },
      };
    },
  };
}

/** Flags merge. A write sets its own term's key, and deletes the earlier keys that its browser knew of. */
function flagsAfter(own: Documents, address: Address, copy: NewCopy): (all: Documents) => Partial<Flagged> {
  const known = own.store.read(address);
  return (all) => {
    const stored = all.store.read(address);
    if (stored && stored.term > copy.term) return { superseded: true };
    const hasUnknownKey = stored && stored.term !== copy.term && stored.term !== known?.term;
    return { ...copy, superseded: Boolean(hasUnknownKey || (stored?.superseded && !known?.superseded)) };
  };
}
