import { exitOf, opensFire, type Reveal, type Threats } from "../../rules/staredown/actions";
import { mayHoldFire } from "../../rules/staredown/volley";
import type { Participant, PastTurn, Staredown } from "./staredown-record";

export function isRunning(staredown: Staredown): boolean {
  return staredown.phase.kind !== "ended";
}

/** Those who are in this turn. */
export function present(staredown: Staredown): Participant[] {
  return staredown.participants.filter(({ out, firstTurn }) => !out && firstTurn <= staredown.turn);
}

/** Those who are in this turn or waiting to enter on the next. */
export function stillIn(staredown: Staredown): Participant[] {
  return staredown.participants.filter(({ out }) => !out);
}

/** `person` is as the world gives it for that figure. */
export function isFigure(who: Pick<Participant, "uuid" | "person">, uuid: string, person = uuid): boolean {
  return who.uuid === uuid || who.person === person;
}

export function isSamePerson(one: Participant, other: Participant): boolean {
  return isFigure(one, other.uuid, other.person);
}

/** A joiner who was removed while waiting, or whose joining was stepped back over. */
export function neverCameIn({ firstTurn, out }: Participant): boolean {
  return out !== null && out.turn < firstTurn;
}

export function inStaredown(staredown: Staredown, uuid: string, person = uuid): boolean {
  return isRunning(staredown) && stillIn(staredown).some((who) => isFigure(who, uuid, person));
}

/** Those whom the GM can put back as they were: everyone who was removed, or broken by something other than a turn. */
export function returnable(staredown: Staredown): Participant[] {
  const { participants, restorePoints, phase } = staredown;
  const wentThisTurn = ({ id }: Participant): boolean => restorePoints.some(({ who }) => who.includes(id));
  const cameAgain = (who: Participant): boolean =>
    participants.slice(participants.indexOf(who) + 1).some((later) => isSamePerson(later, who) && !neverCameIn(later));
  return participants.filter((who) => {
    if (!who.out || cameAgain(who)) return false;
    if (phase.kind === "ended") return phase.by === "oneSide" && wentThisTurn(who);
    return wentThisTurn(who) || (who.out.how === "removed" && !neverCameIn(who));
  });
}

export function threatsOf({ phase }: Staredown): Threats {
  return "threats" in phase ? phase.threats : {};
}

/** Those who have a choice to make in this phase, locked or not. */
export function choosers(staredown: Staredown): Participant[] {
  const { phase } = staredown;
  if (phase.kind === "ended") return [];
  if (phase.kind === "threats") return present(staredown).filter(({ id }) => !phase.threats[id]);
  if (phase.kind === "actions") return present(staredown);
  return present(staredown).filter(({ id }) => mayHoldFire(id, revealOf(phase)));
}

/** A stored reveal as the rules take it. Only a volley that the GM called has no actions. */
export function revealOf({ threats, actions, leverage = [] }: Reveal): Reveal {
  return { threats, actions, leverage, called: Object.keys(actions).length === 0 };
}

export function awaited(staredown: Staredown): Participant[] {
  return choosers(staredown).filter(({ id }) => !staredown.locked[id]);
}

/** Whether someone yielded on this turn, or their Defence broke. */
export function surrenderedOn(turn: PastTurn, id: string): boolean {
  return turn.broken.includes(id) || exitOf(id, turn) === "yielded";
}

/** Those who set off the volley that is about to fall. Nobody did if the GM called it. */
export function attackersOf({ phase, participants }: Staredown): Participant[] {
  return phase.kind === "holdFire" ? participants.filter(({ id }) => opensFire(id, phase)) : [];
}

/** The first turn that can still be stepped back to. */
export function oldestTurn({ history, turn }: Staredown): number {
  return history[0]?.turn ?? turn;
}

/** Those who have yet to accept the offer that is on the table. */
export function yetToAccept(staredown: Staredown): Participant[] {
  const { offer } = staredown;
  return offer ? present(staredown).filter(({ id }) => id !== offer.by && !offer.accepted.includes(id)) : [];
}
