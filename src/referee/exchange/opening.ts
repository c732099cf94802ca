import { shotDifficulty } from "../../rules/exchange/addends";
import { type ExchangeKind, KINDS } from "../../rules/exchange/kinds";
import type { Plan, UnrolledPart } from "../model/card";
import type { Visibility } from "../model/visibility";
import { combatById } from "../model/combats";
import type { OrderOf } from "../model/commands";
import { eachActorOnce, type Figure } from "../model/figure";
import { LIMITS } from "../model/limits";
import { ensure } from "../model/refusal";
import { coverOf } from "../model/round-facts";
import { isMidAction } from "../storage/round-queries";
import type { CardDraft, Lineup } from "./draft";
import { answerUnasked, isAble, lockPlan } from "./locking";
import { fitted, placeOfPayer } from "./plans";
import { revealIfReady } from "./reveal";
import { rollDice } from "./rolling";
import { weigh } from "./spending";
import { suggestChecks } from "./start";

export async function test(
  draft: CardDraft,
  order: Omit<OrderOf<"test">, "kind" | "visibility">,
  rollMode?: Visibility,
): Promise<void> {
  const { context } = draft;
  const { who, difficulty = context.settings.tuning.difficulty, ...plan } = order;
  const figure = context.need(who);
  ensure(context.owns(who), "notYours");
  ensure(figure.stats, "needsSheet");
  const part = draft.newPart({ kind: "test" }, [[figure], []]);
  part.sides[0].difficulty = [["difficulty", difficulty]];
  await rollTest(draft, part, plan, rollMode);
}

/** A test has no stance to keep secret, so it is rolled as soon as its roller has chosen. */
export async function rollTest(
  draft: CardDraft,
  open: UnrolledPart,
  chosen: Omit<Plan, "stance">,
  visibility: Visibility = "public",
): Promise<void> {
  const { using, modifier, extraDice, extraAction, switchedOn } = chosen;
  const plan = fitted(draft, open, 0, { stance: "stand", using, modifier, extraDice, extraAction, switchedOn });
  const part = draft.markRolled(open);
  const [side] = part.sides;
  const buyer = extraDice ? side.members[placeOfPayer(draft, part, 0, plan)] : undefined;
  side.plan = plan;
  if (visibility !== "public") part.visibility = visibility;
  await rollDice(draft, part, [buyer?.id]);
  await weigh(draft, part);
}

export async function engage(draft: CardDraft, order: OrderOf<"engage">): Promise<void> {
  const { how: kind, harder = 0, unaware } = order;
  const [openers, targets] = muster(draft, kind, order.who, order);
  for (const { stats } of [...openers, ...targets]) ensure(stats, "needsSheet");
  if (order.again) {
    ensure(!openers.some(({ surrendered }) => surrendered), "surrendered");
    ensure(!targets.some(({ surrendered }) => surrendered), "targetSurrendered");
    ensure(!openers.some(({ uuid }) => isMidAction(draft.context.records, draft.card.combat, uuid)), "stillWaiting");
  }
  // A Difficulty is that of one target.
  const hasDifficulty = KINDS[kind].decidedBy === "difficulty";
  const part = draft.newPart({ kind, unaware }, [openers, hasDifficulty ? targets.slice(0, 1) : targets]);
  part.gathering = order.gather;
  if (hasDifficulty) {
    const cover = order.cover ?? coverOf(draft.encounter, targets[0]?.uuid ?? "");
    part.sides[0].difficulty = shotDifficulty({ cover, harder, evasion: 0 }, draft.context.settings.tuning.difficulty);
  }
  lockPlan(draft, part, 0, order.plan, order.waive);
  answerUnasked(draft, part);
  await revealIfReady(draft, part);
}

export function propose(draft: CardDraft, order: OrderOf<"propose">): void {
  const lineup = muster(draft, "start", [order.who], order);
  ensure(!lineup.flat().some(({ hidden }) => hidden), "hiddenFigure");
  ensure(!lineup[1].some(({ defeated }) => defeated), "defeated");
  ensure(!draft.isInStaredown(order.who), "inStaredown");
  const part = draft.newPart({ kind: "start", start: suggestChecks(draft, lineup, false, order) }, lineup);
  part.status = "checks";
  if (order.plan) lockPlan(draft, part, 0, order.plan, order.waive);
}

/** Those whom the GM names on one card, each person once. */
export function thoseConcerned(draft: CardDraft, { who, reason = "" }: OrderOf<"call" | "harm" | "heal">): Figure[] {
  const figures = who.map((uuid) => draft.context.need(uuid));
  for (const { stats } of figures) ensure(stats, "needsSheet");
  draft.card.reason = reason;
  return eachActorOnce(figures);
}

/** Checks both sides, leaves out those who are down or have surrendered, and sees that the rest are in a combat. */
function muster(
  draft: CardDraft,
  kind: ExchangeKind,
  who: readonly string[],
  order: OrderOf<"engage" | "propose">,
): Lineup {
  const { context, card } = draft;
  const everyone = [...who, ...order.targets];
  ensure(new Set(everyone).size === everyone.length, "twice");
  ensure(everyone.length <= LIMITS.participants, "tooMany");
  const acting = who.map((uuid) => context.need(uuid));
  for (const uuid of who) ensure(context.owns(uuid), "notYours");
  const able = acting.filter((figure) => order.waive === true || isAble(draft, figure, KINDS[kind].roles[0]));
  ensure(able.length > 0, "defeated");
  const targets = order.targets.map((uuid) => context.need(uuid));
  ensure(new Set([...acting, ...targets].map(({ actor }) => actor)).size === everyone.length, "twice");
  const standing = ratherThan(targets, ({ defeated }) => defeated);
  // A group is not taken to mean those who have surrendered. One who is named alone is meant, as is all that a GM waives.
  const isSpared = ({ surrendered }: Figure): boolean => surrendered && !order.waive && KINDS[kind].enlists;
  const lineup: Lineup = [ratherThan(able, isSpared), ratherThan(standing, isSpared)];

  if (!KINDS[kind].enlists) return lineup;
  const combat = combatById(context.world, card.combat);
  const figures = lineup
    .flat()
    .map(({ uuid }) => uuid)
    .filter((uuid) => !combat?.members.includes(uuid));
  if (card.combat && figures.length > 0) context.add({ kind: "enlist", combat: card.combat, figures, create: !combat });
  return lineup;
}

/** The others, or everyone if there are no others. */
function ratherThan(figures: readonly Figure[], isLeftOut: (figure: Figure) => boolean): readonly Figure[] {
  return figures.every(isLeftOut) ? figures : figures.filter((figure) => !isLeftOut(figure));
}
