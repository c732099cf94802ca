import type { Action } from "./actions";
import { type Voice, VOICES } from "./habits";
import type { Bearing } from "./tells";

/** Something that the whole table has just seen, and that a remark can answer. */
export const HAPPENINGS = [
  "won",
  "lost",
  "repeated",
  "fooled",
  "bluffed",
  "leverage",
  "allyFell",
  "attacked",
  "yieldedTo",
] as const;
export type Happening = (typeof HAPPENINGS)[number];

/** A remark goes with the speaker's own action, or answers an event. */
export type Occasion = Action | Happening;

type Stock = Readonly<Partial<Record<Occasion, number>>>;

// How many remarks the language files hold for each occasion, in each voice.
const ARMS: Stock = { offensive: 4, tactical: 4, defensive: 4, attack: 2, leave: 2, yield: 2 };
const WORDS: Stock = { offensive: 3, tactical: 3, defensive: 3, attack: 2, leave: 2, yield: 2 };
const ANSWER: Stock = {
  won: 3,
  lost: 3,
  repeated: 2,
  fooled: 2,
  bluffed: 2,
  leverage: 2,
  allyFell: 2,
  attacked: 2,
  yieldedTo: 2,
};
const ANIMAL: Stock = { ...WORDS, won: 3, lost: 3 };

const ARMED: readonly Bearing[] = ["ranged", "melee"];

/** The remarks that speak of a weapon, and the bearing that they need of the speaker or of the target. */
const NEEDS: Readonly<Record<string, { readonly own?: readonly Bearing[]; readonly theirs?: readonly Bearing[] }>> = {
  "arms.wary.offensive.1": { theirs: ARMED },
  "arms.wary.yield.1": { own: ARMED },
  "arms.loud.tactical.3": { own: ARMED },
  "arms.cold.offensive.2": { own: ["ranged"] },
  "arms.cold.offensive.4": { theirs: ARMED },
  "arms.cold.tactical.2": { own: ARMED, theirs: ARMED },
};

/** The keys of the remarks that fit. Nobody has a speech for an animal. */
export function remarkKeys(voice: Voice, occasion: Occasion, own: Bearing, theirs: Bearing): string[] {
  if (own === "animal") return keysIn("animal", ANIMAL, occasion);
  if (theirs === "animal") return [];
  if (occasion in ANSWER) return keysIn(`answer.${voice}`, ANSWER, occasion);
  if (own === "words") return keysIn(`words.${voice}`, WORDS, occasion);
  return keysIn(`arms.${voice}`, ARMS, occasion).filter((key) => {
    const needs = NEEDS[key];
    return (needs?.own?.includes(own) ?? true) && (needs?.theirs?.includes(theirs) ?? true);
  });
}

/** An animal's remark is stage direction, and not speech. */
export function isStageDirection(key: string): boolean {
  return key.startsWith("animal.");
}

export function everyRemarkKey(): string[] {
  const all = (pool: string, stock: Stock): string[] =>
    Object.entries(stock).flatMap(([occasion, count]) => numbered(`${pool}.${occasion}`, count));
  const spoken = VOICES.flatMap((voice) => [
    ...all(`arms.${voice}`, ARMS),
    ...all(`words.${voice}`, WORDS),
    ...all(`answer.${voice}`, ANSWER),
  ]);
  return [...spoken, ...all("animal", ANIMAL)];
}

function keysIn(pool: string, stock: Stock, occasion: Occasion): string[] {
  return numbered(`${pool}.${occasion}`, stock[occasion] ?? 0);
}

function numbered(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${prefix}.${index + 1}`);
}
