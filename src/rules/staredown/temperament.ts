import type { Die } from "../dice";
import { best } from "../lists";
import { type Action, barTo, type Manoeuvre, MANOEUVRES, opponentsOf, type Threat } from "./actions";
import { BEATS } from "./manoeuvres";
import { estimateDefences } from "./reading";
import type { Sight, Temperament } from "./sight";

/** At this Defence, one ordinary Offensive manoeuvre forces a surrender. */
const BRINK = 4;

interface Position {
  readonly shaken: boolean;
  /** Own Defence less the highest guess among those who threaten us and the one we threaten. */
  readonly lead: number;
  readonly defence: number;
  readonly threatened: boolean;
}

interface Habits {
  /** In per cent. The rest is Defensive. */
  readonly offensive: number;
  readonly tactical: number;
  /** How often, in per cent, they counter a manoeuvre that their target repeats. */
  readonly counters: number;
  /** What they would rather do than manoeuvre, where the rules allow it. */
  readonly urges: (position: Position, percentile: number) => (Action | false)[];
}

const HABITS: Readonly<Record<Temperament, Habits>> = {
  cautious: {
    offensive: 20,
    tactical: 25,
    counters: 0,
    urges: ({ defence, threatened }, percentile) => [
      "leave",
      threatened && defence <= 2 && percentile <= 50 && "yield",
    ],
  },
  bully: {
    offensive: 60,
    tactical: 25,
    counters: 0,
    urges: ({ shaken, lead }, percentile) => [shaken && "leave", lead >= 2 && percentile <= 40 && "attack"],
  },
  cornered: {
    offensive: 40,
    tactical: 15,
    counters: 0,
    urges: ({ shaken }, percentile) => ["leave", percentile <= (shaken ? 70 : 10) && "attack"],
  },
  professional: {
    offensive: 38,
    tactical: 27,
    counters: 20,
    urges: ({ shaken, lead }) => [shaken && lead < 0 && "leave", shaken && lead > 0 && "attack"],
  },
};

// Every choice draws the same dice whatever the NPC's Defence is, so later rolls tell nothing about it.

/** A bully picks on the weakest. The others first face whoever threatened them last turn. */
export function chooseThreat(temperament: Temperament, sight: Sight, die: Die): Threat {
  const { self, others, history } = sight;
  const opponents = opponentsOf(self, others);
  const choices = opponents.length > 0 ? opponents : others;
  const guess = estimateDefences(sight);
  const start = die(Math.max(1, choices.length));
  const last = history.at(-1)?.threats;
  const target = best([...choices.slice(start), ...choices.slice(0, start)], ({ id }) => {
    const menace = temperament !== "bully" && last?.[id]?.target === self.id ? 1000 : 0;
    return menace - (temperament === "bully" || temperament === "professional" ? guess(id) : 0);
  });
  const usesHostage = temperament === "bully" || temperament === "cornered";
  return { target: target?.id ?? self.id, hostage: usesHostage ? self.hostage : null };
}

export function chooseAction(temperament: Temperament, sight: Sight, die: Die): Action {
  const manoeuvre = chooseManoeuvre(temperament, sight, die);
  const urges = HABITS[temperament].urges(positionOf(sight), die(100));
  return urges.find((urge) => urge && !barTo(urge, sight.self, sight.turn, sight.threats)) || manoeuvre;
}

export function chooseManoeuvre(temperament: Temperament, { self, threats, history }: Sight, die: Die): Manoeuvre {
  const { offensive, tactical, counters } = HABITS[temperament];
  const [pick, leans] = [die(100), die(100) <= counters];
  const target = threats[self.id]?.target ?? "";
  const streak = history.slice(-2);
  const counter = MANOEUVRES.find(
    (own) => streak.length > 0 && streak.every((turn) => turn.actions[target] === BEATS[own]),
  );
  if (leans && counter) return counter;
  return pick <= offensive ? "offensive" : pick <= offensive + tactical ? "tactical" : "defensive";
}

/** Asked only of someone unthreatened, when another has attacked. */
export function choosesToHoldFire(temperament: Temperament, { self, others, threats }: Sight, die: Die): boolean {
  const target = threats[self.id]?.target ?? "";
  const coversAlly = others.some(({ id, side }) => side === self.side && threats[target]?.target === id);
  return { cautious: true, bully: false, cornered: die(2) === 1, professional: !coversAlly }[temperament];
}

function positionOf(sight: Sight): Position {
  const { self, others, threats } = sight;
  const guess = estimateDefences(sight);
  const menaces = others.filter(({ id }) => threats[id]?.target === self.id).map(({ id }) => guess(id));
  return {
    defence: self.defence,
    shaken: self.defence <= Math.max(BRINK, self.ceiling / 2),
    lead: self.defence - Math.max(guess(threats[self.id]?.target ?? ""), ...menaces),
    threatened: menaces.length > 0,
  };
}
