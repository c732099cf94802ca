import { clamp } from "../../rules/lists";
import { isOver } from "../../rules/staredown/actions";
import { ensure } from "../model/refusal";
import {
  isRunning,
  isSamePerson,
  type Participant,
  type PastTurn,
  returnable,
  stillIn,
  type RestorePoint,
} from "../model/staredown";
import { hasDoneDamage } from "../storage/round-queries";
import { announce, markSurrendered, secretOf, type StaredownDraft } from "./draft";
import { returnLeverage } from "./leverage";
import { forgetTells, openTurn } from "./phases";
import { putBack, readmit, resume } from "./put-back";
import { followPerson } from "./review";

/** Takes back the latest thing that happened: someone being taken out, a slip that ended it, or else a turn. */
export function stepBack(draft: StaredownDraft): void {
  const { staredown } = draft;
  const { phase, restorePoints } = staredown;
  const leaversOf = ({ who }: RestorePoint): Participant[] =>
    returnable(staredown).filter(({ id }) => who.includes(id));
  const last = restorePoints.at(-1);

  if (last && phase.kind === "ended" && phase.by === "oneSide") {
    if (last.who.length > 0) return putBack(draft, leaversOf(last));
    for (const who of staredown.participants) who.side = last.sides[who.id] ?? who.side;
    resume(draft, last);
    return announce(draft, "steppedBack");
  }
  const leavers = restorePoints
    .map((point) => leaversOf(point).filter((who) => isFit(draft, who)))
    .findLast(({ length }) => length > 0);
  if (leavers && isRunning(staredown)) putBack(draft, leavers);
  else takeBackTurn(draft);
}

/** If the staredown was ended in mid-turn, that turn begins again instead. */
function takeBackTurn(draft: StaredownDraft): void {
  const { staredown, context } = draft;
  const last = staredown.history.at(-1);
  const wasRunning = isRunning(staredown);
  const undone = wasRunning || last?.turn === staredown.turn ? last : undefined;
  ensure(undone ?? !wasRunning, "nothingToStepBack");
  const turn = undone?.turn ?? staredown.turn;
  if (undone) {
    withdrawCard(draft, undone);
    staredown.history.pop();
    staredown.restorePoints = [];
    staredown.lastRound = undone.roundBefore;
    rewind(draft, undone);
    returnLeverage(draft, undone);
  }
  for (const who of stillIn(staredown)) {
    ensure((context.records.staredownOf(who.uuid)?.staredown.id ?? staredown.id) === staredown.id, "inStaredown");
  }
  ensure(!isOver(stillIn(staredown)), "needsTwoSides");
  staredown.interruption = null;
  staredown.offer = null;
  forgetTells(draft);
  openTurn(draft, turn);
  announce(draft, "steppedBack");
}

/** Makes the cast and their Defences what they were as a turn began. */
function rewind(draft: StaredownDraft, undone: PastTurn): void {
  const { participants } = draft.staredown;
  const { turn } = undone;
  const wasIn = participants.filter(({ firstTurn, out }) => firstTurn <= turn && (!out || out.turn >= turn));
  for (const who of participants.filter(({ firstTurn }) => firstTurn > turn)) {
    if (who.out && who.out.how !== "removed") markSurrendered(draft, who, false);
    who.out = { how: "removed", turn };
  }

  for (const who of wasIn) {
    const secret = secretOf(draft, who.id);
    const before = secret.log.find(({ id }) => id === undone.id)?.before;
    const now = secret.unbroken ?? secret;
    // Wounds and adjustments since then have moved the ceiling, and they stand.
    if (before) now.defence = clamp(before.defence + now.ceiling - before.ceiling, 1, now.ceiling);
    if (!who.out) continue;
    const isHere = who.out.how !== "removed" ? exists(draft, who) : isFit(draft, who);
    if (isHere && !stillIn(draft.staredown).some((other) => isSamePerson(other, who))) readmit(draft, who);
    else who.out.turn = turn;
  }
}

/** Someone who was taken out and is still marked as out of the fight stays out, unless the GM puts them back. */
function isFit(draft: StaredownDraft, who: Participant): boolean {
  return exists(draft, who) && !draft.context.figure(who.uuid)?.defeated;
}

function exists(draft: StaredownDraft, who: Participant): boolean {
  followPerson(draft, who, false);
  return draft.context.figure(who.uuid) !== null;
}

/** Marks a turn's card as taken back. A volley's damage has to be undone first, or it could land twice. */
function withdrawCard({ context, combat }: StaredownDraft, { id, volley }: PastTurn): void {
  const { records } = context;
  const card = records.cardMadeFor(id);
  const isUnposted = records.pendingEffects().some((effect) => effect.kind === "order" && effect.id === id);
  if (volley) {
    ensure(!isUnposted && !(card && hasDoneDamage(card.body)), "damageStands");
    const wasHarmless = records.encounterOrEmpty(combat).kept?.some(({ harmlessVolley }) => harmlessVolley === id);
    ensure(card ?? wasHarmless, "volleyCardGone");
  }
  if (card ?? isUnposted) context.followUp({ kind: "takeBack", card: card?.id ?? id });
}
