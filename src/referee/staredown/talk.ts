import type { OrderOf } from "../model/commands";
import { ensure, refuseIf } from "../model/refusal";
import type { Participant } from "../model/staredown";
import type { Moment } from "../model/staredown-moments";
import { barToAnswering, barToTell, barToWords, demandOf } from "../model/staredown-talk";
import { yetToAccept } from "../model/staredown-questions";
import { announce, momentOf, participantOf, type SealedDraft } from "./draft";
import { enterPhase } from "./phases";

type Spoken = Omit<Extract<Moment, { kind: "line" }>, "kind">;

export function say(draft: SealedDraft, { who: id, line }: OrderOf<"say">): void {
  const who = participantOf(draft, id);
  ensure(line, "nothingSaid");
  refuseIf(barToWords(draft.staredown, who, "line"));
  draft.staredown.moments.push({ kind: "line", ...spoken(draft, who, line) });
}

export function tell(draft: SealedDraft, { who: id, manoeuvre }: OrderOf<"tell">): void {
  const who = participantOf(draft, id);
  refuseIf(barToTell(draft.staredown, who));
  who.tell = manoeuvre;
  who.tellLine = undefined;
}

export function demand(draft: SealedDraft, { who: id, words }: OrderOf<"demand">): void {
  const { staredown } = draft;
  const who = participantOf(draft, id);
  if (words === demandOf(staredown, who.side)) return;
  refuseIf(barToWords(staredown, who, "demand"));
  setDemand(draft, who.side, words);
  staredown.moments.push({ kind: "demand", ...spoken(draft, who, words) });
}

/** The demands of sides that nobody is on any longer go too. */
export function setDemand({ staredown }: SealedDraft, side: string, words: string): void {
  const sides = staredown.participants.map((who) => who.side);
  const others = staredown.demands.filter((other) => other.side !== side && sides.includes(other.side));
  staredown.demands = words ? [...others, { side, words }] : others;
}

/** New terms replace those on the table, and everyone is asked again. */
export function offer(draft: SealedDraft, { who: id, terms }: OrderOf<"offer">): void {
  const { staredown } = draft;
  const who = participantOf(draft, id);
  ensure(terms, "nothingSaid");
  if (staredown.offer?.by === id && staredown.offer.terms === terms) return;
  refuseIf(barToWords(staredown, who, "offer"));
  const moment = spoken(draft, who, terms);
  staredown.offer = { id: moment.id, by: id, terms, accepted: [] };
  staredown.moments.push({ kind: "offer", ...moment });
}

export function answerOffer(draft: SealedDraft, order: OrderOf<"answerOffer">): void {
  const { staredown } = draft;
  const who = participantOf(draft, order.who);
  const open = staredown.offer;
  ensure(open?.id === order.offer, "noOffer");
  refuseIf(barToAnswering(staredown, who, order.accept));
  if (order.accept) {
    open.accepted = [...new Set([...open.accepted, who.id])];
    return;
  }
  staredown.offer = null;
  staredown.moments.push({ kind: "refusal", ...spoken(draft, who, open.terms), withdrawn: who.id === open.by });
}

/** Ends it on the terms that everyone still in has accepted, if there are such. An offer goes with its maker. */
export function strikeDeal(draft: SealedDraft): void {
  const { staredown } = draft;
  if (!staredown.offer) return;
  const { by, terms } = staredown.offer;
  if (staredown.participants.find(({ id }) => id === by)?.out !== null) staredown.offer = null;
  else if (yetToAccept(staredown).length === 0) {
    enterPhase(draft, { kind: "ended", by: "deal", deal: { by, terms } });
    announce(draft, "ended");
  }
}

function spoken(draft: SealedDraft, who: Participant, words: string): Spoken {
  return { ...momentOf(draft, who), words, byGm: draft.context.actsForPlayer(who.uuid) };
}
