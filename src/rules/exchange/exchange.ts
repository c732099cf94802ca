import type { Attributes, TRICKS, Weapon } from "../character";
import type { WoundValues } from "../damage";
import type { Harm } from "../damage-text";
import type { Addend } from "./addends";
import type { ExchangeKind, Pair, Stance } from "./kinds";
import type { SideIndex, Standing } from "./standing";

/** `checks`: the GM has yet to rule whether a staredown is possible. `open`: it waits for stances. */
export const UNROLLED_STATUSES = ["checks", "impossible", "open"] as const;

/**
 * `rolled`: there is nothing to apply, and it may still be shifted. `waiting`: Story Points may be spent.
 * `settled`: it has been applied. `undone`: what was applied has been taken back.
 */
export const ROLLED_STATUSES = ["rolled", "waiting", "settled", "undone"] as const;

export type ExchangeStatus = (typeof UNROLLED_STATUSES)[number] | (typeof ROLLED_STATUSES)[number] | "void";

/** What a side chooses before the dice are rolled. */
export interface Plan {
  readonly stance: Stance;
  readonly trick?: (typeof TRICKS)[number];
  /** A trick beyond the usual ones, by the name that the GM gave it. */
  readonly namedTrick?: string;
  /** The degree that a trick takes. */
  readonly needs?: number;
  /** The trick also does damage. */
  readonly harms?: boolean;
  readonly modifier?: number;
  /** By default it follows from what they have done this round. */
  readonly extraAction?: boolean;
  readonly using?: Pair;
  /** The traits, gear and areas of expertise that the roller switches on. */
  readonly switchedOn?: readonly string[];
}

/** Someone as they were when the dice were rolled. */
export interface Member {
  readonly id: string;
  readonly pc: boolean;
  readonly weapon: Weapon;
  readonly strength: number;
  readonly armour: number;
  /** The total of their weapon's dice formula. */
  readonly rolled?: number;
  /** They were not aimed at: the GM sent the hit their way. */
  readonly stray?: boolean;
}

export interface Side {
  readonly members: readonly Member[];
  /** Null until it is revealed. */
  readonly plan: Plan | null;
  readonly announced?: Pair;
  readonly terms: readonly Addend[];
  /** Empty for a side that did not roll, and for a nerve roll, whose dice are secret. */
  readonly dice: readonly number[];
  readonly difficulty: readonly Addend[];
}

export interface Spend {
  readonly by: string;
  readonly kind: "shift" | "escape";
  readonly points: number;
}

interface TracedSide {
  readonly members: readonly Pick<Member, "id" | "stray">[];
  readonly plan: Pick<Plan, "stance" | "needs"> | null;
}

/** As much of an exchange as the rest of its fight depends on: who was in it, who won, and whom it hurt. */
export interface Trace {
  readonly kind: ExchangeKind;
  readonly round: number;
  readonly sides: readonly [TracedSide, TracedSide];
  /** As the dice left it, or as the GM set it, before any Story Points. */
  readonly rolled: Standing;
  readonly spends: readonly Spend[];
  readonly advantage?: "edge" | "breakAway";
  readonly injury?: { readonly victim: string; readonly lost: Attributes };
  readonly start?: { readonly joins: object | null };
}

/** Fights, shots, clashes, tests, starts and a volley's hits all come down to this. A card's parts have this shape. */
export interface Exchange extends Trace {
  readonly status: ExchangeStatus;
  readonly sides: readonly [Side, Side];
  readonly passed: readonly string[];
  /** Those whom a correction has given another chance to spend, however late. */
  readonly reopenedFor?: readonly string[];
  /** The winner's pick from a losing group. By default its first member. */
  readonly victim?: string;
  /** How hard a hit that needs no roll lands. By default it does double damage, as in a volley. */
  readonly steps?: number;
  readonly harmSetByGm?: Harm;
  /** A volley counts wound codes by the tuning that its staredown began with. */
  readonly woundValues?: WoundValues;
  /** What has been applied. */
  readonly injury?: { readonly victim: string; readonly harm: Harm; readonly lost: Attributes };
}

interface Sided<Who> {
  readonly sides: readonly [{ readonly members: readonly Who[] }, { readonly members: readonly Who[] }];
}

export function membersOf<Who>({ sides }: Sided<Who>): Who[] {
  return [...sides[0].members, ...sides[1].members];
}

export function memberIn<Who extends Pick<Member, "id">>(exchange: Sided<Who>, id: string): Who | undefined {
  return membersOf(exchange).find((member) => member.id === id);
}

export function sideOf({ sides }: Sided<Pick<Member, "id">>, id: string): SideIndex | null {
  const has = (side: SideIndex): boolean => sides[side].members.some((member) => member.id === id);
  return has(0) ? 0 : has(1) ? 1 : null;
}

/** A start that needs no roll: both sides chose a staredown, or it joins one that is running. */
export function isUnopposed({ kind, start, sides }: Trace): boolean {
  return kind === "start" && (Boolean(start?.joins) || sides[1].plan?.stance === "staredown");
}
