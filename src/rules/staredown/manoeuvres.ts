import { degreeOf, nerveMargin } from "../ladder";
import { clamp } from "../lists";
import type { Tuning } from "../tuning";
import {
  type Action,
  exitOf,
  isManoeuvre,
  type Manoeuvre,
  type Participant,
  type Reveal,
  stayers,
  type Turn,
} from "./actions";
import { playsLeverage } from "./leverage";

export const BEATS: Readonly<Record<Manoeuvre, Manoeuvre>> = {
  offensive: "tactical",
  tactical: "defensive",
  defensive: "offensive",
};

/** The manoeuvre that beats each. */
export const ANSWERS: Readonly<Record<Manoeuvre, Manoeuvre>> = {
  offensive: "defensive",
  tactical: "offensive",
  defensive: "tactical",
};

export interface NerveRoll {
  readonly dice: readonly number[];
  readonly degree: number;
}

/** What a turn of manoeuvres did to one participant. All of it is their secret. */
export interface ManoeuvreResult extends NerveRoll {
  /** Their roll succeeded, but they were beaten. */
  readonly cancelled: boolean;
  readonly gained: number;
  /** All that they lost: to pressure, and to being rattled. */
  readonly lost: number;
  /** The part of `lost` that came of being beaten. */
  readonly rattled: number;
  /** The part of `lost` that came of an ally's surrender. */
  readonly rattledByAlly: number;
  readonly defence: number;
}

type Tally = { -readonly [Key in keyof ManoeuvreResult]: ManoeuvreResult[Key] };

/** Rolls 2d6 for a participant. It is asked twice for someone who plays leverage. */
export type NerveDice = (id: string) => readonly number[];

export function nerveRoll(who: Participant, dice: readonly number[], tuning: Tuning): NerveRoll {
  return { dice, degree: degreeOf(nerveMargin(who.mentalStrength, dice, tuning)) };
}

export function resolveManoeuvres(turn: Turn, diceFor: NerveDice, tuning: Tuning): Record<string, ManoeuvreResult> {
  const { threats, actions } = turn;
  const standing = stayers(turn);
  const tallies: Record<string, Tally> = {};
  for (const who of standing) {
    const dice = playsLeverage(who.id, turn) ? [...diceFor(who.id), ...diceFor(who.id)] : diceFor(who.id);
    const { degree } = nerveRoll(who, dice, tuning);
    const { defence } = who;
    tallies[who.id] = { dice, degree, cancelled: false, gained: 0, lost: 0, rattled: 0, rattledByAlly: 0, defence };
  }

  for (const { id, defence } of standing) {
    const [own, manoeuvre] = [tallies[id], actions[id]];
    if (!own || !isManoeuvre(manoeuvre)) continue;
    const target = tallies[threats[id]?.target ?? ""];
    const faced = facedAction(id, turn);
    const isBeaten = faced === ANSWERS[manoeuvre] && (target?.degree ?? 0) > 0;
    if (isBeaten) {
      own.cancelled = own.degree > 0;
      own.rattled = rattledLoss(defence, tuning);
      own.lost += own.rattled;
    } else if (own.degree > 0) {
      const { pressure, regain } = forceOf(manoeuvre, own.degree, faced, tuning);
      own.gained = regain;
      if (target) target.lost += pressure;
    }
  }

  for (const { id, defence, ceiling } of standing) {
    const own = tallies[id];
    if (own) own.defence = clamp(defence + own.gained - own.lost, 0, ceiling);
  }

  const fallen = turn.participants.filter(({ id }) => exitOf(id, turn) === "yielded" || tallies[id]?.defence === 0);
  for (const { id, side } of standing) {
    const own = tallies[id];
    if (!own || !fallen.some((ally) => ally.side === side)) continue;
    own.rattledByAlly = rattledLoss(own.defence, tuning);
    own.lost += own.rattledByAlly;
    own.defence -= own.rattledByAlly;
  }
  return tallies;
}

/** A loss in proportion, so that one misreading is dangerous however high the Defence. */
function rattledLoss(defence: number, { rattledShare }: Tuning): number {
  return rattledShare > 0 ? Math.floor(defence / rattledShare) : 0;
}

/** The action of the one whom someone faces. Two face each other when each threatens the other. */
export function facedAction(id: string, { threats, actions }: Reveal): Action | null {
  const target = threats[id]?.target ?? "";
  return threats[target]?.target === id ? (actions[target] ?? null) : null;
}

/** What a manoeuvre does when its roll succeeds and it is not cancelled. */
export function forceOf(
  manoeuvre: Manoeuvre,
  degree: number,
  faced: Action | null,
  tuning: Tuning,
): { pressure: number; regain: number } {
  switch (manoeuvre) {
    case "offensive":
      return { pressure: tuning.offensivePressure + degree, regain: 0 };
    case "tactical":
      return { pressure: tuning.tacticalPressure + degree, regain: tuning.tacticalRegain };
    case "defensive":
      return { pressure: faced === "offensive" ? tuning.defensiveCounter + degree : 0, regain: degree };
  }
}
