import { isRunning, type PastTurn, type Staredown } from "../../../referee/model/staredown";
import type { Deal, Moment } from "../../../referee/model/staredown-moments";

export type Volley = NonNullable<PastTurn["volley"]>;

/** Something that has just happened in public, and is worth showing. Ids are those of participants. */
export type Beat =
  | { readonly kind: "opening" }
  | { readonly kind: "joining"; readonly ids: readonly string[] }
  | { readonly kind: "turn"; readonly turn: PastTurn }
  /** A volley has begun, and waits for those who may hold their fire. */
  | { readonly kind: "drawn"; readonly phase: Extract<Staredown["phase"], { kind: "holdFire" }> }
  | { readonly kind: "volley"; readonly turn: PastTurn; readonly volley: Volley; readonly wasDrawn: boolean }
  /** Between turns, by a wound or the GM's word. */
  | { readonly kind: "surrender"; readonly ids: readonly string[] }
  | { readonly kind: "deal"; readonly deal: Deal }
  | { readonly kind: "calledOff" };

/** Someone has gained leverage. It is shown beside whatever else is going on. */
export type Gain = Extract<Moment, { kind: "leverage" }>;

/**
 * The latest thing that happened between two states of a staredown. It is given only their public parts, so nothing
 * that is seen or heard because of it can depend on a secret.
 */
export function beatBetween(before: Staredown | undefined, after: Staredown): Beat | null {
  const { phase } = after;
  const turn = after.history.at(-1);
  const wasDrawn = before?.phase.kind === "holdFire";
  // A staredown that had ended can only be back in a volley because the GM undid something.
  if (phase.kind === "holdFire" && !wasDrawn && before?.phase.kind !== "ended") return { kind: "drawn", phase };
  if (turn && !before?.history.some(({ id }) => id === turn.id)) {
    return turn.volley ? { kind: "volley", turn, volley: turn.volley, wasDrawn } : { kind: "turn", turn };
  }
  if (!before) return isRunning(after) ? { kind: "opening" } : null;

  const earlier = new Map(before.participants.map((who) => [who.id, who]));
  const broken = after.participants.filter(({ id, out }) => out?.how === "broken" && !earlier.get(id)?.out);
  if (broken.length > 0) return { kind: "surrender", ids: broken.map(({ id }) => id) };
  const joiners = after.participants.filter(({ id }) => !earlier.has(id));
  if (joiners.length > 0) return { kind: "joining", ids: joiners.map(({ id }) => id) };
  if (phase.kind !== "ended" || !isRunning(before)) return null;
  if (phase.deal) return { kind: "deal", deal: phase.deal };
  return phase.by === "gm" ? { kind: "calledOff" } : null;
}

/** Whether a person has just locked in. An NPC that plays itself does so as each phase opens, which is no event. */
export function someoneLocked(before: Staredown | undefined, after: Staredown): boolean {
  if (!before) return false;
  if (before.phase.id !== after.phase.id) return before.phase.kind === "threats" && after.phase.kind === "actions";
  return Object.entries(after.locked).some(([id, by]) => by !== "auto" && !before.locked[id]);
}
