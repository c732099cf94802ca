import type { Wording } from "../../words/wording";
import type { Sound } from "../beats/sound";

/** One person in the picture. */
export interface Face {
  readonly name: string;
  readonly img: string;
  /** One of our own portraits, whose eyes are known to be in the middle, so that the camera can go close. */
  readonly isCentred: boolean;
  /** How they are lit. "hit" is the moment of the shot, and "down" is afterwards. */
  readonly look?: "fires" | "hit" | "down" | "broken" | "dim" | "warm";
  /** A card in front of them, such as their action. */
  readonly card?: { readonly text: string; readonly icon?: string; readonly isViolent?: boolean };
  readonly defence?: string;
  /** A few small words, such as whom they threaten. */
  readonly note?: string;
  /** The leverage that they bring or play. */
  readonly leverage?: string;
  readonly line?: string;
  /** Their line describes them, and is not speech. */
  readonly isAside?: boolean;
}

/** One picture. A reveal is a few of them, with a hard cut from each to the next. */
export interface Cut {
  readonly kind:
    | ("eyes" | "lineUp" | "leverage" | "choices")
    | ("defences" | "wave" | "crossfire" | "surrender" | "deal" | "aftermath");
  /** What a wave is made of. */
  readonly wording?: Wording;
  readonly ms: number;
  readonly faces: readonly Face[];
  /** In the bar above the picture. */
  readonly heading: string;
  /** In large type, after an icon if it has an `emblem`. */
  readonly title?: string;
  readonly emblem?: string;
  /** In the bar below the picture. */
  readonly caption?: string;
  /** Whose demand stands. */
  readonly verdicts?: readonly string[];
  readonly sound?: Sound;
}

/** In milliseconds. A turn may take 2 seconds and an ending 6, and these leave a little for a slow browser. */
export const LENGTH = { turn: 1850, ending: 5600, opening: 3200, briefTurn: 1100, briefEnding: 1800 } as const;

/** Shortens all the cuts in proportion, if together they are too long. */
export function within(limit: number, cuts: readonly Cut[]): Cut[] {
  const total = cuts.reduce((sum, { ms }) => sum + ms, 0);
  return cuts.map((cut) => ({ ...cut, ms: Math.floor(cut.ms * Math.min(1, limit / total)) }));
}
