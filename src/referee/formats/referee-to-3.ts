import { changeAt, type Data, isData, type Step } from "./step";

const listIn = (value: unknown): Data[] => (Array.isArray(value) ? value.filter(isData) : []);
const dataIn = (value: unknown): Data => (isData(value) ? value : {});
const numbersIn = (value: unknown): number[] | null => (Array.isArray(value) ? value.map(Number) : null);

/** Format 1 did not say whose tokens are one person, or what had been noticed of them. The first review finds out. */
export const PARTICIPANTS: Step = {
  encounter: (data) =>
    changeAt(data, "body.staredowns.*", ({ upsets = [], ...staredown }) =>
      changeAt({ ...staredown, restorePoints: upsets }, "participants.*", (who) => ({
        ...who,
        person: who.person || who.uuid,
        heldPerson: who.heldPerson || (dataIn(who.hostage).uuid ?? ""),
      })),
    ),
  staredownSeal: (data) =>
    changeAt(data, "secrets.*", (secret) => {
      const lines = dataIn(secret.nerve).woundLines;
      const blank = { wounds: { onSheet: lines, binding: lines }, charge: "", dealt: 0 };
      return { ...secret, noticed: { ...blank, ...dataIn(secret.noticed) } };
    }),
};

/** Format 1 did not note when an injury was applied. */
export const INJURIES: Step = {
  card: (data) =>
    changeAt(data, "body.parts.*", (part) => changeAt(part, "injury", (injury) => ({ round: part.round, ...injury }))),
};

/** The stored totals open the journals. Saving the new format keeps an older version from playing without them. */
export const JOURNALS: Step = { actor: (data) => ({ journal: {}, tokenJournal: {}, ...data }) };

/** A hit's card holds all that is known of it, and `hostHarm` is gone. */
export const HOST_HITS: Step = {
  card(data) {
    const { hostHarm, ...body } = dataIn(data.body);
    if (!hostHarm && !body.hostHits) return data;
    const pending = listIn(data.pending);
    const unfinished = pending.filter(({ kind }) => kind === "hitPoints");
    const hits: Data[] = listIn(body.hostHits).map((hit) => ({ ...hit, state: stateOf(hit, unfinished) }));
    const told = Object.entries(dataIn(hostHarm))
      .filter(([by]) => !hits.some((hit) => hit.by === by))
      .map(([by, harm]) => ({ ...NOBODYS, by, state: { kind: "told", harm } }));
    const rest = pending.filter((effect) => !unfinished.includes(effect));
    return { ...data, pending: rest, body: { ...body, hostHits: [...hits, ...told] } };
  },
};

const NOBODYS = {
  phase: "0".repeat(16),
  shooter: { uuid: "", name: "" },
  victim: { uuid: "", actor: "", name: "" },
  multiplier: 1,
  byHand: false,
};

/** What a hit took was noted on its victim. Migrating the world brings that to the card, as `note`. */
function stateOf(hit: Data, unfinished: readonly Data[]): Data {
  const state = dataIn(hit.state);
  const { total, change } = state;
  const undo = unfinished.find(({ undoes, actor }) => undoes && actor === dataIn(hit.victim).actor);
  if (undo && state.kind === "ready" && total === undo.damage) {
    return { kind: "undoing", total, lost: [total], left: null, unknown: true, voids: false };
  }
  if (state.kind !== "applied") return state;
  const [before, left] = [numbersIn(dataIn(state.note).before), numbersIn(dataIn(state.note).after)];
  if (before && left) {
    return { kind: "applied", total, left, lost: before.map((had, pool) => Math.max(0, had - (left[pool] ?? had))) };
  }
  if (unfinished.some(({ id }) => id === change)) return { kind: "applying", total, unknown: true };
  return { kind: "applied", total, lost: [total], left: null };
}
