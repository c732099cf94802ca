import { type Outcome, sufferer } from "../../rules/exchange/outcome";
import { EXTRA_DICE_PRICE } from "../../rules/exchange/story-points";
import { isRolled, type Part, type RolledPart } from "../model/card";
import { isResetSince, type Payment, tollOf } from "../model/purse";
import { withdrawStaredown } from "./begin";
import type { CardDraft } from "./draft";
import { applyHealing, reverseHealing } from "./healing";
import { applyHit, reverseHit } from "./injuries";
import { applyTrick, reverseTrick } from "./tricks";

export function applyOutcome(draft: CardDraft, part: RolledPart, { hit, upshot, winner }: Outcome): void {
  if (part.kind === "healing") applyHealing(draft, part);
  if (hit) applyHit(draft, part, hit);
  if (upshot === "trickWorks" && winner !== null) applyTrick(draft, part, winner);
}

export function reverseOutcome(draft: CardDraft, part: RolledPart): void {
  if (part.kind === "healing") reverseHealing(draft, part);
  reverseHit(draft, part);
  reverseTrick(draft, part);
}

/** Whether the one whom a result is to hurt, trick or heal has been deleted. */
export function isVictimGone(draft: CardDraft, part: RolledPart): boolean {
  const victim = part.kind === "healing" ? part.sides[1].members[0] : sufferer(part);
  return victim !== undefined && !draft.figureIn(part, victim.id);
}

/** Takes back all that a part did, and refunds all that was paid on it. */
export function voidPart(draft: CardDraft, part: Part, lapsed?: "victimGone"): void {
  const extraDice = part.sides.flatMap(({ payer, drained, resets }) =>
    payer ? [{ by: payer, points: EXTRA_DICE_PRICE, drained, resets }] : [],
  );
  if (isRolled(part)) reverseOutcome(draft, part);
  chargeAll(draft, part, [...part.spends, ...extraDice], "refund");
  if (part.kind === "start") withdrawStaredown(draft, part, part.start);
  draft.replace(part, { ...part, status: "void", lapsed });
}

export function chargeAll(
  draft: CardDraft,
  part: Part,
  payments: readonly (Payment & { readonly by: string })[],
  way: "pay" | "refund",
): void {
  for (const payment of payments) {
    const figure = draft.figureIn(part, payment.by);
    if (!figure?.stats) continue;
    if (isResetSince(payment, figure.stats.vitals)) {
      const points = (part.madeGood?.[payment.by] ?? 0) + (way === "refund" ? payment.points : -payment.points);
      part.madeGood = { ...part.madeGood, [payment.by]: points };
    } else draft.context.charge(figure, tollOf(payment, way));
  }
}
