import { clamp, sum } from "../../rules/lists";
import { countedLines, recount } from "../../rules/staredown/wounds";
import { HURTS } from "../../rules/wounds";
import { absencesOf } from "../model/staredown-absences";
import { nerveUnder } from "../model/figure";
import type { Absence, Participant } from "../model/staredown";
import type { Noticed } from "../model/staredown-secrets";
import { secretOf, type StaredownDraft } from "./draft";
import { moveDefenceOf } from "./leaving";

/** Whether a card has hurt or healed someone since they were last looked at. Their sheet's journal says so. */
export function noticeCharges(draft: StaredownDraft, who: Participant): boolean {
  const [now, before] = [chargesTo(draft, who), secretOf(draft, who.id).noticed];
  const isByCard = now.charge !== "" && now.charge !== before.charge && now.dealt !== before.dealt;
  Object.assign(before, now);
  return isByCard;
}

/** Moves Defence by the wound level lines that have come or gone. What a player may have typed forces no surrender. */
export function noticeWounds(draft: StaredownDraft, who: Participant, isByCard: boolean): void {
  const isBinding = isByCard || !isPlayers(draft, who);
  // Whether someone who is out of the fight is still here is for the GM to say.
  const mayBreak = isBinding && !absencesNow(draft, who).includes("injured");
  if (recountWounds(draft, who, isBinding)) countWounds(draft, who, mayBreak);
}

/** For someone whom the GM brings in. However their token and sheet stand just now, that raises no question. */
export function takeAsFound(draft: StaredownDraft, who: Participant): void {
  recountWounds(draft, who, noticeCharges(draft, who) || !isPlayers(draft, who));
  countWounds(draft, who, false);
  excuse(draft, who);
}

export function excuse(draft: StaredownDraft, who: Participant): void {
  who.excused = absencesNow(draft, who);
}

export function absencesNow({ context, combat }: StaredownDraft, who: Participant): Absence[] {
  return absencesOf(context.world, combat, who, context.figure(who.uuid));
}

/** The next review takes all that is amiss as news, and an injury as a card's if cards have hurt them. */
export function forgetNoticed(draft: StaredownDraft, who: Participant): void {
  who.excused = [];
  Object.assign(secretOf(draft, who.id).noticed, { charge: "", dealt: 0 });
}

function isPlayers({ context }: StaredownDraft, who: Participant): boolean {
  return context.world.ownersOf(who.uuid).length > 0;
}

/** True if the sheet has changed. */
function recountWounds(draft: StaredownDraft, who: Participant, isBinding: boolean): boolean {
  const figure = draft.context.figure(who.uuid);
  const noticed = secretOf(draft, who.id).noticed;
  const onSheet = figure && nerveUnder(figure, draft.staredown.tuning).woundLines;
  if (onSheet === null || onSheet === noticed.wounds.onSheet) return false;
  noticed.wounds = recount(noticed.wounds, onSheet, !isBinding);
  return true;
}

function countWounds(draft: StaredownDraft, who: Participant, mayBreak: boolean): void {
  const { nerve, defence } = secretOf(draft, who.id);
  const lines = countedLines(
    secretOf(draft, who.id).noticed.wounds,
    mayBreak ? Infinity : nerve.woundLines + defence - 1,
  );
  moveDefenceOf(draft, who, nerve.woundLines - lines);
  nerve.woundLines = lines;
}

function chargesTo({ context }: StaredownDraft, { uuid }: Participant): Pick<Noticed, "charge" | "dealt"> {
  const { ledger = [], wounds = [] } = context.figure(uuid)?.stats?.vitals ?? {};
  const dealt = sum(wounds.flatMap((wound) => HURTS.map((key) => wound[key])));
  // A sheet's owner can write anything there, and a seal has only so much room.
  return { charge: (ledger.at(-1) ?? "").replace(/\W/g, "").slice(-24), dealt: clamp(dealt, 0, 9999) };
}
