import { combatById } from "../model/combats";
import type { Order, OrderOf } from "../model/commands";
import { ensure, refuseIf } from "../model/refusal";
import { awaited, type Encounter, isRunning, oldestTurn, present } from "../model/staredown";
import { waitsForRound } from "../model/staredown-pace";
import type { Context } from "../handling/context";
import { advance } from "./advance";
import { enterAfresh } from "./afresh";
import { arrange, chooseThreats } from "./arranging";
import { lockChoice } from "./choices";
import { showCourse } from "./course";
import { announce, participantOf, type SealedDraft, secretOf, type StaredownDraft } from "./draft";
import { join, start } from "./entering";
import { help, judgeHelp, settleHelp } from "./help";
import { moveDefenceOf, surrenderTheBroken, takeOut } from "./leaving";
import { excuse } from "./noticing";
import { buyLeverage, giveLeverage } from "./leverage";
import { enterPhase } from "./phases";
import { putBack } from "./put-back";
import { review } from "./review";
import { stepBack } from "./step-back";
import { answerOffer, demand, offer, say, strikeDeal, tell } from "./talk";
import { pick } from "../../rules/lists";
import { LIMITS } from "../model/limits";
import { sealSize, staredownSealSpec } from "../model/staredown-secrets";
import { hunchAnswer } from "../../rules/staredown/hunch";
import { refuseHunch } from "../model/staredown-choices";

type StaredownOrder = Extract<Order, { staredown: string }>;

const TALK = ["say", "tell", "demand", "offer", "giveLeverage", "buyLeverage", "help", "judgeHelp"] as const;
type TalkOrder = OrderOf<(typeof TALK)[number]>;

/** Ended staredowns are kept for their private lines, and so that the GM can step back into one. */
const ENDED_KEPT = 3;

const REOPENING_ORDERS: readonly StaredownOrder["kind"][] = ["stepBack", "putBack", "join"];

export type EncounterOrder = StaredownOrder | OrderOf<"start">;

/** Changes the draft `encounter` as the order says, or throws a refusal. */
export function decideEncounter(context: Context, combat: string, encounter: Encounter, order: EncounterOrder): void {
  if (order.kind === "start") {
    if (!combatById(context.world, combat)) encounter.madeForStaredown = true;
    const draft = start(context, combat, order);
    advance(draft);
    reseal(draft);
    // Only a start makes room, so that one that began long ago is not forgotten in the moment that it ends.
    const forgotten = encounter.staredowns.filter((staredown) => !isRunning(staredown)).slice(0, -ENDED_KEPT);
    encounter.staredowns = [...encounter.staredowns.filter((one) => !forgotten.includes(one)), draft.staredown];
  } else decideStaredown(context, combat, encounter, order);
}

/** True if anything changed. */
export function reviewEncounter(context: Context, combat: string, encounter: Encounter): boolean {
  const changed = encounter.staredowns.filter(isRunning).filter((staredown) => {
    const draft = unseal({ context, combat, staredown });
    if (!draft || !review(draft)) return false;
    advance(draft);
    reseal(draft);
    return true;
  });
  return changed.length > 0;
}

function decideStaredown(context: Context, combat: string, encounter: Encounter, order: StaredownOrder): void {
  const staredown = encounter.staredowns.find(({ id }) => id === order.staredown);
  ensure(staredown, "gone");
  if ("who" in order)
    ensure(context.owns(staredown.participants.find(({ id }) => id === order.who)?.uuid ?? ""), "notYours");
  ensure(!("phase" in order) || order.phase === staredown.phase.id, "late");
  const sealed: SealedDraft = { context, combat, staredown };
  if (order.kind === "helpTested") return settleHelp(sealed, order.help, order.worked);
  if (order.kind === "showCourse") ensure(!isRunning(staredown), "stillRunning");
  else ensure(isRunning(staredown) || REOPENING_ORDERS.includes(order.kind), "ended");
  if (isTalk(order)) return talk(sealed, order);
  const draft = unseal(sealed);

  if (order.kind === "end") {
    // Without the key it still ends, and the seal is left as it is.
    enterPhase(draft ?? sealed, { kind: "ended", by: "gm" });
    announce(sealed, "ended");
    if (draft) reseal(draft);
    return;
  }
  if (order.kind === "answerOffer") {
    answerOffer(sealed, order);
    strikeDeal(draft ?? sealed);
    if (draft) reseal(draft);
    return;
  }
  if (order.kind === "afresh") {
    ensure(!draft, "notLocked");
    reseal(enterAfresh(sealed, order.defences));
    return;
  }
  ensure(draft, "locked");
  if (order.kind === "showCourse") return showCourse(draft);
  const takesTurn = order.kind === "proceed" || (order.kind === "declare" && !order.waive);
  ensure(!takesTurn || !waitsForRound(context.world, combat, encounter, staredown), "nextRound");
  carryOut(draft, order);
  reseal(draft);
}

