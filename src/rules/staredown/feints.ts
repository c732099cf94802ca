import type { Die } from "../dice";
import { sum } from "../lists";
import { type Action, isManoeuvre, type Manoeuvre, type Threats } from "./actions";
import type { Habits } from "./habits";
import { ANSWERS, BEATS, facedAction } from "./manoeuvres";
import type { SeenTurn } from "./sight";

/** What the whole table knows. An NPC's manoeuvre and tell come from this and dice alone, so never from its Defence. */
interface PublicFacts {
  readonly self: { readonly id: string };
  readonly turn: number;
  readonly threats: Threats;
  readonly history: readonly Omit<SeenTurn, "own">[];
}

/** What an NPC has settled on for a turn. All but the tell is its secret. */
export interface Feint {
  readonly turn: number;
  /** Its tells are bait, rather than open. */
  readonly baits: boolean;
  /** The one that it makes, unless an urge takes its place. */
  readonly manoeuvre: Manoeuvre;
  readonly tell: Manoeuvre;
}

/** The longest cycle of manoeuvres that an NPC notices. */
const LONGEST_CYCLE = 4;

/** Each repeat makes an answer this many times as likely. An NPC that jumped at the first would be easy to lead on. */
const SURER = 2.5;

/** `before` is its last one, which is all that it remembers. */
export function chooseFeint(habits: Habits, facts: PublicFacts, before: Feint | null, die: Die): Feint {
  const baits = choosesToBait(habits, facts, before, die(100));
  const manoeuvre = chooseManoeuvre(habits, facts, die);
  const hasActed = facts.history.some(({ actions }) => facts.self.id in actions);
  const slips = die(100) > (hasActed ? habits.steady.later : habits.steady.atFirst);
  return { turn: facts.turn, baits, manoeuvre, tell: tellFor(manoeuvre, baits, slips) };
}

function choosesToBait(
  habits: Habits,
  { self, turn, history }: PublicFacts,
  before: Feint | null,
  roll: number,
): boolean {
  if (!before) return roll <= habits.baits;
  // A turn that is begun again gives it no second chance to change.
  if (before.turn >= turn) return before.baits;
  // It goes by the actions alone. Whether the other's roll succeeded is a secret, which its tells must not pass on.
  const last = history.at(-1);
  const own = last?.actions[self.id];
  const wasBeaten = last !== undefined && isManoeuvre(own) && facedAction(self.id, last) === ANSWERS[own];
  if (!wasBeaten) return before.baits;
  return before.baits ? roll > habits.changes.toOpen : roll <= habits.changes.toBaiting;
}

function chooseManoeuvre({ mix, punishes }: Habits, { self, threats, history }: PublicFacts, die: Die): Manoeuvre {
  const target = threats[self.id]?.target ?? "";
  const pick = die(sum(Object.values(mix)));
  const watchfulness = die(100);
  const turns = history.flatMap(({ actions }) => {
    const theirs = actions[target];
    return isManoeuvre(theirs) ? { own: actions[self.id], theirs } : [];
  });
  const pattern = patternIn(turns.map(({ theirs }) => theirs));
  const isNoticed = pattern && watchfulness <= punishes * SURER ** (pattern.repeats - 1);
  if (isNoticed && !wasLedOn(turns)) return ANSWERS[pattern.next];
  if (pick <= mix.offensive) return "offensive";
  return pick <= mix.offensive + mix.tactical ? "tactical" : "defensive";
}

/** It has answered a pattern, only to find its target waiting for just that. It will not trust another. */
function wasLedOn(turns: readonly { readonly own: Action | undefined; readonly theirs: Manoeuvre }[]): boolean {
  return turns.some(({ own, theirs }, index) => {
    if (own !== BEATS[theirs]) return false;
    const pattern = patternIn(turns.slice(0, index).map((earlier) => earlier.theirs));
    return pattern !== null && own === ANSWERS[pattern.next];
  });
}

/** The same manoeuvre over again, or a short cycle. `repeats` is how many of the latest manoeuvres have kept to it. */
function patternIn(made: readonly Manoeuvre[]): { next: Manoeuvre; repeats: number } | null {
  let pattern: { next: Manoeuvre; repeats: number } | null = null;
  for (let length = 1; length <= LONGEST_CYCLE; length++) {
    const lastBreak = made.findLastIndex((one, index) => index < length || one !== made[index - length]);
    const repeats = made.length - 1 - lastBreak;
    const next = made.at(-length);
    if (next && repeats > (pattern?.repeats ?? 0)) pattern = { next, repeats };
  }
  return pattern;
}

/** Bait is the manoeuvre whose answer its own choice beats. A slip is neither the truth nor bait. */
function tellFor(manoeuvre: Manoeuvre, baits: boolean, slips: boolean): Manoeuvre {
  if (slips) return BEATS[manoeuvre];
  return baits ? ANSWERS[manoeuvre] : manoeuvre;
}
