import { type Absence, ABSENCES, Editors } from "../../referee/model/editors";
import { INJURY_STATUSES } from "../../referee/model/vitals";
import { dataOf } from "../data/actors";
import { statusId } from "../data/status";
import { personOf } from "../base/people";

const ACTOR_KEYS = ["actorId", "actorLink", "delta"];
const WOUND_KEYS = ["system.attributes", "system.lethal", "system.stun"];
/** Another system may work out wounds and statuses from anything on its sheets. */
const HOST_SHEET: readonly Absence[] = ["injured", "marked"];

/** What a hook says was done to its document. An update gives the changes. */
export type Edit = "created" | "deleted" | object;

const editors = new Editors();

export function wasEditedByPlayer(uuid: string, absence: Absence): boolean | undefined {
  return editors.isPlayers(personOf(uuid), absence);
}

export function forgetEditors(): void {
  editors.forget();
}

/** Foundry stores no editor for a token or a combatant, and none for what is deleted, but tells each hook who it was. */
export function noteEditor(document: unknown, edit: Edit, userId: string): void {
  // A scene takes its tokens with it, and they get no hooks of their own.
  if (document instanceof Scene) return document.tokens.forEach((token) => noteEditor(token, edit, userId));
  const touched = touchedBy(document, edit);
  // Players move their tokens all the time.
  if (document instanceof TokenDocument && touched.length === 0) return;
  const person = personChangedBy(document);
  if (!person) return;
  if (game.users.get(userId)?.isGM) editors.noteGms(person, touched);
  else editors.notePlayers(person);
}

function touchedBy(document: unknown, edit: Edit): readonly Absence[] {
  const sets = (key: string): boolean => typeof edit === "object" && foundry.utils.hasProperty(edit, key);
  if (document instanceof Item) return isOurs(document.parent) ? [] : HOST_SHEET;
  if (document instanceof ActiveEffect) {
    if (document.statuses.size === 0) return ["injured"];
    const marks = INJURY_STATUSES.some((status) => document.statuses.has(statusId(status)));
    return marks && edit !== "deleted" ? ["marked"] : [];
  }
  if (document instanceof Combatant) {
    if (edit === "deleted") return ["offTracker"];
    return document.defeated && (edit === "created" || sets("defeated")) ? ["marked"] : [];
  }
  if (edit === "deleted") return ["deleted"];
  if (document instanceof TokenDocument) return ACTOR_KEYS.some(sets) ? ABSENCES : [];
  if (isOurs(document)) return WOUND_KEYS.some(sets) ? ["injured"] : [];
  return sets("system") ? HOST_SHEET : [];
}

function isOurs(actor: unknown): boolean {
  return actor instanceof Actor && Boolean(dataOf(actor));
}

function personChangedBy(document: unknown): string | null {
  if (document instanceof Item || document instanceof ActiveEffect) return personChangedBy(document.parent);
  if (document instanceof Actor) return (document.token ?? document).uuid;
  // A combatant that outlives its token is cleared away by Foundry, which is nobody's decision.
  if (document instanceof Combatant) return personChangedBy(document.tokenId ? document.token : document.actor);
  if (!(document instanceof TokenDocument)) return null;
  return document.actorLink ? `Actor.${document.actorId}` : document.uuid;
}
