import { isOver } from "../../rules/staredown/actions";
import { LIMITS } from "../model/limits";
import { ensure } from "../model/refusal";
import {
  isRunning,
  isSamePerson,
  type Participant,
  present,
  returnable,
  stillIn,
  type RestorePoint,
} from "../model/staredown";
import { announce, enlist, markSurrendered, secretOf, type StaredownDraft } from "./draft";
import { canHold, holdersOf, holdHostage } from "./hostages";
import { absencesNow, takeAsFound } from "./noticing";
import { enterPhase, openTurn, reopenThreats } from "./phases";
import { followPerson } from "./review";

/** Returns people to the turn that is being played. If it can be as it was before they went, it is. */
export function putBack(draft: StaredownDraft, people: readonly Participant[]): void {
  const { staredown } = draft;
  ensure(people.length > 0, "cannotPutBack");
  const point = staredown.restorePoints.findLast(({ who }) => people.some(({ id }) => who.includes(id)));
  for (const who of people) {
    ensure(returnable(staredown).includes(who), "cannotPutBack");
    readmit(draft, who);
    // A mark may be a slip, but wounds have to be undone or healed first, or the turn would wait for someone who is down.
    ensure(!absencesNow(draft, who).includes("injured"), "defeated");
  }
  resume(draft, point);
  announce(draft, "putBack", people);
}

/** Someone who was out is in again, with their Defence, modifier, side and hostage. The turn is left to the caller. */
export function readmit(draft: StaredownDraft, who: Participant): void {
  const { staredown, context } = draft;
  followPerson(draft, who, true);
  context.need(who.uuid);
  ensure(!stillIn(staredown).some((other) => isSamePerson(other, who)), "twice");
  ensure((context.records.staredownOf(who.uuid)?.staredown.id ?? staredown.id) === staredown.id, "inStaredown");
  ensure(stillIn(staredown).length < LIMITS.participants, "tooMany");
  for (const holder of holdersOf(draft, who.uuid)) holdHostage(draft, holder, null);
  const held = who.hostage?.uuid;
  if (held && !canHold(draft, who.uuid, held)) holdHostage(draft, who, null);

  const secret = secretOf(draft, who.id);
  if (secret.unbroken) {
    const { woundLines, ...standing } = secret.unbroken;
    Object.assign(secret, standing, { unbroken: null });
    secret.nerve.woundLines = woundLines;
  }
  secret.defence = Math.max(1, secret.defence);
  who.out = null;
  takeAsFound(draft, who);
  markSurrendered(draft, who, false);
  enlist(draft, [who]);
}

/** Takes the turn up again where `point` left it, or failing that from the threats. */
export function resume(draft: StaredownDraft, point: RestorePoint | undefined): void {
  const { staredown } = draft;
  const isOut = (id: string): boolean => !stillIn(staredown).some((who) => who.id === id);
  staredown.restorePoints = staredown.restorePoints.filter(({ who }) => who.some(isOut));
  const cast = present(staredown).map(({ id }) => id);
  const isAsItWas = point && Object.keys(point.sides).sort().join() === cast.sort().join();
  const isVolley = staredown.phase.kind === "holdFire";
  ensure(isVolley || point?.phase.kind === "holdFire" || !isOver(stillIn(staredown)), "needsTwoSides");
  if (isAsItWas && (!isVolley || point.phase.kind === "holdFire")) return enterPhase(draft, point.phase);
  ensure(!isVolley, "volleyBegun");
  if (isRunning(staredown)) reopenThreats(draft, () => true);
  else openTurn(draft, staredown.turn);
}
