import { isRunning, type Participant, stillIn } from "../model/staredown";
import type { Context } from "../handling/context";
import { enlist, type StaredownDraft } from "./draft";
import { surrenderTheBroken, takeOut } from "./leaving";
import { absencesNow, noticeCharges, noticeWounds } from "./noticing";

/**
 * Catches up with what was done to tokens, sheets and the tracker. It takes out only someone whom a card has put out of
 * the fight. Of any other absence the GM's panel asks. True if anything changed.
 */
export function review(draft: StaredownDraft): boolean {
  const { staredown, secrets } = draft;
  const state = (): string => JSON.stringify([staredown.participants, secrets]);
  const before = state();
  // Defences and targets have been shown, and the shots fall as they were shown.
  const isVolley = staredown.phase.kind === "holdFire";
  const gone: Participant[] = [];

  for (const who of stillIn(staredown)) {
    if (followPerson(draft, who, true) && who.uuid !== who.person) enlist(draft, [who]);
    const isByCard = noticeCharges(draft, who);
    const absences = absencesNow(draft, who);
    who.excused = who.excused.filter((absence) => absences.includes(absence));
    if (isByCard && absences.includes("injured") && !who.excused.includes("injured")) gone.push(who);
    else if (!isVolley) noticeWounds(draft, who, isByCard);
    followHostage(draft, who);
    followPictures(draft, who);
  }
  takeOut(draft, gone, "removed");
  if (isRunning(staredown)) surrenderTheBroken(draft);
  return state() !== before;
}

/** True if another figure stands for them now: their token has been deleted, or they had none and have been given one. */
export function followPerson({ context, staredown }: StaredownDraft, who: Participant, kept: boolean): boolean {
  const { world } = context;
  // A token can be linked to its actor, or unlinked, at any time.
  if (context.figure(who.uuid)) who.person = world.personOf(who.uuid);
  const scenes = staredown.participants.map(({ uuid }) => world.sceneOf(uuid));
  const isActor = who.uuid === who.person && world.sceneOf(who.uuid) === null;
  const newToken = isActor && world.tokensOf(who.person).find((token) => scenes.includes(world.sceneOf(token)));
  const heir = newToken || figureFor(context, who.uuid, who.person, kept);
  if (!heir || heir === who.uuid) return false;
  who.uuid = heir;
  return true;
}

/** It is in mid-scene that a GM sees that a close-up wants mending. */
function followPictures({ context, staredown }: StaredownDraft, who: Participant): void {
  const isOnMap = (uuid: string): boolean => context.world.sceneOf(uuid) !== null;
  const hasMap = staredown.participants.some(({ uuid }) => isOnMap(uuid));
  for (const shown of [who, who.hostage]) {
    // An actor that stands in for a deleted token has none of that token's disguise.
    if (!shown?.uuid || (hasMap && !isOnMap(shown.uuid))) continue;
    const figure = context.figure(shown.uuid);
    if (figure && !figure.hidden && figure.name === shown.name) shown.img = figure.img;
  }
}

function followHostage({ context }: StaredownDraft, who: Participant): void {
  const { hostage } = who;
  if (!hostage?.uuid) return;
  if (context.figure(hostage.uuid)) who.heldPerson = context.world.personOf(hostage.uuid);
  else hostage.uuid = figureFor(context, hostage.uuid, who.heldPerson, true) ?? hostage.uuid;
}

/**
 * For a deleted token, another of that person's on the same scene, or else their actor. Someone with no token left
 * anywhere has no figure, unless they are `kept`.
 */
function figureFor(context: Context, uuid: string, person: string, kept: boolean): string | null {
  const { world } = context;
  if (context.figure(uuid)) return uuid;
  const tokens = world.tokensOf(person);
  const heir = tokens.find((token) => world.sceneOf(token) === world.sceneOf(uuid)) ?? person;
  return (tokens.length > 0 || kept) && context.figure(heir) ? heir : null;
}
