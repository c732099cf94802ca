import { type Die, roll2d6 } from "../dice";
import { recordOf } from "../lists";
import type { Tuning } from "../tuning";
import { isOver, type Participant, type Threats } from "./actions";
import { type Nerve, openingDefence } from "./defence";
import { REMEMBERED_TURNS, type Sight, type Temperament } from "./sight";
import { chooseAction, choosesToHoldFire, chooseThreat } from "./temperament";
import { resolveTurn, type TurnResult } from "./turn";
import { mayHoldFire } from "./volley";

export const MAX_REHEARSED_TURNS = 100;

export const FATES = ["surrenders", "hit", "walksAway"] as const;
export type Fate = (typeof FATES)[number];

export interface Planned {
  readonly id: string;
  readonly side: string;
  readonly nerve: Nerve;
  readonly situation: number;
  readonly temperament: Temperament;
  readonly hostage: string | null;
  readonly imprecise: boolean;
  readonly mayLeave: boolean;
}

export interface Game {
  /** Someone who yields and is shot all the same counts as hit. After a stall, those still in have no fate. */
  readonly fates: Readonly<Record<string, Fate>>;
  /** Those whose hostage was hit. */
  readonly hostagesHit: readonly string[];
  readonly turns: number;
  readonly stalled: boolean;
}

/** Counts over many games. */
export interface Rehearsal {
  readonly games: number;
  readonly stalls: number;
  readonly participants: Readonly<Record<string, Readonly<Record<Fate | "hostageHit", number>>>>;
  /** How many games ended on each turn, by its number. Stalls are not among them. */
  readonly lengths: Readonly<Record<number, number>>;
}

export const NO_GAMES: Rehearsal = { games: 0, stalls: 0, participants: {}, lengths: {} };

/** Plays a planned stand-off to its end, each participant choosing from their own view. */
export function playStandOff(plan: readonly Planned[], tuning: Tuning, die: Die, act = chooseAction): Game {
  const fates: Record<string, Fate> = {};
  const hostagesHit: string[] = [];
  const past: (Omit<Sight["history"][number], "own"> & { result: TurnResult })[] = [];
  let standing = plan.map((who): Planned & Participant => ({
    ...who,
    ...openingDefence(who.nerve, who.situation),
    mentalStrength: who.nerve.mentalStrength,
  }));
  let ended = isOver(standing);

  while (!ended && past.length < MAX_REHEARSED_TURNS) {
    const ask = <Choice>(
      choose: (temperament: Temperament, sight: Sight, die: Die) => Choice,
      threats: Threats,
    ): Record<string, Choice> =>
      Object.fromEntries(
        standing.map((who) => {
          const sight: Sight = {
            turn: past.length + 1,
            self: { ...who, firstTurn: 1 },
            others: standing
              .filter((other) => other !== who)
              .map(({ id, side, mayLeave, hostage }) => ({ id, side, mayLeave, hostage, firstTurn: 1 })),
            threats,
            history: past.slice(-REMEMBERED_TURNS).map(({ result, ...seen }) => ({
              ...seen,
              own: result.kind === "manoeuvres" ? (result.results[who.id] ?? null) : null,
            })),
            tuning,
          };
          return [who.id, choose(who.temperament, sight, die)];
        }),
      );

    const threats = ask(chooseThreat, {});
    const turn = { participants: standing, threats, actions: ask(act, threats) };
    const free = mayHoldFire(turn).map(({ id }) => id);
    const holds = free.length > 0 ? ask(choosesToHoldFire, threats) : {};
    const result = resolveTurn(
      turn,
      free.filter((id) => holds[id]),
      () => roll2d6(die),
      tuning,
    );
    past.push({ threats, actions: turn.actions, result });

    for (const id of result.left) fates[id] = "walksAway";
    for (const id of [...result.yielded, ...result.broken]) fates[id] = "surrenders";
    for (const shot of result.kind === "volley" ? result.waves.flat() : []) {
      if (shot.hitsHostage) hostagesHit.push(shot.by);
      else fates[shot.hits] = "hit";
    }
    standing = standing.flatMap((who) =>
      result.remaining.filter(({ id }) => id === who.id).map((now) => ({ ...who, ...now })),
    );
    ended = result.ended;
  }

  if (ended) for (const { id } of standing) fates[id] ??= "walksAway";
  return { fates, hostagesHit, turns: past.length, stalled: !ended };
}

/** Plays some more games and adds them to the count, so that a long rehearsal can run in slices. */
export function rehearse(
  plan: readonly Planned[],
  tuning: Tuning,
  die: Die,
  games: number,
  soFar: Rehearsal = NO_GAMES,
): Rehearsal {
  const played = Array.from({ length: games }, () => playStandOff(plan, tuning, die));
  const count = (test: (game: Game) => boolean): number => played.filter(test).length;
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
