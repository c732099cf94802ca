import type { Die } from "../dice";
import { recordOf } from "../lists";
import type { Tuning } from "../tuning";
import { type Fate, FATES, type Planned, playStandOff, type Playthrough } from "./stand-off";

/** Counts over many games. */
export interface Rehearsal {
  readonly games: number;
  readonly stalls: number;
  readonly participants: Readonly<Record<string, Readonly<Record<Fate | "hostageHit", number>>>>;
  /** How many games ended on each turn, by its number. Stalls are not among them. */
  readonly lengths: Readonly<Record<number, number>>;
}

export const NO_GAMES: Rehearsal = { games: 0, stalls: 0, participants: {}, lengths: {} };

/** Plays some more games and adds them to the count, so that a long rehearsal can run in slices. */
export function rehearse(
  plan: readonly Planned[],
  tuning: Tuning,
  die: Die,
  games: number,
  soFar: Rehearsal = NO_GAMES,
): Rehearsal {
  const played = Array.from({ length: games }, () => playStandOff(plan, tuning, die));
  const count = (test: (game: Playthrough) => boolean): number => played.filter(test).length;
  const lengths = { ...soFar.lengths };
  for (const { turns, stalled } of played) if (!stalled) lengths[turns] = (lengths[turns] ?? 0) + 1;
  return {
    games: soFar.games + games,
    stalls: soFar.stalls + count((game) => game.stalled),
    lengths,
    participants: recordOf(
      plan.map(({ id }) => id),
      (id) =>
        recordOf([...FATES, "hostageHit"], (key) => {
          const added = count((game) =>
            key === "hostageHit" ? game.hostagesHit.includes(id) : game.fates[id] === key,
          );
          return (soFar.participants[id]?.[key] ?? 0) + added;
        }),
    ),
  };
}
