import { hasRoomForLeverage } from "../../rules/staredown/leverage";
import type { Figure } from "./figure";
import { LIMITS } from "./limits";
import type { Refusal } from "./refusal";
import { inStaredown, isRunning, type Participant, type PastTurn, present, type Staredown } from "./staredown";
import type { Help, Moment } from "./staredown-moments";

// Each `bar…` says why something is not allowed, or null. It goes by public facts, so that a button can ask it too.

export const LEVERAGE_PRICE = 1;

/** Each kind is counted by itself, so that someone who has talked themselves out can still offer terms. */
export function barToWords(staredown: Staredown, who: Participant, kind: "line" | "demand" | "offer"): Refusal | null {
  const said = staredown.moments.filter((moment) => moment.kind === kind);
  const own = said.filter((moment) => moment.who.id === who.id);
  if (own.length >= LIMITS.talkEach || said.length >= LIMITS.talkInAll) return "talkedOut";
  if (kind !== "offer") return barToTakingPart(staredown, who);
  return barToActing(staredown, who) ?? (who.firstTurn > staredown.turn ? "notAwaited" : null);
}

export function barToTell(staredown: Staredown, who: Participant): Refusal | null {
  if (staredown.phase.kind !== "actions" || !present(staredown).some(({ id }) => id === who.id)) return "tellNotNow";
  return who.tell ? "tellShown" : null;
}

/** Why someone cannot gain leverage, from whatever source. */
export function barToGaining(staredown: Staredown, who: Participant): Refusal | null {
  const hasRoom = hasRoomForLeverage(who.leverage.length, staredown.tuning);
  return barToActing(staredown, who) ?? (hasRoom ? null : "leverageFull");
}

/** `line` is the id of a moment, or what `lineIdOf` gives. */
export function barToLanding(staredown: Staredown, who: Participant, line?: string): Refusal | null {
  return line !== undefined && staredown.landed.includes(line) ? "alreadyLanded" : barToGaining(staredown, who);
}

/** Names the line that someone spoke with their action. */
export function lineIdOf(turn: Pick<PastTurn, "id">, who: string): string {
  return `${turn.id}.${who}`;
}

export function barToBuying(staredown: Staredown, who: Participant, figure: Figure | null): Refusal | null {
  if (who.boughtLeverage) return "alreadyBought";
  const canPay = (figure?.stats?.vitals.storyPoints ?? 0) >= LEVERAGE_PRICE;
  return barToGaining(staredown, who) ?? (canPay ? null : "notEnoughPoints");
}

/** Why this figure can help nobody here. `barToGaining` says whom they can. `person` is as the world gives it. */
export function barToHelping(staredown: Staredown, friend: Figure, person: string): Refusal | null {
  if (inStaredown(staredown, friend.uuid, person)) return "helperIsIn";
  if (friend.hidden) return "hiddenHelper";
  if (friend.defeated) return "defeated";
  if (staredown.helps.some((help) => help.friend.person === person)) return "alreadyHelped";
  return staredown.helps.length < LIMITS.participants ? null : "tooMany";
}

/** Why a try could win nothing if it turned out well now, so that nobody spends Story Points on it. */
export function barToPayingOff(staredown: Staredown, { who: id }: Help): Refusal | null {
  const who = staredown.participants.find((one) => one.id === id);
  return who ? barToGaining(staredown, who) : "notParticipant";
}

/** The tries of which the GM has yet to say how they went. */
export function helpsToJudge(staredown: Staredown): Help[] {
  return isRunning(staredown) ? staredown.helps.filter(({ tested, state }) => !tested && state === "trying") : [];
}

export function demandOf({ demands }: Pick<Staredown, "demands">, side: string): string {
  return demands.find((demand) => demand.side === side)?.words ?? "";
}

/** Its maker can only withdraw an offer. Someone who has accepted can still refuse while others think. */
export function barToAnswering(staredown: Staredown, who: Participant, accept: boolean): Refusal | null {
  const { offer } = staredown;
  if (!offer) return "noOffer";
  if (who.id === offer.by) return accept ? "ownOffer" : null;
  return present(staredown).some(({ id }) => id === who.id) ? null : "notAwaited";
}

/** What has been heard since the reveal before last, oldest first. */
export function recentMoments({ lastMoments, moments }: Staredown): Moment[] {
  return [...lastMoments, ...moments];
}

function barToTakingPart(staredown: Staredown, who: Participant): Refusal | null {
  if (!isRunning(staredown)) return "ended";
  return who.out ? "notParticipant" : null;
}

/** A revealed attack stands, and no manoeuvre follows it. */
function barToActing(staredown: Staredown, who: Participant): Refusal | null {
  return barToTakingPart(staredown, who) ?? (staredown.phase.kind === "holdFire" ? "attackRevealed" : null);
}
