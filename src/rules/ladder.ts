import { sum } from "./lists";
import type { Tuning } from "./tuning";

/** From 3 (Fantastic) to −3 (Disastrous). There is no 0: a margin of 0 is a Success. */
export function degreeOf(margin: number): number {
  const size = Math.abs(margin);
  const rung = size >= 9 ? 3 : size >= 4 ? 2 : 1;
  return margin < 0 ? -rung : rung;
}

export function nerveMargin(mentalStrength: number, dice: readonly number[], tuning: Tuning): number {
  return sum(dice) + mentalStrength - tuning.nerveDifficulty;
}
