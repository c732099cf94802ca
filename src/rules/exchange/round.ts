import { ATTRIBUTES, type Attributes } from "../character";
import { recordOf, sum } from "../lists";
import { isUnopposed, memberIn, sideOf, type Trace } from "./exchange";
import { type ExchangeKind, KINDS, roleOf, rulesOf } from "./kinds";
import { standingOf, upshotOf } from "./outcome";

// Edges, forced defences and who has acted are read off the exchanges,
// so they follow every spend, correction and void, and end with the round or the combat.

/** What a won defence carries into the next round. */
export interface Carried {
  readonly edge: boolean;
  readonly mustDefend: boolean;
}

/** Its own `edge` and `mustDefend` are those of bodily fighting. */
export interface RoundState extends Carried {
  readonly inClash: Carried;
  /** Has used this round's action, so another is an extra one. */
  readonly acted: boolean;
  readonly evasionFixed: boolean;
}

const NOTHING_CARRIED: Carried = { edge: false, mustDefend: false };

/** `rolled` are the exchanges of their combat, and `otherIds` any others under which they have taken part. */
export function roundState(
  rolled: readonly Trace[],
  ownId: string,
  round: number,
  otherIds: readonly string[] = [],
): RoundState {
  const state = { acted: false, evasionFixed: false };
  const carried = { bodies: { ...NOTHING_CARRIED }, wills: { ...NOTHING_CARRIED } };
  for (const exchange of rolled) {
    const id = otherIds.find((other) => memberIn(exchange, other)) ?? ownId;
    const side = sideOf(exchange, id);
    if (side === null) continue;
    const { asks, fightOf } = rulesOf(exchange);
    if (exchange.round === round) {
      state.acted ||= roleOf(exchange, side).isAction;
      state.evasionFixed ||= asks === "evasion" && !memberIn(exchange, id)?.stray;
    } else if (fightOf && exchange.round === round - 1 && standingOf(exchange).winner === side) {
      const upshot = upshotOf(exchange);
      carried[fightOf].edge ||= upshot === "advantage" && exchange.advantage !== "breakAway";
      carried[fightOf].mustDefend ||= upshot === "mustDefend";
    }
  }
  return { ...state, ...carried.bodies, inClash: carried.wills };
}

/** An edge or a forced defence counts only in the kind of fight that gave it. */
export function carriedInto(kind: ExchangeKind, state: RoundState): Carried {
  const { fightOf } = KINDS[kind];
  if (fightOf === null) return NOTHING_CARRIED;
  return fightOf === "wills" ? state.inClash : { edge: state.edge, mustDefend: state.mustDefend };
}

/** Only an exchange of blows counts, in which both of them rolled. */
export function wonLastExchange(rolled: readonly Trace[], id: string, against: string): boolean {
  const last = rolled.findLast((exchange) => {
    const { fightOf, decidedBy } = rulesOf(exchange);
    const sides = [sideOf(exchange, id), sideOf(exchange, against)];
    const isOpposed = decidedBy !== "difficulty" && !isUnopposed(exchange);
    return fightOf === "bodies" && isOpposed && sides.includes(0) && sides.includes(1);
  });
  return last !== undefined && standingOf(last).winner === sideOf(last, id);
}

/** The exchanges of this round that hit someone. */
export function hitsOn(rolled: readonly Trace[], id: string, round: number): Trace[] {
  return rolled.filter((exchange) => exchange.round === round && exchange.injury?.victim === id);
}

/** Attributes as they were before these hits. */
export function beforeHits(hits: readonly Trace[], current: Attributes): Attributes {
  return recordOf(ATTRIBUTES, (key) => current[key] + sum(hits.map(({ injury }) => injury?.lost[key] ?? 0)));
}