function isTalk(order: StaredownOrder): order is TalkOrder {
  return TALK.some((kind) => kind === order.kind);
}

/** These leave the phase and the seal as they are, so they need no key and disturb nobody's choice. */
function talk(draft: SealedDraft, order: TalkOrder): void {
  switch (order.kind) {
    case "say":
      return say(draft, order);
    case "tell":
      return tell(draft, order);
    case "demand":
      return demand(draft, order);
    case "offer":
      return offer(draft, order);
    case "giveLeverage":
      return giveLeverage(draft, order);
    case "buyLeverage":
      return buyLeverage(draft, order);
    case "help":
      return help(draft, order);
    case "judgeHelp":
      return judgeHelp(draft, order);
    default:
      order satisfies never;
  }
}

/** Carries out an order on a staredown whose secrets are open. */
function carryOut(
  draft: StaredownDraft,
  order: Exclude<StaredownOrder, TalkOrder | OrderOf<"end" | "afresh" | "showCourse" | "answerOffer" | "helpTested">>,
): void {
  const { staredown } = draft;
  switch (order.kind) {
    case "declare":
      declare(draft, order);
      break;
    case "chooseThreats":
      chooseThreats(draft, order);
      break;
    case "hunch":
      takeHunch(draft, order);
      break;
    case "hunches":
      staredown.hunches = order.on;
      break;
    case "arrange":
      arrange(draft, order);
      break;
    case "adjust":
      moveDefenceOf(draft, participantOf(draft, order.who), order.by);
      secretOf(draft, order.who).adjustment += order.by;
      surrenderTheBroken(draft);
      break;
    case "remove":
      takeOut(draft, [participantOf(draft, order.who)], "removed");
      break;
    case "keepIn":
      excuse(draft, participantOf(draft, order.who));
      break;
    case "putBack":
      putBack(
        draft,
        staredown.participants.filter(({ id }) => id === order.who),
      );
      break;
    case "look":
      if (!staredown.looked) announce(draft, "looked");
      staredown.looked = true;
      break;
    case "stepBack":
      stepBack(draft);
      break;
    case "proceed":
      ensure(awaited(staredown).length === 0, "stillAwaited");
      break;
    case "interrupt":
      // Once the volley has begun there is nothing left to interrupt.
      if (staredown.phase.kind !== "holdFire") staredown.interruption = "asking";
      break;
    case "resume":
      ensure(staredown.interruption === "asking", "late");
      staredown.interruption = order.volley ? "volley" : null;
      break;
    case "pace":
      staredown.pace = order.pace;
      break;
    case "join":
      join(draft, order.entrant);
      break;
    default:
      order satisfies never;
  }
  advance(draft, order.kind === "proceed");
}

function declare(draft: StaredownDraft, order: OrderOf<"declare">): void {
  const who = participantOf(draft, order.who);
  lockChoice(draft, who, order.choice, draft.context.actsForPlayer(who.uuid) ? "gm" : "own", order.waive);
}

/** Null when the key is missing. */
function unseal(sealed: SealedDraft): StaredownDraft | null {
  const secrets = sealed.context.vault.open(sealed.staredown.seal, staredownSealSpec(sealed.combat, sealed.staredown));
  return secrets && { ...sealed, secrets };
}

/** Forgets what is beyond stepping back, so that a long staredown stores no more than a short one. */
function reseal({ context, combat, staredown, secrets }: StaredownDraft): void {
  const longGone = staredown.participants.filter(({ out }) => out && out.turn < oldestTurn(staredown));
  const forgotten = longGone.slice(0, -LIMITS.participants);
  staredown.participants = staredown.participants.filter((who) => !forgotten.includes(who));
  const isKept = (id: string): boolean => staredown.participants.some((who) => who.id === id);
  const kept = pick(secrets, isKept);
  for (const secret of Object.values(kept)) {
    secret.log = secret.log.filter((line) => staredown.history.some(({ id }) => id === line.id));
    secret.earlier.pressure = pick(secret.earlier.pressure, isKept);
  }
  staredown.seal = context.vault.seal(kept, staredownSealSpec(combat, staredown), sealSize(staredown), staredown.seal);
}

/** It changes nothing but the taker's secrets, since even taking one is not for the others to know. */
function takeHunch(draft: StaredownDraft, { who: id, about }: OrderOf<"hunch">): void {
  const { staredown, context } = draft;
  const secret = secretOf(draft, id);
  refuseIf(refuseHunch(staredown, participantOf(draft, id), secret));
  ensure(about !== id && present(staredown).some((other) => other.id === about), "badHunch");
  const die = context.die(staredown.tuning.hunchDie);
  const answer = hunchAnswer(secret.defence, secretOf(draft, about).defence, die, staredown.tuning);
  secret.hunch = { about, answer, turn: staredown.turn, die };
}
