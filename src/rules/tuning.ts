import { recordOf } from "./lists";
import { isWithin } from "./number-text";

/** Every number a GM may edit: its default and the range that keeps the game playable. */
export const TUNING_TABLE = {
  unskilledPenalty: { initial: 0, min: 0, max: 12 },
  mentalStrengthBase: { initial: 4, min: 0, max: 20 },
  pointsPerWoundLine: { initial: 3, min: 1, max: 20 },
  difficulty: { initial: 12, min: 1, max: 40 },
  nerveDifficulty: { initial: 16, min: 1, max: 40 },
  woundCodeD: { initial: 2, min: 0, max: 20 },
  woundCodeL: { initial: 1, min: 0, max: 20 },
  pointBlankSpaces: { initial: 2, min: 1, max: 50 },
  isolationSpaces: { initial: 2, min: 0, max: 50 },
  situationDie: { initial: 6, min: 1, max: 20 },
  offensivePressure: { initial: 2, min: 0, max: 20 },
  tacticalPressure: { initial: 1, min: 0, max: 20 },
  tacticalRegain: { initial: 1, min: 0, max: 20 },
  defensiveCounter: { initial: 1, min: 0, max: 20 },
  rattledShare: { initial: 3, min: 0, max: 20 },
  leverageLimit: { initial: 2, min: 0, max: 5 },
  hunchLead: { initial: 2, min: 1, max: 20 },
  hunchDie: { initial: 8, min: 3, max: 100 },
} as const;

export type TuningKey = keyof typeof TUNING_TABLE;
export type Tuning = Readonly<Record<TuningKey, number>>;

// Object.keys widens its result to string[].
export const TUNING_KEYS = Object.keys(TUNING_TABLE) as TuningKey[];

/** Takes what is valid from `edits`, and the default for the rest. */
export function tuningFrom(edits: Partial<Record<TuningKey, unknown>>): Tuning {
  return recordOf(TUNING_KEYS, (key) => {
    const value = edits[key];
    return isWithin(value, TUNING_TABLE[key]) ? value : TUNING_TABLE[key].initial;
  });
}

export const DEFAULT_TUNING = tuningFrom({});
