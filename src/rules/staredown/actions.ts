import type { Defence } from "./defence";

export const MANOEUVRES = ["offensive", "tactical", "defensive"] as const;
export type Manoeuvre = (typeof MANOEUVRES)[number];

export const ACTIONS = [...MANOEUVRES, "attack", "leave", "yield"] as const;
export type Action = (typeof ACTIONS)[number];

export interface Participant extends Defence {
  readonly id: string;
  readonly side: string;
  readonly mentalStrength: number;
  readonly imprecise: boolean;
  /** A hostage whom they hold, even on a turn when their threat does not run through them. */
  readonly hostage?: string | null;
}

export interface Threat {
  readonly target: string;
  /** The hostage or object that the threat runs through. */
  readonly hostage: string | null;
}

export type Threats = Readonly<Record<string, Threat>>;

/** What the whole table sees once the actions are in. */
export interface Reveal {
  readonly threats: Threats;
  readonly actions: Readonly<Record<string, Action>>;
  /** Those who play leverage with their manoeuvre. */
  readonly leverage?: readonly string[];
  /** The GM called a volley, so nobody chose an action. */
  readonly called?: boolean;
}

/** A turn with every choice made. */
export interface Turn extends Reveal {
  readonly participants: readonly Participant[];
}

export type Bar = "firstTurn" | "threatened" | "noWayOut";

/** Where someone stands as they choose an action. */
interface Footing {
  readonly isFirstTurn: boolean;
  readonly threatened: boolean;
  readonly mayLeave: boolean;
}

export interface ActionRule {
  /** Why it is not allowed, or null. */
  readonly bar: (footing: Footing) => Bar | null;
  /** How it takes its chooser out, before anything is rolled or fired. */
  readonly exit: "left" | "yielded" | null;
  /** It sets off the volley, in which its chooser cannot hold fire. */
  readonly opensFire: boolean;
}

const MANOEUVRE: ActionRule = { bar: () => null, exit: null, opensFire: false };

export const ACTION_RULES: Readonly<Record<Action, ActionRule>> = {
  offensive: MANOEUVRE,
  tactical: MANOEUVRE,
  defensive: MANOEUVRE,
  attack: { bar: ({ isFirstTurn }) => (isFirstTurn ? "firstTurn" : null), exit: null, opensFire: true },
  leave: {
    bar: ({ threatened, mayLeave }) => (threatened ? "threatened" : mayLeave ? null : "noWayOut"),
    exit: "left",
    opensFire: false,
  },
  yield: { bar: () => null, exit: "yielded", opensFire: false },
};

export function isManoeuvre(action: Action | null | undefined): action is Manoeuvre {
  return MANOEUVRES.some((manoeuvre) => manoeuvre === action);
}

export function exitOf(id: string, { actions }: Reveal): ActionRule["exit"] {
  const action = actions[id];
  return action ? ACTION_RULES[action].exit : null;
}

export function opensFire(id: string, { actions }: Reveal): boolean {
  const action = actions[id];
  return action !== undefined && ACTION_RULES[action].opensFire;
}

export function isThreatened(id: string, threats: Threats): boolean {
  return Object.values(threats).some((threat) => threat.target === id);
}

export function opponentsOf<Someone extends { readonly side: string }>(
  someone: Someone,
  participants: readonly Someone[],
): Someone[] {
  return participants.filter((other) => other.side !== someone.side);
}

export function isOver(participants: readonly { readonly side: string }[]): boolean {
  return new Set(participants.map((participant) => participant.side)).size < 2;
}

/** Why an action is not allowed, or null. `firstTurn` is the turn on which they entered. */
export function barTo(
  action: Action,
  who: { readonly id: string; readonly firstTurn: number; readonly mayLeave: boolean },
  turn: number,
  threats: Threats,
): Bar | null {
  const { id, firstTurn, mayLeave } = who;
  return ACTION_RULES[action].bar({ isFirstTurn: turn <= firstTurn, threatened: isThreatened(id, threats), mayLeave });
}

/** The one whom someone threatens without being asked, when they have only one opponent. */
export function loneOpponent<Someone extends { readonly side: string }>(
  someone: Someone,
  participants: readonly Someone[],
): Someone | null {
  const [only, another] = opponentsOf(someone, participants);
  return only && !another ? only : null;
}

/** Those who neither leave nor yield. */
export function stayers(turn: Turn): Participant[] {
  return turn.participants.filter(({ id }) => !exitOf(id, turn));
}
