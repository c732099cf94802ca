import { ATTRIBUTES, type Attributes } from "../../rules/character";
import { isOutOfTheFight, subtract } from "../../rules/injury";
import { pick, recordOf } from "../../rules/lists";
import { combineWounds, hurtOf, type Wound, woundsWithin } from "../../rules/wounds";

/** An id is needed only until its card has noted the charge as done, so few are kept. */
const LEDGER_LENGTH = 50;

/** Lethal and Stun are counts, so that undoing one hit leaves another standing. */
export interface Toll {
  readonly lost: Attributes;
  readonly lethal: number;
  readonly stun: number;
  readonly storyPoints: number;
  /** How many times their Story Points have been reset. */
  readonly resets?: number | undefined;
  /** Story Points taken out of gadgets, by item id. They are kept on the bearer, so that one write pays for a roll. */
  readonly drained?: Readonly<Record<string, number>> | undefined;
  /** Which hits the injuries came from, oldest first, so that an undo takes back only what is left of its own. */
  readonly wounds?: Wound[] | undefined;
}

/** What play has done to an actor. The ledger has the ids of the latest charges, so that none is made twice. */
export interface Vitals extends Toll {
  readonly ledger: readonly string[];
}

/** Amounts to add to an actor's vitals, once. An undo is a charge of the opposite amounts. */
export interface Charge extends Toll {
  readonly id: string;
}

export function addTolls(a: Toll, b: Toll, combine: (a: number, b: number) => number): Toll {
  const gadgets = Object.keys({ ...a.drained, ...b.drained });
  const drained = recordOf(gadgets, (id) => combine(a.drained?.[id] ?? 0, b.drained?.[id] ?? 0));
  const wounds = combineWounds(a.wounds ?? [], b.wounds ?? [], combine);
  return {
    lost: recordOf(ATTRIBUTES, (attribute) => combine(a.lost[attribute], b.lost[attribute])),
    lethal: combine(a.lethal, b.lethal),
    stun: combine(a.stun, b.stun),
    storyPoints: combine(a.storyPoints, b.storyPoints),
    ...((a.resets || b.resets) && { resets: combine(a.resets ?? 0, b.resets ?? 0) }),
    ...(gadgets.length > 0 && { drained: pick(drained, (_id, points) => points !== 0) }),
    ...(wounds.length > 0 && { wounds }),
  };
}

/** Gives the same object back when the ledger shows that the charge was already made. */
export function applyCharge(vitals: Vitals, charge: Charge): Vitals {
  if (vitals.ledger.includes(charge.id)) return vitals;
  const toll = addTolls({ ...vitals, wounds: woundsOf(vitals) }, charge, (has, change) => Math.max(0, has + change));
  return { ...toll, wounds: woundsOf(toll), ledger: [...vitals.ledger, charge.id].slice(-LEDGER_LENGTH) };
}

/** A sheet or a macro heals by lowering the totals alone, so the list is always read against them. */
export function woundsOf(toll: Toll): Wound[] {
  return woundsWithin(toll.wounds ?? [], hurtOf(toll));
}

export function conditionOf(full: Attributes, vitals: Toll): { defeated: boolean; stunned: boolean } {
  return { defeated: vitals.lethal > 0 || isOutOfTheFight(subtract(full, vitals.lost)), stunned: vitals.stun > 0 };
}
