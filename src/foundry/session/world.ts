import type { Member } from "../../referee/model/card";
import { characterOf, type Figure } from "../../referee/model/figure";
import { purseOf } from "../../referee/model/purse";
import type { World } from "../../referee/model/world";
import type { Character } from "../../rules/character";
import { world as latest } from "../ports/world";
import { behindCurtain } from "./curtain";

/** The world as this user's screens show it: nobody is hurt or marked until the stage has told how. */
export const world: World = {
  ...latest,
  figure(uuid) {
    const figure = latest.figure(uuid);
    if (!figure) return null;
    const [before] = behindCurtain().flatMap(({ figures }) => figures.get(figure.actor) ?? []);
    // One actor can have several tokens.
    return before
      ? { ...before, uuid: figure.uuid, name: figure.name, img: figure.img, hidden: figure.hidden }
      : figure;
  },
};

/** Each once, in order, less those who no longer exist. */
export function figuresOf(uuids: Iterable<string | null | undefined>): Figure[] {
  return [...new Set(uuids)].flatMap((uuid) => world.figure(uuid ?? "") ?? []);
}

export function charactersOf(members: readonly Member[]): Character[] {
  return members.flatMap((member) => figureFor(member)?.stats ?? []).map(characterOf);
}

/** Their own Story Points, and those of the gadgets that their roll used. */
export function purseOfMember(member: Member): number {
  return purseOf(charactersOf([member])[0] ?? null, member.gadgets);
}

export function figureFor({ id, actor }: Member): Figure | null {
  return world.figure(id) ?? world.figure(actor);
}
