import type { Die } from "../../src/rules/dice";
import { sum } from "../../src/rules/lists";
import { type Action, isManoeuvre, type Manoeuvre, MANOEUVRES } from "../../src/rules/staredown/actions";
import { ANSWERS, BEATS } from "../../src/rules/staredown/manoeuvres";
import type { PastTurn, Player, View } from "./duels";

/** A way to choose an action. */
export type Style = (view: View, die: Die) => Action;

/** Someone who plays in this style, and plays leverage as soon as they can. */
export function playerOf(style: Style, cast: Omit<Player, "choose"> = {}): Player {
  return {
    ...cast,
    choose(view, die) {
      const action = style(view, die);
      return { action, leverage: view.leverage > 0 && isManoeuvre(action) };
    },
  };
}

export const atRandom: Style = (_view, die) => MANOEUVRES[die(MANOEUVRES.length) - 1] ?? "defensive";

/** Takes every tell at its word. */
export const trusting: Style = ({ tell }) => ANSWERS[tell];

/** Takes every tell for bait. The manoeuvre that is shown as bait is also the one that beats what it hides. */
export const suspicious: Style = ({ tell }) => tell;

export function cycling(cycle: readonly Manoeuvre[]): Style {
  return ({ turn }) => cycle[(turn - 1) % cycle.length] ?? "defensive";
}

export function drawingOnTurnTwo(opening: Style): Style {
  return (view, die) => (view.turn === 1 ? opening(view, die) : "attack");
}

export function drawingAfterAWin(style: Style): Style {
  return (view, die) => {
    const last = view.history.at(-1);
    const won = last !== undefined && isManoeuvre(last.own) && BEATS[last.own] === last.theirs && last.pressure > 0;
    return won ? "attack" : style(view, die);
  };
}

/** Every cycle of this length that is not a shorter one repeated. */
export function cyclesOf(length: number): Manoeuvre[][] {
  let all: Manoeuvre[][] = [[]];
  while (all[0]?.length !== length) all = all.flatMap((cycle) => MANOEUVRES.map((next) => [...cycle, next]));
  const repeatsEvery = (cycle: Manoeuvre[], step: number): boolean =>
    cycle.every((one, index) => one === cycle[(index + step) % length]);
  return all.filter((cycle) => cycle.every((_, step) => step === 0 || !repeatsEvery(cycle, step)));
}

/** 1 for a tell that was true, −1 for bait, and 0 for a slip. */
function honestyOf({ tell, theirs }: PastTurn): number {
  if (theirs === tell) return 1;
  return theirs === BEATS[tell] ? -1 : 0;
}

function reader(suspects: (history: readonly PastTurn[]) => boolean): Style {
  return (view, die) => (suspects(view.history) ? suspicious : trusting)(view, die);
}

/** Ways to work out from the history whether the tells lie. None of them attacks. */
export const READERS: Readonly<Record<string, Style>> = {
  "Goes by the last tell": reader((history) => history.slice(-1).some(({ tell, theirs }) => tell !== theirs)),
  "Counts true and false tells": reader(
    (history) => sum(history.map(({ tell, theirs }) => (tell === theirs ? 1 : -1))) < 0,
  ),
  "Counts truth and bait": reader((history) => sum(history.map(honestyOf)) < 0),
  "Weighs recent tells most": reader((history) => history.reduce((trust, past) => trust / 2 + honestyOf(past), 0) < 0),
  "Trusts nothing unproven": reader((history) => history.reduce((trust, past) => trust / 2 + honestyOf(past), 0) <= 0),
};
