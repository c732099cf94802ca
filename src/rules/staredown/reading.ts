import { type ManoeuvreResult, resolveManoeuvres } from "./manoeuvres";
import type { Sight } from "./sight";

/** Resolve 3 and Presence 3. */
const AVERAGE_ATTRIBUTES = 6;

/** A Success, a Failure and a Good result. */
const LIKELY_MARGINS = [0, -1, 4];

/** Guesses another's Defence as a player would, from what everyone saw and from one's own losses. */
export function readOthers(sight: Sight): (id: string) => number {
  const average = AVERAGE_ATTRIBUTES + sight.tuning.mentalStrengthBase;
  // Most choices never ask, and a rehearsal makes thousands of them.
  let guesses: Map<string, number> | undefined;
  return (id) => (guesses ??= replay(sight, average)).get(id) ?? average;
}

/** Plays the turns again with average people, and with the likeliest rolls that explain one's own losses. */
function replay({ self, history, tuning }: Sight, ceiling: number): Map<string, number> {
  const guesses = new Map<string, number>();
  for (const { threats, actions, own } of history) {
    const participants = Object.keys(actions).map((id) => ({
      id,
      side: id,
      imprecise: false,
      ceiling,
      defence: guesses.get(id) ?? ceiling,
      // With this Mental Strength, what the dice show is the margin itself.
      mentalStrength: id === self.id ? self.mentalStrength : tuning.nerveDifficulty,
    }));
    let likeliest: Record<string, ManoeuvreResult> | undefined;
    for (const margin of LIKELY_MARGINS) {
      const results = resolveManoeuvres(
        { participants, threats, actions },
        (id) => (id === self.id ? (own?.dice ?? []) : [threats[id]?.target === self.id ? margin : 0]),
        tuning,
      );
      const replayed = results[self.id];
      const explains = pressureIn(replayed) === pressureIn(own) && replayed?.cancelled === own?.cancelled;
      if (explains || !likeliest) likeliest = results;
      if (explains) break;
    }
    for (const { id, defence } of participants) guesses.set(id, Math.max(1, likeliest?.[id]?.defence ?? defence));
  }
  return guesses;
}

/** Being rattled is left out: it follows from one's own Defence, which a guess, and so a threat, must not betray. */
function pressureIn(result: ManoeuvreResult | null | undefined): number | null {
  return result ? result.lost - result.rattled - result.rattledByAlly : null;
}
