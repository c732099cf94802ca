import type { Exchange, Plan } from "./exchange";
import { rulesOf } from "./kinds";

/** What a trick can leave its victim with, until someone clears it. */
export const TRICK_MARKS = ["disarmed", "held", "prone"] as const;
export type TrickMark = (typeof TRICK_MARKS)[number];

const MARKS: Record<NonNullable<Plan["trick"]>, TrickMark | null> = {
  disarm: "disarmed",
  grapple: "held",
  trip: "prone",
  shove: null,
  stunt: null,
};

/** The usual tricks are done to a body, so a trick in a clash of wills is none of them. */
export function hasUsualTricks(exchange: Pick<Exchange, "kind">): boolean {
  return rulesOf(exchange).fightOf === "bodies";
}

export function markLeftBy(exchange: Exchange, plan: Plan | null): TrickMark | null {
  return plan?.trick && hasUsualTricks(exchange) ? MARKS[plan.trick] : null;
}
