/** Rolls one die and gives its face, from 1 to `faces`. The rules have no randomness but this. */
export type Die = (faces: number) => number;

export function roll2d6(die: Die): number[] {
  return [die(6), die(6)];
}

/** A GM's random modifier for the situation: 1d6 − 1d6. */
export function rollSituation(die: Die): number {
  return die(6) - die(6);
}
