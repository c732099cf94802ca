import type { Refusal } from "../../referee/model/refusal";
import type { Participant, Portrait, Staredown } from "../../referee/model/staredown";
import { isFigure, stillIn } from "../../referee/model/staredown-questions";
import { refusalText } from "../base/notify";
import { personOf } from "../base/people";
import { findFigure, type Who } from "../hotbar/who";

/** How the API names a participant. */
export function identify({
  uuid,
  name,
  side,
}: Pick<Portrait, "uuid" | "name" | "side">): Pick<Portrait, "uuid" | "name" | "side"> {
  return { uuid, name, side };
}

export function uuidIn(cast: readonly Pick<Portrait, "id" | "uuid">[], id: string | undefined): string | null {
  return cast.find((who) => who.id === id)?.uuid ?? null;
}

export function participantIn(staredown: Staredown, who: Who): Participant | undefined {
  const uuid = uuidOf(who);
  const isThem = (one: Participant): boolean => isFigure(one, uuid, personOf(uuid));
  return stillIn(staredown).find(isThem) ?? staredown.participants.findLast(isThem);
}

export function uuidOf(who: Who | undefined): string {
  return findFigure(who) ?? refuse("unknownFigure");
}

export function refuse(code: Refusal): never {
  throw Object.assign(new Error(refusalText(code)), { code });
}
