import { clamp, sum } from "../../rules/lists";
import { countedLines, recount } from "../../rules/staredown/wounds";
import { HURTS } from "../../rules/wounds";
import { type Absence, ABSENCES } from "../model/editors";
import { absencesOf, mayBePlayers } from "../model/staredown-absences";
import { nerveUnder } from "../model/figure";
import { type Participant, stillIn } from "../model/staredown";
import type { Noticed } from "../model/staredown-secrets";
import { secretOf, type StaredownDraft } from "./draft";
import { moveDefenceOf } from "./leaving";

/** Format 1 kept none of this. It is worked out as a staredown is opened, so that it alone causes no write. */
export function fillIn(draft: StaredownDraft): void {
  const { world } = draft.context;
  for (const who of stillIn(draft.staredown)) {
    noticedOf(draft, who);
    who.person ||= world.personOf(who.uuid);
    if (who.hostage?.uuid) who.heldPerson ||= world.personOf(who.hostage.uuid);
  }
}

/** The absences that would be a player's doing, and not a GM's or a card's, if they were new. */
export function playersDoings(draft: StaredownDraft, who: Participant): Absence[] {
  const [now, before] = [chargesTo(draft, who), noticedOf(draft, who)];
  const isByCard = now.charge !== "" && now.charge !== before.charge && now.dealt !== before.dealt;
  const person = draft.context.figure(who.uuid) ? who.uuid : who.person;
  const byPlayer = ABSENCES.filter((absence) => mayBePlayers(draft.context.world, person, absence));
  return isByCard ? byPlayer.filter((absence) => absence !== "injured") : byPlayer;
}

/** Notes how someone's token, sheet and combatant stand, and gives what is new to suggest that they are out. */
export function noticeAbsences(draft: StaredownDraft, who: Participant): Absence[] {
  const { context, combat } = draft;
  const noticed = noticedOf(draft, who);
  const before = noticed.absences;
  noticed.absences = absencesOf(context.world, combat, who, context.figure(who.uuid));
  Object.assign(noticed, chargesTo(draft, who));
  // The other absences only follow from a deletion.
  const causes = noticed.absences.includes("deleted") ? (["deleted"] as const) : noticed.absences;
  return causes.filter((absence) => !before.includes(absence));
}

/** Moves Defence by the wound level lines that have come or gone. A player's own edit forces no surrender. */
export function noticeWounds(draft: StaredownDraft, who: Participant, byPlayer: boolean): void {
  if (recountWounds(draft, who, byPlayer)) countWounds(draft, who, !byPlayer);
}

/** For someone whom the GM brings in. However their token and sheet stand just now, that does not take them out. */
export function takeAsFound(draft: StaredownDraft, who: Participant): void {
  recountWounds(draft, who, playersDoings(draft, who).includes("injured"));
  countWounds(draft, who, false);
  noticeAbsences(draft, who);
}

/** The next review takes an injury that puts someone out of the fight as news, and as a card's if cards have hurt them. */
export function forgetInjury(draft: StaredownDraft, who: Participant): void {
  const noticed = noticedOf(draft, who);
  noticed.absences = noticed.absences.filter((absence) => absence !== "injured");
  noticed.charge = "";
  noticed.dealt = 0;
}

/** True if the sheet has changed. */
function recountWounds(draft: StaredownDraft, who: Participant, byPlayer: boolean): boolean {
  const figure = draft.context.figure(who.uuid);
  const noticed = noticedOf(draft, who);
  const onSheet = figure && nerveUnder(figure, draft.staredown.tuning).woundLines;
  if (onSheet === null || onSheet === noticed.wounds.onSheet) return false;
  noticed.wounds = recount(noticed.wounds, onSheet, byPlayer);
  return true;
}

function countWounds(draft: StaredownDraft, who: Participant, mayBreak: boolean): void {
  const { nerve, defence } = secretOf(draft, who.id);
  const lines = countedLines(noticedOf(draft, who).wounds, mayBreak ? Infinity : nerve.woundLines + defence - 1);
  moveDefenceOf(draft, who, nerve.woundLines - lines);
  nerve.woundLines = lines;
}

function noticedOf(draft: StaredownDraft, who: Participant): Noticed {
  const secret = secretOf(draft, who.id);
  const { woundLines } = secret.nerve;
  const wounds = { onSheet: woundLines, binding: woundLines };
  return (secret.noticed ??= { wounds, ...chargesTo(draft, who), absences: [] });
}

function chargesTo({ context }: StaredownDraft, { uuid }: Participant): Pick<Noticed, "charge" | "dealt"> {
  const { ledger = [], wounds = [] } = context.figure(uuid)?.stats?.vitals ?? {};
  const dealt = sum(wounds.flatMap((wound) => HURTS.map((key) => wound[key])));
  // A sheet's owner can write anything there, and a seal has only so much room.
  return { charge: (ledger.at(-1) ?? "").replace(/\W/g, "").slice(-24), dealt: clamp(dealt, 0, 9999) };
}
