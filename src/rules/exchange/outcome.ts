import { deadliest, harmOf, type Strike, type WoundValues } from "../damage";
import type { Harm } from "../damage-text";
import { type Exchange, type Member, type Plan, sideOf, type Trace } from "./exchange";
import { roleOf, rulesOf } from "./kinds";
import { otherSide, type Standing } from "./standing";

/** The degree that a trick takes, unless the GM asks for more. */
export const TRICK_NEEDS = 2;

export interface Hit {
  readonly by: string;
  readonly victim: string;
  /** What is left after Escaping from Harm. */
  readonly steps: number;
  readonly harm: Harm;
}

/** What the winner's stance brings about, other than a hit. */
export type Upshot = "mustDefend" | "advantage" | "trickWorks";

export interface Outcome extends Standing {
  readonly upshot: Upshot | null;
  readonly hit: Hit | null;
}

/** Who wins once every shift has been played, in order. */
export function standingOf(exchange: Trace): Standing {
  let { winner, degree } = exchange.rolled;
  for (const { by, kind, points } of exchange.spends) {
    if (kind !== "shift") continue;
    if (points < degree) degree -= points;
    else [winner, degree] = [sideOf(exchange, by), 1];
  }
  return { winner, degree };
}

/** The one of a losing group whom the winner picked, or else its first. */
export function victimAmong<Loser extends { readonly id: string }>(
  losers: readonly Loser[],
  picked?: string,
): Loser | undefined {
  return losers.find(({ id }) => id === picked) ?? losers[0];
}

export function strikeOf({ weapon, strength, rolled }: Member): Strike {
  return { damage: weapon.damage, strength, rolled };
}

/** Who is hit and by how many steps, with escapes taken off. Null when the result hurts nobody. */
export function blowOf(exchange: Exchange): { strikers: readonly Member[]; victim: Member; steps: number } | null {
  const { winner, degree } = standingOf(exchange);
  if (winner === null || rulesOf(exchange).woundsWith === "nothing") return null;
  const { plan, members: strikers } = exchange.sides[winner];
  const victim = victimAmong(exchange.sides[otherSide(winner)].members, exchange.victim);
  const lands = plan?.stance === "attack" || (plan?.harms === true && trickWorks(plan, degree));
  if (!victim || !lands) return null;
  const escaped = exchange.spends.reduce((total, spend) => total + (spend.kind === "escape" ? spend.points : 0), 0);
  return { strikers, victim, steps: degree - escaped };
}

export function upshotOf(exchange: Trace): Upshot | null {
  const { winner, degree } = standingOf(exchange);
  const plan = winner === null ? null : exchange.sides[winner].plan;
  if (plan && trickWorks(plan, degree)) return "trickWorks";
  if (plan?.stance !== "defend") return null;
  return degree === 1 ? "mustDefend" : degree === 3 ? "advantage" : null;
}

/** What an exchange comes to. Harm that has been applied, or that the GM has set, replaces the weapon's. */
export function outcomeOf(exchange: Exchange, values: WoundValues): Outcome {
  const blow = blowOf(exchange);
  const hits = blow?.strikers.map((striker) => ({
    by: striker.id,
    victim: blow.victim.id,
    steps: blow.steps,
    harm: harmOf(strikeOf(striker), blow.steps, blow.victim.armour, exchange.woundValues ?? values),
  }));
  const hit = deadliest(hits ?? []);
  return {
    ...standingOf(exchange),
    upshot: upshotOf(exchange),
    hit: hit ? { ...hit, harm: exchange.injury?.harm ?? exchange.harmSetByGm ?? hit.harm } : null,
  };
}

/** The one whom a hit or a trick that works is done to. */
export function sufferer(exchange: Exchange): Member | undefined {
  const { winner } = standingOf(exchange);
  if (winner === null || !(blowOf(exchange) ?? upshotOf(exchange) === "trickWorks")) return undefined;
  return victimAmong(exchange.sides[otherSide(winner)].members, exchange.victim);
}

/** A result with nothing to apply, such as a miss, holds nobody up. */
export function hasConsequences(exchange: Exchange): boolean {
  const { winner } = standingOf(exchange);
  if (winner === null) return false;
  return roleOf(exchange, winner).winMatters || blowOf(exchange) !== null || upshotOf(exchange) !== null;
}

function trickWorks({ stance, needs = TRICK_NEEDS }: Plan, degree: number): boolean {
  return stance === "trick" && degree >= needs;
}
