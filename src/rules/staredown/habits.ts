import type { Action, Manoeuvre } from "./actions";
import type { StockTemperament } from "./sight";

/** What an NPC may notice of its own position. `temperament.ts` says when each holds. */
export const CIRCUMSTANCES = [
  "shaken",
  "onTheBrink",
  "threatened",
  "unthreatened",
  "unbacked",
  "ahead",
  "wellAhead",
  "behind",
  "aimsAtOpponent",
] as const;
export type Circumstance = (typeof CIRCUMSTANCES)[number];

/** Something that an NPC would rather do than manoeuvre, when every one of the circumstances holds. */
interface Urge {
  readonly action: Exclude<Action, Manoeuvre>;
  readonly when: readonly Circumstance[];
  readonly chance: number;
}

/** The manners of speech in which the stock remarks are written. */
export const VOICES = ["wary", "loud", "frantic", "cold"] as const;
export type Voice = (typeof VOICES)[number];

/** A temperament, as plain data. Every chance is in per cent. */
export interface Habits {
  /** How often it chooses each manoeuvre, when it has noticed no pattern. */
  readonly mix: Readonly<Record<Manoeuvre, number>>;
  /** The chance that it answers a pattern in its target's manoeuvres at its first repeat. It grows with each further one. */
  readonly punishes: number;
  /** The chance that it begins by baiting, rather than open. */
  readonly baits: number;
  /**
   * The chance that a tell is what its way, open or baiting, would have it show. The first is the least sure, or
   * copying it would be an opening that cannot lose.
   */
  readonly steady: { readonly atFirst: number; readonly later: number };
  /** The chance that being beaten turns it from open to baiting, and from baiting to open. */
  readonly changes: { readonly toBaiting: number; readonly toOpen: number };
  /** The chance that it plays leverage with a manoeuvre, if it has any. */
  readonly playsLeverage: number;
  /** What counts when it picks whom to threaten: who threatened it last turn, and then who seems weakest. */
  readonly threatens: readonly ("menace" | "weakest")[];
  readonly usesHostage: boolean;
  /** The chance that it tries to hold fire, and the same when its target threatens an ally. */
  readonly holdsFire: { readonly usually: number; readonly coveringAlly: number };
  /** Strongest first. */
  readonly urges: readonly Urge[];
  /** Its remarks come from each of these equally often. Another has the same voice in each place, so no remark names it. */
  readonly voices: readonly Voice[];
}

export const HABITS: Readonly<Record<StockTemperament, Habits>> = {
  cautious: {
    mix: { offensive: 29, tactical: 31, defensive: 40 },
    punishes: 26,
    baits: 20,
    steady: { atFirst: 76, later: 95 },
    changes: { toBaiting: 15, toOpen: 15 },
    playsLeverage: 35,
    threatens: ["menace"],
    usesHostage: false,
    holdsFire: { usually: 100, coveringAlly: 100 },
    urges: [
      { action: "leave", when: ["shaken"], chance: 100 },
      { action: "leave", when: ["unbacked"], chance: 100 },
      { action: "yield", when: ["shaken", "onTheBrink", "threatened"], chance: 10 },
    ],
    voices: ["wary", "wary", "frantic", "cold"],
  },
  bully: {
    mix: { offensive: 43, tactical: 31, defensive: 26 },
    punishes: 25,
    baits: 30,
    steady: { atFirst: 74, later: 95 },
    changes: { toBaiting: 20, toOpen: 15 },
    playsLeverage: 100,
    threatens: ["weakest"],
    usesHostage: true,
    holdsFire: { usually: 0, coveringAlly: 0 },
    urges: [
      { action: "leave", when: ["shaken"], chance: 100 },
      { action: "attack", when: ["wellAhead", "aimsAtOpponent"], chance: 45 },
    ],
    voices: ["cold", "loud", "loud", "frantic"],
  },
  cornered: {
    mix: { offensive: 37, tactical: 29, defensive: 34 },
    punishes: 25,
    baits: 35,
    steady: { atFirst: 72, later: 93 },
    changes: { toBaiting: 20, toOpen: 20 },
    playsLeverage: 70,
    threatens: ["menace"],
    usesHostage: true,
    holdsFire: { usually: 50, coveringAlly: 50 },
    urges: [
      { action: "leave", when: ["shaken"], chance: 100 },
      { action: "leave", when: ["unbacked"], chance: 100 },
      { action: "attack", when: ["shaken"], chance: 35 },
      { action: "attack", when: ["wellAhead", "aimsAtOpponent"], chance: 35 },
    ],
    voices: ["wary", "loud", "frantic", "frantic"],
  },
  professional: {
    mix: { offensive: 35, tactical: 32, defensive: 33 },
    punishes: 30,
    baits: 60,
    steady: { atFirst: 78, later: 97 },
    changes: { toBaiting: 25, toOpen: 20 },
    playsLeverage: 50,
    threatens: ["menace", "weakest"],
    usesHostage: false,
    holdsFire: { usually: 100, coveringAlly: 0 },
    urges: [
      { action: "leave", when: ["shaken", "unthreatened", "behind"], chance: 100 },
      { action: "attack", when: ["onTheBrink", "threatened", "ahead"], chance: 100 },
    ],
    voices: ["cold", "wary", "loud", "cold"],
  },
};
