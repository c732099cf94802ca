import type { StandingStance } from "../character";
import { type Exchange, membersOf } from "./exchange";
import { type ExchangeKind, KINDS, roleOf, type Stance } from "./kinds";
import { carriedInto, type RoundState } from "./round";
import { SIDES, type SideIndex } from "./standing";

export type StanceBar = "inStaredown" | "mustDefend";

/** The stances that a side may lock. `canFight` is false for an actor of another game system. */
export function stancesFor(exchange: Exchange, side: SideIndex, canFight: (id: string) => boolean): Stance[] {
  const allFight = membersOf(exchange).every(({ id }) => canFight(id));
  const { stances, rolls } = roleOf(exchange, side);
  // A fight that has been through the checks was ruled unfit for a staredown.
  const isRuledOut = exchange.kind !== "start" && exchange.start !== undefined;
  return stances.filter((stance) => {
    if (stance === "staredown") return !isRuledOut;
    return allFight || rolls !== "asArmed" || stance === "resist";
  });
}

/** What a forced defence, or being in a staredown, rules out. A staredown that is offered can always be accepted. */
export function barToStance(
  { kind, side, stance }: { kind: ExchangeKind; side: SideIndex; stance: Stance },
  who: RoundState & { readonly inStaredown: boolean },
): StanceBar | null {
  const accepts = kind === "start" && side === 1;
  const isHostile = stance === "attack" || stance === "trick" || (stance === "staredown" && !accepts);
  if (!isHostile) return null;
  return who.inStaredown ? "inStaredown" : carriedInto(kind, who).mustDefend ? "mustDefend" : null;
}

export function joinableSides(exchange: Exchange): SideIndex[] {
  return exchange.status === "open" ? SIDES.filter((side) => roleOf(exchange, side).joinable) : [];
}

/** One of those whom an exchange is opened against. */
export interface Target {
  readonly pc: boolean;
  readonly stance: StandingStance;
  readonly defeated: boolean;
  readonly surrendered: boolean;
  readonly inStaredown: boolean;
  readonly mustDefend: boolean;
  readonly evading: boolean;
  /** They are aware, and their evasion is not yet fixed for the round. */
  readonly mayStartEvading: boolean;
}

/**
 * The stance of targets who have nothing to decide, or whose standing stance decides it. Null if they are asked.
 * A standing stance never has someone strike who has surrendered, and never strikes at someone who has.
 */
export function unaskedStance(kind: ExchangeKind, targets: readonly Target[], bySurrendered: boolean): Stance | null {
  const [first] = targets;
  if (!first) return null;
  const isPrompted = targets.some(({ pc, stance }) => pc || stance === "ask");
  switch (KINDS[kind].asks) {
    case "nothing":
      return "stand";
    case "evasion":
      if (first.evading) return "evade";
      return first.pc && !first.defeated && first.mayStartEvading ? null : "stand";
    case "pair":
      return isPrompted ? null : "resist";
    case "stance":
      if (targets.some(({ defeated, inStaredown }) => defeated || inStaredown)) return "defend";
      if (isPrompted || first.stance === "ask") return null;
      if (targets.some(({ mustDefend, surrendered }) => mustDefend || surrendered)) return "defend";
      return bySurrendered && first.stance !== "defend" ? null : first.stance;
  }
}
