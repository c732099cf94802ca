import { type Die, rollSituation } from "../../src/rules/dice";
import { recordOf, sum } from "../../src/rules/lists";
import { accountOf } from "../../src/rules/staredown/account";
import { type Action, isManoeuvre, type Manoeuvre } from "../../src/rules/staredown/actions";
import { HABITS } from "../../src/rules/staredown/habits";
import { type Sight, type StockTemperament, TEMPERAMENTS } from "../../src/rules/staredown/sight";
import { type Planned, type Playthrough, standOff } from "../../src/rules/staredown/stand-off";
import type { Move } from "../../src/rules/staredown/temperament";
import { DEFAULT_TUNING } from "../../src/rules/tuning";
import { HERO, person, RIVAL } from "./games";
import { seededDie } from "./seeded-die";

export interface PastTurn {
  readonly own: Action;
  readonly theirs: Action;
  /** The one that the NPC showed. */
  readonly tell: Manoeuvre;
  /** What the hero put on the NPC. */
  readonly pressure: number;
}

/** What a player knows as they choose. */
export interface View {
  readonly turn: number;
  readonly defence: number;
  readonly ceiling: number;
  readonly leverage: number;
  readonly tell: Manoeuvre;
  readonly history: readonly PastTurn[];
}

export interface Duellist {
  readonly mentalStrength?: number;
  readonly cool?: boolean;
  readonly leverage?: number;
}

export interface Player {
  /** `die` is the player's own, so that its whims leave the game's dice alone. */
  readonly choose: (view: View, die: Die) => Move | Promise<Move>;
  readonly hero?: Duellist;
  readonly rival?: Duellist;
}

/** Shares from 0 to 1. */
export interface Score {
  readonly won: number;
  readonly alive: number;
}

export type Scores = Score & Readonly<Record<StockTemperament, Score>>;

export const DUELS = 2000;

/** Duels each temperament, and gives the score over all of them beside the score against each. */
export async function duelAll(player: Player, duels = DUELS): Promise<Scores> {
  const scores = recordOf(TEMPERAMENTS, (): Score => ({ won: 0, alive: 0 }));
  for (const temperament of TEMPERAMENTS) {
    const [die, whim] = [seededDie(temperament), seededDie(`player against ${temperament}`)];
    let [won, alive] = [0, 0];
    for (let played = 0; played < duels; played++) {
      const { fates } = await duel(player, temperament, die, whim);
      if (fates[HERO] === "walksAway" && fates[RIVAL] !== "walksAway") won++;
      if (fates[HERO] !== "hit") alive++;
    }
    scores[temperament] = { won: won / duels, alive: alive / duels };
  }
  const overall = (key: keyof Score): number =>
    Math.round(sum(TEMPERAMENTS.map((one) => scores[one][key] * duels))) / (duels * TEMPERAMENTS.length);
  return { won: overall("won"), alive: overall("alive"), ...scores };
}

async function duel(player: Player, temperament: StockTemperament, die: Die, whim: Die): Promise<Playthrough> {
  const rival = { ...planned(RIVAL, temperament, player.rival), situation: rollSituation(die, DEFAULT_TUNING) };
  const game = standOff([planned(HERO, temperament, player.hero), rival], DEFAULT_TUNING, die);
  let history: PastTurn[] = [];
  let step = game.next();
  while (!step.done) {
    const [sight, tell] = [step.value.sights[HERO], step.value.tells[RIVAL]];
    if (!sight || !tell) throw new Error("A duel went on without one of its two.");
    history = [...history, ...lastTurnIn(sight)];
    const { defence, ceiling, leverage } = sight.self;
    const view = { turn: sight.turn, defence, ceiling, leverage, tell, history };
    step = game.next({ [HERO]: await player.choose(view, whim) });
  }
  return step.value;
}

function planned(id: string, temperament: StockTemperament, duellist: Duellist = {}): Planned {
  const average = person(id, HABITS[temperament]);
  const { mentalStrength = average.nerve.mentalStrength, cool = false, leverage = 0 } = duellist;
  return { ...average, nerve: { ...average.nerve, mentalStrength, traits: cool ? ["cool"] : [] }, leverage };
}

/** Empty on the first turn. */
function lastTurnIn({ history, tuning }: Sight): PastTurn[] {
  const last = history.at(-1);
  const [own, theirs, tell] = [last?.actions[HERO], last?.actions[RIVAL], last?.tells[RIVAL]];
  if (!last?.own || !isManoeuvre(own) || !theirs || !tell) return [];
  return [{ own, theirs, tell, pressure: accountOf(HERO, last, last.own, tuning)?.pressure ?? 0 }];
}
