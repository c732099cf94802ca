export const STAKES = ["wounds", "lives", "words"] as const;
export type Stakes = (typeof STAKES)[number];

export const DEFAULT_STAKES: Stakes = "wounds";

interface StakeRule {
  /** What a hit in the volley does. With "none" its victim has lost the argument. */
  readonly hit: "double" | "lethal" | "none";
  /** Whoever yields or breaks is marked as having surrendered. */
  readonly marksSurrender: boolean;
  /** The threat is of bodily harm, so weapons, reach and cover matter. */
  readonly violent: boolean;
}

export const STAKE_RULES: Readonly<Record<Stakes, StakeRule>> = {
  wounds: { hit: "double", marksSurrender: true, violent: true },
  lives: { hit: "lethal", marksSurrender: true, violent: true },
  words: { hit: "none", marksSurrender: false, violent: false },
};
