import { membersOf } from "../../rules/exchange/exchange";
import { FACING_AN_ANIMAL, KINDS } from "../../rules/exchange/kinds";
import { standingOf, upshotOf } from "../../rules/exchange/outcome";
import { combatFor } from "../model/combats";
import type { Order, OrderOf } from "../model/commands";
import type { Context } from "../handling/context";
import { ensure } from "../model/refusal";
import {
  type Card,
  choosersOf,
  isRolled,
  isUnrolled,
  type Part,
  type RolledPart,
  type UnrolledPart,
} from "../model/card";
import { animalHandler } from "../model/card-starts";
import { aim, correct } from "./corrections";
import { forgetHealing, spread } from "./injuries";
import { answerCall, call, correctDifficulty, rollForRest, showDifficulty } from "./calls";
import { harm, heal } from "./events";
import { ensureWorthSpending, helpWorked, reportHelp, testHelp } from "./help";
import { close, takeBack, undo, voidCard } from "./undoing";
import { CardDraft } from "./draft";
import { ally, answerUnasked, lockPlan } from "./locking";
import { engage, propose, test } from "./opening";
import { revealIfReady } from "./reveal";
import { cardSealSize, cardSealSpec, noSecrets } from "../model/card-secrets";
import { answerWithStaredown, checkStartAgain, rule } from "./start";
import { addVolleyHits } from "./volley";
import { isReadyToSettle, pass, settle, spend } from "./spending";
import { decideHostHit } from "./host-orders";
import { hasItemsToName } from "./plans";

export type OpeningOrder = OrderOf<"test" | "engage" | "propose" | "call" | "harm" | "heal" | "post" | "testHelp">;
export type CardOrder = Extract<Order, { card: string }>;

export async function openCard(context: Context, id: string, order: OpeningOrder): Promise<Card> {
  const report = order.kind === "post" ? order.report : null;
  const draft = new CardDraft(
    context,
    { combat: combatOf(context, id, order), parts: [], report, seal: null },
    noSecrets(),
  );
  if ("visibility" in order && order.visibility && order.visibility !== "public") {
    draft.card.by = context.sender.id;
    draft.card.visibility = order.visibility;
  }
  await open(draft, order);
  reseal(draft, id);
  return draft.card;
}

async function open(draft: CardDraft, order: OpeningOrder): Promise<void> {
  switch (order.kind) {
    case "test":
      return test(draft, order);
    case "testHelp":
      return testHelp(draft, order);
    case "engage":
      return engage(draft, order);
    case "propose":
      return propose(draft, order);
    case "call":
      return call(draft, order);
    case "harm":
      return harm(draft, order);
    case "heal":
      return heal(draft, order);
    case "post":
      return addVolleyHits(draft, order.report);
    default:
      order satisfies never;
  }
}

/** Changes the draft `card` as the order says, or throws a refusal. */
export async function decideCard(context: Context, card: Card, order: CardOrder): Promise<void> {
  const draft = unseal(context, card, order.card);
  const helped = helpWorked(card);
  if (order.kind === "void") voidCard(draft);
  else if (order.kind === "takeBack") takeBack(draft);
  else if ("hit" in order) await decideHostHit(draft, order);
  else if (order.kind === "rollForRest") await rollForRest(draft, order);
  else if (order.kind === "showDifficulty") showDifficulty(draft);
  else {
    const part = card.parts[order.part];
    ensure(part, "gone");
    ensure(part.phase === order.phase, "late");
    await act(draft, part, order);
    // Whatever was done, even to an animal's Survival roll, may be the last thing that the first part waited for.
    if (card.parts[0]) await revealIfReady(draft, card.parts[0]);
  }
  reportHelp(draft, helped);
  reseal(draft, order.card);
}

/** Closes windows that no longer wait for anyone, as when the points were spent elsewhere. True if any was. */
export async function reviewCard(context: Context, card: Card): Promise<boolean> {
  const draft = new CardDraft(context, card, null);
  const ready = card.parts.filter(isRolled).filter((part) => isReadyToSettle(draft, part));
  for (const part of ready) await settle(draft, part);
  return ready.length > 0;
}

/** Whether a card that has yet to be rolled asks something that the world can answer or change. */
export function followsTheWorld({ parts: [part] }: Card): boolean {
  return part?.kind === "start" || (part?.kind === "shot" && !part.sides[1].locked);
}

/** A start follows its initiator's weapon, and a shot stops asking a target whose evasion is settled. True if changed. */
export async function reviewOpenCard(context: Context, card: Card): Promise<boolean> {
  const [part] = card.parts;
  if (!part || !isUnrolled(part)) return false;
  const draft = unseal(context, card, context.address.id);
  if (part.kind === "start") return checkStartAgain(draft, part);
  if (!draft.secrets || !membersOf(part).every((member) => draft.figureOf(member))) return false;
  answerUnasked(draft, part);
  if (!part.sides[1].locked) return false;
  await revealIfReady(draft, part);
  reseal(draft, context.address.id);
  return true;
}

