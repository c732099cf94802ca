import { isRunning, type Participant, stillIn } from "../model/staredown";
import { mayBePlayers } from "../model/staredown-absences";
import type { Context } from "../handling/context";
import { enlist, type StaredownDraft } from "./draft";
import { holdHostage } from "./hostages";
import { surrenderTheBroken, takeOut } from "./leaving";
import { noticeAbsences, noticeWounds, playersDoings } from "./noticing";

/**
 * Catches up with what was done to tokens, sheets and the tracker. Only the rules or a GM take someone out, so what a
 * player did is noted and no more. True if anything changed.
 */
export function review(draft: StaredownDraft): boolean {
  const { staredown, secrets } = draft;
  const state = (): string => JSON.stringify([staredown.participants, secrets]);
  const before = state();
  // Defences and targets have been shown, and the shots fall as they were shown.
  const isVolley = staredown.phase.kind === "holdFire";
  const gone: Participant[] = [];

  for (const who of stillIn(staredown)) {
    const byPlayer = playersDoings(draft, who);
    const moved = followPerson(draft, who, byPlayer.includes("deleted"));
    const isTakenOut = noticeAbsences(draft, who).some((absence) => !byPlayer.includes(absence));
    if (moved) enlist(draft, [who]);
    if (isTakenOut && !moved) gone.push(who);
    else if (!isVolley) noticeWounds(draft, who, byPlayer.includes("injured"));
    followHostage(draft, who);
  }
  takeOut(draft, gone, "removed");
  if (isRunning(staredown)) surrenderTheBroken(draft);
  return state() !== before;
}

/** True if their token has been deleted and another figure stands for them. */
export function followPerson({ context }: StaredownDraft, who: Participant, kept: boolean): boolean {
  const heir = figureFor(context, who.uuid, who.person, kept);
  if (!heir || heir === who.uuid) return false;
  who.uuid = heir;
  return true;
}

/** A deleted hostage is released, unless their own player did it or the shots are about to fall. */
function followHostage(draft: StaredownDraft, who: Participant): void {
  const { context, staredown } = draft;
  if (!who.hostage?.uuid) return;
  const kept = staredown.phase.kind === "holdFire" || mayBePlayers(context.world, who.heldPerson, "deleted");
  const heir = figureFor(context, who.hostage.uuid, who.heldPerson, kept);
  if (heir) who.hostage.uuid = heir;
  else if (!kept) holdHostage(draft, who, null);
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
