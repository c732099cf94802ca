import type { Die } from "../dice";
import { best } from "../lists";
import { type Action, barTo, isManoeuvre, isThreatened, type Manoeuvre, opponentsOf, type Threat } from "./actions";
import type { Circumstance, Habits } from "./habits";
import { readOthers } from "./reading";
import type { Sight } from "./sight";

// Every choice draws the same dice whatever the NPC's Defence is, so later rolls tell nothing about it.

/** At this Defence, one lost exchange forces a surrender. */
const BRINK = 4;

const CLEAR_LEAD = 3;

/** More than any guess at a Defence. */
const MENACE = 1000;

export interface Move {
  readonly action: Action;
  readonly leverage: boolean;
}

export function chooseThreat({ threatens, usesHostage }: Habits, sight: Sight, die: Die): Threat {
  const { self, others, history } = sight;
  const opponents = opponentsOf(self, others);
  const choices = opponents.length > 0 ? opponents : others;
  const guess = readOthers(sight);
  const start = die(Math.max(1, choices.length));
  const last = history.at(-1)?.threats;
  const hostage = usesHostage ? self.hostage : null;
  if (choices.length < 2) return { target: choices[0]?.id ?? self.id, hostage };
  const target = best([...choices.slice(start), ...choices.slice(0, start)], ({ id }) => {
    const menace = threatens.includes("menace") && last?.[id]?.target === self.id ? MENACE : 0;
    return menace - (threatens.includes("weakest") ? guess(id) : 0);
  });
  return { target: target?.id ?? self.id, hostage };
}

/** It makes the manoeuvre of its feint, unless an urge takes its place. The tell stays as it is either way. */
export function chooseMove(habits: Habits, sight: Sight, manoeuvre: Manoeuvre, die: Die): Move {
  const { self, turn, threats } = sight;
  const wouldPlayLeverage = die(100) <= habits.playsLeverage;
  const whim = die(100);

  const urge = habits.urges.find(
    ({ action, when, chance }) =>
      whim <= chance && !barTo(action, self, turn, threats) && when.every((circumstance) => HOLDS[circumstance](sight)),
  );
  const action = urge?.action ?? manoeuvre;
  return { action, leverage: wouldPlayLeverage && self.leverage > 0 && isManoeuvre(action) };
}

/** Asked only of someone unthreatened, when another has attacked. */
export function choosesToHoldFire({ holdsFire }: Habits, { self, others, threats }: Sight, die: Die): boolean {
  const target = threats[self.id]?.target ?? "";
  const coversAlly = others.some(({ id, side }) => side === self.side && threats[target]?.target === id);
  return die(100) <= (coversAlly ? holdsFire.coveringAlly : holdsFire.usually);
}

const HOLDS: Readonly<Record<Circumstance, (sight: Sight) => boolean>> = {
  shaken: ({ self }) => self.defence <= self.ceiling / 2,
  onTheBrink: ({ self }) => self.defence <= BRINK,
  threatened: ({ self, threats }) => isThreatened(self.id, threats),
  unthreatened: ({ self, threats }) => !isThreatened(self.id, threats),
  unbacked: ({ self, others }) => 2 * opponentsOf(self, others).length > others.length,
  ahead: (sight) => leadOf(sight) > 0,
  wellAhead: (sight) => leadOf(sight) >= CLEAR_LEAD,
  behind: (sight) => leadOf(sight) < 0,
  aimsAtOpponent: ({ self, threats }) => !threats[self.id]?.hostage,
};

/** Its own Defence, less the highest guess among its target and those who threaten it. */
function leadOf(sight: Sight): number {
  const { self, others, threats } = sight;
  const dangers = others.filter(({ id }) => threats[id]?.target === self.id || threats[self.id]?.target === id);
  const guess = readOthers(sight);
  return self.defence - Math.max(0, ...dangers.map(({ id }) => guess(id)));
}
