import { standingOf } from "../../rules/exchange";
import { NOBODY, otherSide } from "../../rules/standing";
import { EXTRA_DICE_PRICE, spendsThatStand } from "../../rules/story-points";
import type { OrderOf } from "../commands";
import { ensure } from "../refusal";
import { EDITS, exchangeOf, isRolled, membersOf, type Part, type Side } from "./card";
import { refund, reverseResult } from "./consequences";
import type { Draft } from "./draft";
import { resultOf } from "./result";
import { standingFromDice } from "./rolling";
import { settle, weigh } from "./window";

/** Works the result out again from the same dice. Spends that no longer make sense are refunded. */
export async function correct(draft: Draft, part: Part, order: OrderOf<"correct">): Promise<void> {
  ensure(isRolled(part) && !(part.start && part.rolled.winner === 0 && part.rolled.degree === 0), "closed");
  ensure(order.victim === undefined || membersOf(part).some(({ id }) => id === order.victim), "notInExchange");
  await rework(draft, part, () => {
    part.sides.forEach((side, index) => editSide(side, order, order.modifiers?.[index]));
    part.victim = order.victim ?? part.victim;
    if (order.harm !== undefined) part.harmSetByGm = order.harm ?? undefined;
    const edited = (edit: (typeof EDITS)[number]): boolean =>
      order[edit] === undefined ? part.edits.includes(edit) : order[edit] !== null;
    part.edits = EDITS.filter(edited);
    if (!part.edits.includes("standing")) part.rolled = standingFromDice(draft, part);
    if (!order.standing) return;
    const { winner, degree } = order.standing;
    const opposed = part.kind !== "test" && part.kind !== "shot";
    ensure(winner === null ? opposed : degree >= 1 && (degree <= 3 || part.kind === "volley"), "malformed");
    part.rolled = winner === null ? NOBODY : order.standing;
    refund(draft, part, part.spends.splice(0));
  });
}

export async function aim(draft: Draft, part: Part, { victim }: OrderOf<"aim">): Promise<void> {
  const { winner } = standingOf(exchangeOf(part));
  ensure(isRolled(part) && part.status !== "undone" && winner !== null, "closed");
  ensure(draft.ownsOneOf(part.sides[winner].members), "notYours");
  ensure(
    part.sides[otherSide(winner)].members.some(({ id }) => id === victim),
    "notInExchange",
  );
  ensure(!part.spends.some(({ kind }) => kind === "escape"), "alreadyEscaped");
  ensure(part.status === "waiting" || part.round === draft.round, "roundOver");
  await rework(draft, part, () => (part.victim = victim));
}

export function undo(draft: Draft, part: Part): void {
  ensure(part.status === "settled" && (part.injury ?? part.disarmed), "nothingToUndo");
  reverseResult(draft, part);
  part.status = "undone";
  draft.renew(part);
}

/** Works without the key, so a card can always be got rid of. */
export function voidCard(draft: Draft): void {
  const parts = draft.card.parts.filter(({ status }) => status !== "void");
  ensure(parts.length > 0, "nothingToUndo");
  for (const part of parts) {
    const extraDice = part.sides.flatMap(({ payer }) => (payer ? [{ by: payer, points: EXTRA_DICE_PRICE }] : []));
    reverseResult(draft, part);
    refund(draft, part, [...part.spends, ...extraDice]);
    part.status = "void";
    draft.renew(part);
  }
}

async function rework(draft: Draft, part: Part, change: () => void): Promise<void> {
  const result = (): string => JSON.stringify(resultOf({ ...part, injury: undefined }, draft.context.settings.tuning));
  const [was, victim] = [result(), part.victim];
  change();
  const standing = spendsThatStand(exchangeOf(part));
  const dropped = part.spends.filter((spend) => !standing.includes(spend));
  refund(draft, part, dropped);
  part.spends = standing;
  draft.renew(part);
  // The same result keeps its injury as it was spread, and nobody is asked again.
  if (result() === was && victim === part.victim && dropped.length === 0) return;

  reverseResult(draft, part);
  part.passed = [];
  await weigh(draft, part);
  // Damage that the GM has set is final, so there is nothing left to escape.
  if (part.harmSetByGm !== undefined && part.status === "waiting") await settle(draft, part);
}

function editSide(side: Side, order: OrderOf<"correct">, modifier: number | undefined): void {
  if (side.plan?.stance === "trick") {
    side.plan = { ...side.plan, needs: order.needs ?? side.plan.needs, harms: order.harms ?? side.plan.harms };
  }
  side.terms = withTerm(side.terms, "modifier", modifier);
  if (side.difficulty.length === 0) return;
  for (const key of ["difficulty", "cover", "harder"] as const)
    side.difficulty = withTerm(side.difficulty, key, order[key]);
}

function withTerm(terms: Side["terms"], key: Side["terms"][number][0], value: number | undefined): Side["terms"] {
  if (value === undefined) return terms;
  const others = terms.filter(([other]) => other !== key);
  if (key === "difficulty") return [[key, value], ...others];
  return value === 0 ? others : [...others, [key, value]];
}
