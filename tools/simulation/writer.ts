import type { Vitals } from "../../src/referee/model/vitals";
import type { NewCopy, Writer } from "../../src/referee/ports/ports";
import type { ActorCopy, StatusEffect } from "../../src/referee/ports/actor-copies";
import type { Change, Documents, Flagged } from "./documents";
import { hitPointsOver } from "./hit-points";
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
  let statusesMade = 0;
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

    saveActor: (id, copy) => write({ kind: "saveActor", id, change: actorChange(own, id, copy) }),

    addStatus(id, status, term) {
      const effect = { id: `${term}.${statusesMade++}`, status, term };
      return write({ kind: "addStatus", id, change: statusChange(id, (effects) => [...effects, effect]) });
    },

    removeStatuses(id, ids) {
      const change = statusChange(id, (effects) => effects.filter((effect) => !ids.includes(effect.id)));
      return write({ kind: "removeStatuses", id, change });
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

    hitPoints: (id) => hitPointsOver(own, id, (change) => write({ kind: "hitPoints", id, change })),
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

/** Only the fields that differ from this browser's own are sent. */
function actorChange(own: Documents, id: string, copy: ActorCopy): Change {
  const known = own.storedActor(id);
  const deleted = known?.copies.map(({ term }) => term).filter((term) => term <= copy.term) ?? [];
  const differs = ([key, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(Reflect.get(known?.vitals ?? {}, key));
  const changed: Partial<Vitals> = Object.fromEntries(
    Object.entries({ drained: undefined, wounds: undefined, ...copy.vitals }).filter(differs),
  );
  return (all) => {
    const { stats, copies = [] } = all.actors.get(id) ?? {};
    const readied = stats && copy.readied === known?.readied ? stats.readied : copy.readied;
    all.update("actors", id, {
      stats: stats ? { ...stats, vitals: { ...stats.vitals, ...changed }, readied } : null,
      copies: [...copies.filter(({ term }) => term !== copy.term && !deleted.includes(term)), copy],
    });
  };
}

function statusChange(id: string, change: (effects: readonly StatusEffect[]) => StatusEffect[]): Change {
  return (all) => {
    const effects = change(all.storedActor(id)?.statuses ?? []);
    const statuses = [...new Set(effects.map(({ status }) => status))];
    all.update("actors", id, { statuses, refereeStatuses: effects.filter(({ term }) => term !== null) });
  };
}
