import { resolveManoeuvres } from "./manoeuvres";
import type { Sight } from "./sight";

/** Resolve 3 and Presence 3. */
const AVERAGE_ATTRIBUTES = 6;

/** A Success, a Failure and a Good result, the likeliest first. */
const LIKELY_MARGINS = [0, -1, 4];

/**
 * Guesses the others' Defence as a player would: takes them for average people and replays the turns seen, with the
 * likeliest rolls that explain one's own losses.
 */
export function estimateDefences({ self, history, tuning }: Sight): (id: string) => number {
  const ceiling = AVERAGE_ATTRIBUTES + tuning.mentalStrengthBase;
  const guesses = new Map<string, number>();
  const guess = (id: string): number => guesses.get(id) ?? ceiling;

  for (const { threats, actions, own } of history) {
    const participants = Object.keys(actions).map((id) => ({
      id,
      side: id,
      imprecise: false,
      ceiling,
      defence: guess(id),
      // With this Mental Strength, the dice that the replay is given are the margin itself.
      mentalStrength: id === self.id ? self.mentalStrength : tuning.nerveDifficulty,
    }));
    const replays = LIKELY_MARGINS.map((margin) =>
      resolveManoeuvres(
        { participants, threats, actions },
        (id) => (id === self.id ? (own?.dice ?? []) : [threats[id]?.target === self.id ? margin : 0]),
        tuning,
      ),
    );
    const replay = replays.find(
      ({ [self.id]: mine }) => mine?.lost === own?.lost && mine?.cancelled === own?.cancelled,
    );
    for (const [id, { defence }] of Object.entries(replay ?? replays[0] ?? {})) guesses.set(id, Math.max(1, defence));
  }
  return guess;
}
