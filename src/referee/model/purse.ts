import { bonusesOn, type RollBasis } from "../../rules/bonuses";
import type { Character } from "../../rules/character";
import { pick, recordOf, sum } from "../../rules/lists";
import type { Toll } from "./vitals";

type Drained = Readonly<Record<string, number>>;

/** Story Points that were paid, and how many of them came out of each gadget. */
export interface Payment {
  readonly points: number;
  readonly drained?: Drained;
  /** How often the payer's Story Points had been reset by then. */
  readonly resets?: number;
}

/** The gadgets that a roll uses and that hold Story Points. */
export function gadgetsOn(character: Character, basis: RollBasis): string[] {
  return bonusesOn(character, basis).flatMap(({ id, storyPoints }) => (storyPoints > 0 ? [id] : []));
}

/** What someone can spend on a roll that uses these gadgets. */
export function purseOf(character: Character | null, gadgets: readonly string[] = []): number {
  return character ? character.storyPoints + sum(Object.values(heldIn(character, gadgets))) : 0;
}

/** Gadgets pay first, since their points are good for nothing else. */
export function paymentBy(character: Character, gadgets: readonly string[] | undefined, points: number): Payment {
  return cutTo({ points, drained: heldIn(character, gadgets ?? []) }, points);
}

/** The same payment at a lower price. The bearer's own points are the first to be spared. */
export function cutTo({ drained = {} }: Payment, points: number): Payment {
  let left = points;
  const shares = recordOf(Object.keys(drained), (id) => {
    const share = Math.min(left, drained[id] ?? 0);
    left -= share;
    return share;
  });
  return { points, drained: left < points ? pick(shares, (_id, share) => share > 0) : undefined };
}

/** A reset wipes the slate, so nothing that changed hands before it is given back after it. */
export function isResetSince({ resets = 0 }: Pick<Payment, "resets">, vitals: Toll): boolean {
  return (vitals.resets ?? 0) > resets;
}

export function tollOf({ points, drained = {} }: Payment, way: "pay" | "refund"): Partial<Toll> {
  const sign = way === "pay" ? 1 : -1;
  return {
    storyPoints: sign * (sum(Object.values(drained)) - points),
    drained: recordOf(Object.keys(drained), (id) => sign * (drained[id] ?? 0)),
  };
}

function heldIn({ bonuses }: Character, gadgets: readonly string[]): Drained {
  return Object.fromEntries(
    bonuses.flatMap(({ id, storyPoints }) => (gadgets.includes(id) ? [[id, storyPoints]] : [])),
  );
}
