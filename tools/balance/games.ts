import type { Habits } from "../../src/rules/staredown/habits";
import { type Planned, playStandOff, type Playthrough } from "../../src/rules/staredown/stand-off";
import { DEFAULT_TUNING } from "../../src/rules/tuning";
import { seededDie } from "./seeded-die";

export const HERO = "hero";
export const RIVAL = "rival";

/** An average person, on a side of their own, who cannot leave. */
export function person(id: string, habits: Habits, changes: Partial<Planned> = {}): Planned {
  const nerve = { mentalStrength: 10, traits: [], traitModifier: 0, woundLines: 0 };
  const circumstances = { situation: 0, leverage: 0, hostage: null, imprecise: false, mayLeave: false };
  return { id, side: id, nerve, habits, ...circumstances, ...changes };
}

export function play(seed: string, games: number, plan: readonly Planned[]): Playthrough[] {
  const die = seededDie(seed);
  return Array.from({ length: games }, () => playStandOff(plan, DEFAULT_TUNING, die));
}

export function share(games: readonly Playthrough[], test: (game: Playthrough) => boolean): number {
  return games.filter(test).length / games.length;
}

export function medianTurns(games: readonly Playthrough[]): number {
  return games.map(({ turns }) => turns).sort((a, b) => a - b)[Math.floor(games.length / 2)] ?? 0;
}
