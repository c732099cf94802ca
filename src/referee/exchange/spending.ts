import { unrolledFormula } from "../../rules/damage";
import { memberIn } from "../../rules/exchange/exchange";
import { blowOf, hasConsequences, outcomeOf, standingOf, strikeOf } from "../../rules/exchange/outcome";
import { canAffordAny, couldSpend, refuseSpend } from "../../rules/exchange/story-points";
import { startOutcome } from "../../rules/staredown/start";
import type { RolledPart } from "../model/card";
import { isKeptFrom } from "../model/card-privacy";
import type { OrderOf } from "../model/commands";
import { tooLateToShift } from "../storage/card-deadlines";
import { isKeptPristine } from "../model/figure";
import { ensure, refuseIf } from "../model/refusal";
import { beginStaredown, withdrawStaredown } from "./begin";
import { applyOutcome, isVictimGone, voidPart } from "./consequences";
import type { CardDraft } from "./draft";

/** Opens the Story Point window on a result that has consequences, and closes it if nobody can spend. */
export async function weigh(draft: CardDraft, part: RolledPart): Promise<void> {
  await rollDamage(draft, part);
  part.status = hasConsequences(part) ? "waiting" : "rolled";
  part.outOfPoints = undefined;
  if (part.kind === "start" && startOutcome(standingOf(part)) !== "staredown")
    withdrawStaredown(draft, part, part.start);
  if (isReadyToSettle(draft, part)) await settle(draft, part);
}

export function isReadyToSettle(draft: CardDraft, part: RolledPart): boolean {
  if (part.status !== "waiting") return false;
  if (isVictimGone(draft, part)) return true;
  const { manualDamage, tuning } = draft.context.settings;
  const { hit } = outcomeOf(part, tuning);
  // Damage that the GM has set is final, so there is nothing left to escape.
  if (hit && part.harmSetByGm !== undefined) return true;
  const isAwaited = (id: string): boolean => canAffordAny(part, id, draft.purseOf(memberIn(part, id)), tuning);
  if (thoseOffered(draft, part).some(isAwaited)) return false;
  if (!hit?.steps) return true;
  // Harm is the GM's own doing, to someone whom they named.
  return !manualDamage && (part.kind === "harm" || !isKeptPristine(draft.figureIn(part, hit.victim)));
}

/** Those who could spend, less any who have been deleted and any player from whom the result is kept. */
function thoseOffered(draft: CardDraft, part: RolledPart): string[] {
  return couldSpend(part, draft.context.settings.tuning).filter((id) => {
    const figure = draft.figureIn(part, id);
    return figure && !(figure.owners.length > 0 && isKeptFrom(draft.card, part, id));
  });
}

export async function settle(draft: CardDraft, part: RolledPart): Promise<void> {
  if (isVictimGone(draft, part)) return voidPart(draft, part, "victimGone");
  await rollDamage(draft, part);
  const { tuning } = draft.context.settings;
  const skipped = thoseOffered(draft, part).filter((id) => {
    const member = memberIn(part, id);
    return member?.pc && !canAffordAny(part, id, draft.purseOf(member), tuning);
  });
  const outcome = outcomeOf(part, tuning);
  part.outOfPoints = skipped.length > 0 && outcome.degree > 0 ? skipped : undefined;
  part.status = "settled";
  part.reopenedFor = undefined;
  applyOutcome(draft, part, outcome);
  if (part.kind === "start" && startOutcome(outcome) === "staredown") beginStaredown(draft, part, part.start);
}

export async function spend(
  draft: CardDraft,
  part: RolledPart,
  { who, spend: kind, points }: OrderOf<"spend">,
): Promise<void> {
  const member = draft.ownMember(part, who);
  ensure(draft.figureOf(member), "unknownFigure");
  const made = { by: who, kind, points };
  refuseIf(refuseSpend(part, made, draft.purseOf(member), tooLateToShift(draft.context, draft.card, part, member)));

  part.spends.push({ ...made, ...draft.pay(member, points) });
  part.reopenedFor = part.reopenedFor?.filter((id) => id !== who);
  noteStandIn(draft, part, [who]);
  // Those who passed did so on another result.
  if (kind === "shift") part.passed = [];
  draft.renew(part);
  await weigh(draft, part);
}

export async function pass(draft: CardDraft, part: RolledPart, { who }: OrderOf<"pass">): Promise<void> {
  ensure(part.status === "waiting", "closed");
  part.passed = [...new Set([...part.passed, ...who.map((uuid) => draft.ownMember(part, uuid).id)])];
  noteStandIn(draft, part, who);
  if (isReadyToSettle(draft, part)) await settle(draft, part);
}

function noteStandIn({ context }: CardDraft, part: RolledPart, who: readonly string[]): void {
  const players = who.filter((uuid) => context.actsForPlayer(uuid));
  if (players.length > 0) part.actedFor = [...new Set([...(part.actedFor ?? []), ...players])];
}

/** A dice formula is rolled once, when its owner first lands a hit on this card. */
export async function rollDamage(draft: CardDraft, part: RolledPart): Promise<void> {
  for (const striker of blowOf(part)?.strikers ?? []) {
    const formula = unrolledFormula(strikeOf(striker));
    const member = memberIn(part, striker.id);
    if (formula && member) member.rolled = (await draft.context.roll(formula)).total;
  }
}
