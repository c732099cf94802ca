import type { Figure } from "../../referee/model/figure";
import { CharacterData, dataOf } from "../data/actors";
import { figuresOf } from "../session/world";

/** The players' characters. One who stands on this scene as an unlinked token plays with that token's points. */
export function party(): Figure[] {
  const tokens = game.scenes.current?.tokens.contents ?? [];
  const uuids = game.actors.contents.flatMap((actor) => {
    if (!(dataOf(actor) instanceof CharacterData && actor.hasPlayerOwner)) return [];
    const own = tokens.filter(({ actorId }) => actorId === actor.id);
    const inPlay = own.length === 0 ? [actor] : own.map((token) => (token.actorLink ? actor : token));
    return inPlay.map(({ uuid }) => uuid);
  });
  return figuresOf([...new Set(uuids)]).filter(({ hidden }) => game.user.isGM || !hidden);
}
