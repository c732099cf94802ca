import type { Habits } from "../../src/rules/staredown/habits";
import type { Planned } from "../../src/rules/staredown/stand-off";

export const HERO = "hero";
export const RIVAL = "rival";

/** An average person, on a side of their own, who cannot leave. */
export function person(id: string, habits: Habits, changes: Partial<Planned> = {}): Planned {
  const nerve = { mentalStrength: 10, traits: [], traitModifier: 0, woundLines: 0 };
  const circumstances = { situation: 0, leverage: 0, hostage: null, imprecise: false, mayLeave: false };
  return { id, side: id, nerve, habits, ...circumstances, ...changes };
}
