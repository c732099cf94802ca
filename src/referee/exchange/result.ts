import type { WoundValues } from "../../rules/damage";
import { type Outcome, outcomeOf, type Spend } from "../../rules/exchange";
import { refuseSpend, usefulPoints } from "../../rules/story-points";
import type { Refusal } from "../refusal";
import { exchangeOf, type Member, membersOf, type Part } from "./card";

// What a rolled part comes to, and what may still be done about it. Cards are drawn from these too.

export function resultOf(part: Part, values: WoundValues): Outcome {
  const outcome = outcomeOf(exchangeOf(part), values);
  const harm = part.injury?.harm ?? part.harmSetByGm;
  return outcome.hit && harm !== undefined ? { ...outcome, hit: { ...outcome.hit, harm } } : outcome;
}

/** Those who could usefully spend and have not passed, whether or not they have the points. */
export function couldSpend(part: Part): Member[] {
  const exchange = exchangeOf(part);
  const useful = (id: string, kind: Spend["kind"]): boolean => typeof usefulPoints(exchange, id, kind) === "number";
  return membersOf(part).filter(({ id }) => !part.passed.includes(id) && (useful(id, "shift") || useful(id, "escape")));
}

/** `round` is the current round of the card's combat, or null if that combat is over. */
export function refuseSpendOn(part: Part, spend: Spend, pool: number, round: number | null): Refusal | null {
  const refusal = refuseSpend(exchangeOf(part), spend, pool);
  if (refusal) return refusal;
  if (part.status === "waiting") return null;
  if (part.status !== "rolled") return "closed";
  return part.round === round ? null : "roundOver";
}
