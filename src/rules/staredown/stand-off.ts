import { type Die, roll2d6 } from "../dice";
import type { Tuning } from "../tuning";
import { isOver, type Manoeuvre, type Participant, type Threat, type Threats } from "./actions";
import { type Nerve, openingDefence } from "./defence";
import { chooseFeint, type Feint } from "./feints";
import type { Habits } from "./habits";
import { openingLeverage } from "./leverage";
import { REMEMBERED_TURNS, type Seen, type SeenTurn, type Sight } from "./sight";
import { chooseMove, choosesToHoldFire, chooseThreat, type Move } from "./temperament";
import { resolveTurn, type TurnResult } from "./turn";
import { isVolley } from "./volley";

export const MAX_REHEARSED_TURNS = 100;

export const FATES = ["surrenders", "hit", "walksAway"] as const;
export type Fate = (typeof FATES)[number];

export interface Planned {
  readonly id: string;
  readonly side: string;
  readonly nerve: Nerve;
  readonly situation: number;
  readonly leverage: number;
  readonly habits: Habits;
  readonly hostage: string | null;
  readonly imprecise: boolean;
  readonly mayLeave: boolean;
}

export interface Playthrough {
  /** Someone who yields and is shot all the same counts as hit. After a stall, those still in have no fate. */
  readonly fates: Readonly<Record<string, Fate>>;
  /** Those whose hostage was hit. */
  readonly hostagesHit: readonly string[];
  readonly turns: number;
  readonly stalled: boolean;
}

/** A turn as it stands once the tells are shown. */
interface Showing {
  readonly tells: Readonly<Record<string, Manoeuvre>>;
  readonly sights: Readonly<Record<string, Sight>>;
}

/** Actions that take the place of what the temperaments chose, by participant. */
type Overrides = Readonly<Record<string, Move>>;

interface Player {
  readonly habits: Habits;
  readonly seen: Seen;
  self: Sight["self"] & Participant;
  feint: Feint | null;
  history: readonly SeenTurn[];
}

/**
 * Plays a planned stand-off in memory, each participant choosing from their own view. It pauses in each turn once
 * the tells are shown, so that a caller can choose for someone.
 */
export function* standOff(
  plan: readonly Planned[],
  tuning: Tuning,
  die: Die,
): Generator<Showing, Playthrough, Overrides> {
  const fates: Record<string, Fate> = {};
  const hostagesHit: string[] = [];
  let players = plan.map((planned) => playerFrom(planned, tuning));
  let ended = isOver(plan);
  let turns = 0;

  while (!ended && turns < MAX_REHEARSED_TURNS) {
    const result = yield* playTurn(players, ++turns, tuning, die);
    for (const id of result.left) fates[id] = "walksAway";
    for (const id of [...result.yielded, ...result.broken]) fates[id] = "surrenders";
    for (const shot of result.kind === "volley" ? result.waves.flat() : []) {
      if (shot.hitsHostage) hostagesHit.push(shot.by);
      else fates[shot.hits] = "hit";
    }
    ended = result.ended;
    players = players.filter(({ self }) => !fates[self.id]);
  }

  if (ended) for (const { self } of players) fates[self.id] = "walksAway";
  return { fates, hostagesHit, turns, stalled: !ended };
}

/** Plays a stand-off to its end. Without `choose`, everyone follows their temperament. */
export function playStandOff(
  plan: readonly Planned[],
  tuning: Tuning,
  die: Die,
  choose: (showing: Showing) => Overrides = () => ({}),
): Playthrough {
  const game = standOff(plan, tuning, die);
  let step = game.next();
  while (!step.done) step = game.next(choose(step.value));
  return step.value;
}

function* playTurn(
  players: readonly Player[],
  number: number,
  tuning: Tuning,
  die: Die,
): Generator<Showing, TurnResult, Overrides> {
  const sightOf = ({ self, history }: Player, threats: Threats): Sight => {
    const others = players.filter((other) => other.self !== self).map((other) => other.seen);
    return { turn: number, self, others, threats, history, tuning };
  };
  const threats: Record<string, Threat> = {};
  for (const who of players) threats[who.self.id] = chooseThreat(who.habits, sightOf(who, {}), die);

  const sights: Record<string, Sight> = {};
  const tells: Record<string, Manoeuvre> = {};
  const moves: Record<string, Move> = {};
  for (const who of players) {
    const sight = sightOf(who, threats);
    who.feint = chooseFeint(who.habits, sight, who.feint, die);
    sights[who.self.id] = sight;
    tells[who.self.id] = who.feint.tell;
    moves[who.self.id] = chooseMove(who.habits, sight, who.feint.manoeuvre, die);
  }

  const choices = Object.entries({ ...moves, ...(yield { tells, sights }) });
  const actions = Object.fromEntries(choices.map(([id, { action }]) => [id, action]));
  const leverage = choices.filter(([, choice]) => choice.leverage).map(([id]) => id);
  const turn = { participants: players.map(({ self }) => self), threats, actions, leverage };
  const holders = players.filter((who) => isVolley(turn) && choosesToHoldFire(who.habits, sightOf(who, threats), die));
  const wantToHold = holders.map(({ self }) => self.id);
  const result = resolveTurn(turn, wantToHold, () => roll2d6(die), tuning);

  for (const who of players) {
    const { self } = who;
    const own = result.kind === "manoeuvres" ? (result.results[self.id] ?? null) : null;
    const spent = result.spent.includes(self.id) ? 1 : 0;
    who.self = { ...self, defence: own?.defence ?? self.defence, leverage: self.leverage - spent };
    who.history = [...who.history, { threats, actions, tells, own }].slice(-REMEMBERED_TURNS);
  }
  return result;
}

function playerFrom(planned: Planned, tuning: Tuning): Player {
  const { id, side, hostage, mayLeave, imprecise, nerve, habits } = planned;
  const seen = { id, side, hostage, mayLeave, firstTurn: 1 };
  const { defence, ceiling } = openingDefence(nerve, planned.situation);
  const leverage = openingLeverage(planned.leverage, tuning);
  const self = { ...seen, imprecise, mentalStrength: nerve.mentalStrength, defence, ceiling, leverage };
  return { habits, seen, self, feint: null, history: [] };
}
