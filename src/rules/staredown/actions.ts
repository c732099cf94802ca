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

/** A turn with every choice made. */
export interface Turn {
  readonly participants: readonly Participant[];
  readonly threats: Threats;
  readonly actions: Readonly<Record<string, Action>>;
}

export type Bar = "firstTurn" | "threatened" | "noWayOut";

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
  if (action === "attack") return turn <= who.firstTurn ? "firstTurn" : null;
  if (action !== "leave") return null;
  return isThreatened(who.id, threats) ? "threatened" : who.mayLeave ? null : "noWayOut";
}

/** Those who neither leave nor yield. */
export function stayers({ participants, actions }: Turn): Participant[] {
  return participants.filter(({ id }) => actions[id] !== "leave" && actions[id] !== "yield");
}