async function act(draft: CardDraft, part: Part, order: Extract<CardOrder, { part: number }>): Promise<void> {
  switch (order.kind) {
    case "lock":
      return lock(draft, unrolled(part), order);
    case "ally":
      return ally(draft, part, order);
    case "roll":
      ensure(part.status === "open" && part.gathering, "closed");
      ensure(draft.ownsOneOf(part.sides[0].members.slice(0, 1)), "notYours");
      part.gathering = undefined;
      return;
    case "lookAtStances":
      ensure(part.status === "open", "closed");
      draft.card.looked = true;
      return;
    case "rule":
      return rule(draft, unrolled(part), order);
    case "animalRoll": {
      const handler = animalHandler(draft.card, part);
      ensure(handler, "closed");
      return test(draft, { who: handler.id, using: [...FACING_AN_ANIMAL], extraDice: order.extraDice });
    }
    case "answerCall":
      return answerCall(draft, unrolled(part), order);
    case "spend":
      ensureWorthSpending(draft);
      return spend(draft, rolled(part), order);
    case "pass":
      return pass(draft, rolled(part), order);
    case "aim":
      return aim(draft, rolled(part), order);
    case "advantage":
      return takeAdvantage(draft, rolled(part), order);
    case "spread":
      return spread(draft, rolled(part), order);
    case "close":
      return close(draft, rolled(part));
    case "undo":
      return undo(draft, part);
    case "forgetHealing":
      return forgetHealing(rolled(part), order);
    case "correct":
      if (draft.card.call && order.difficulty !== undefined) {
        await correctDifficulty(draft, order.difficulty);
        if (part.status === "open") return;
      }
      return correct(draft, rolled(part), order);
    default:
      order satisfies never;
  }
}

function rolled(part: Part): RolledPart {
  ensure(isRolled(part), "closed");
  return part;
}

function unrolled(part: Part): UnrolledPart {
  ensure(isUnrolled(part), "closed");
  return part;
}

function lock(draft: CardDraft, part: UnrolledPart, { side, plan, allies = [], waive }: OrderOf<"lock">): void {
  ensure(draft.ownsOneOf(choosersOf(part, side)), "notYours");
  ensure(part.status === "open" || (part.status === "checks" && side === 0), "closed");
  if (allies.length > 0) ally(draft, part, { side, who: allies, waive });
  lockPlan(draft, part, side, plan, waive);
  if (plan.stance === "staredown" && part.kind !== "start") answerWithStaredown(draft, part);
}

function takeAdvantage(draft: CardDraft, part: RolledPart, { choice }: OrderOf<"advantage">): void {
  const { winner } = standingOf(part);
  ensure(winner !== null && upshotOf(part) === "advantage", "closed");
  ensure(draft.ownsOneOf(part.sides[winner].members), "notYours");
  ensure(draft.context.sender.gm || !part.advantage || part.round === draft.round, "roundOver");
  part.advantage = choice;
}

/** A fight that belongs to no combat gets a new one, which takes the card's id. */
function combatOf({ world }: Context, id: string, order: OpeningOrder): string | null {
  if (order.kind === "post") return order.report.combat;
  if (order.kind === "testHelp") return order.helping.combat;
  const figures = [order.who, "targets" in order ? order.targets : []].flat();
  const found = combatFor(world, figures, "combat" in order ? order.combat : null);
  return found?.id ?? (order.kind === "engage" && KINDS[order.how].enlists ? id : null);
}

function unseal(context: Context, card: Card, id: string): CardDraft {
  return new CardDraft(context, card, card.seal ? context.vault.open(card.seal, cardSealSpec(id)) : noSecrets());
}

/** Whether a card has a seal follows from public facts: an unrevealed lock, a nerve roll or a hidden Difficulty. */
function reseal(draft: CardDraft, id: string): void {
  const { context, card, secrets } = draft;
  if (!secrets) return;
  const holdsAny = secrets.some(({ plan, nerve }) => plan ?? nerve) || card.call?.hidden;
  card.seal = holdsAny ? context.vault.seal(secrets, cardSealSpec(id), sealSizeOf(draft), card.seal) : null;
}

/** A seal does not shrink before the reveal, since an item that a locked plan names may have been deleted. */
function sealSizeOf(draft: CardDraft): number {
  const { seal, parts, call } = draft.card;
  const [part] = parts;
  const sizeWith = (items: boolean): number => cardSealSize({ items, nerve: part?.kind === "start", call: !!call });
  if (!part || isRolled(part) || call) return sizeWith(false);
  const wasRoomy = seal !== null && seal.box.length > sizeWith(true);
  return sizeWith(wasRoomy || hasItemsToName(draft, part));
}
