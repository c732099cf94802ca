import type { Tuning } from "./tuning";

/** Rolls one die and gives its face, from 1 to `faces`. The rules have no randomness but this. */
export type Die = (faces: number) => number;

export function roll2d6(die: Die): number[] {
  return [die(6), die(6)];
}

/** The secret modifier for the situation: by default 1d6 − 1d6. */
export function rollSituation(die: Die, { situationDie }: Tuning): number {
  return die(situationDie) - die(situationDie);
}
