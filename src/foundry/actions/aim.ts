import type { Figure } from "../../referee/model/figure";
import { uuidOf, figureDocument } from "../base/documents";
import { wallBetween } from "../ports/map";
import { figuresOf } from "../session/world";

function uuidsOf(tokens: Iterable<Token>): string[] {
  return [...tokens].map((token) => token.document.uuid);
}

export function selected(): string[] {
  return uuidsOf(canvas.ready ? (canvas.tokens?.controlled ?? []) : []);
}

/** These figures, and the tokens that this user has selected or targeted. */
export function pointedAt(...uuids: string[]): string[] {
  return [...new Set([...uuids, ...selected(), ...uuidsOf(game.user.targets)])];
}

/** A selected token leads the others that are selected with it. Those who have surrendered are in no group. */
export function groupOf(uuid: string): Figure[] {
  const [leader, ...others] = figuresOf(selected().includes(uuid) ? [uuid, ...selected()] : [uuid]);
  if (!leader) return [];
  return [leader, ...others.filter(({ surrendered }) => !surrendered && !leader.surrendered)];
}

export function targeted(): Figure[] {
  return figuresOf(uuidsOf(game.user.targets)).filter(({ hidden }) => game.user.isGM || !hidden);
}

export function hasMap(): boolean {
  return Boolean(game.scenes.current?.tokens.size);
}

/** Foundry shows a user the actors in their directory, and names each player's character in its list of players. */
function isKnown(actor: Actor): boolean {
  return actor.visible || game.users.some(({ isGM, character }) => !isGM && character?.id === actor.id);
}

/** Whom this user could pick without targeting: those in the encounter, and on the map or else known to them. */
export function inSight(): Figure[] {
  const scene = game.scenes.current;
  const eyes = canvas.ready || game.user.isGM ? [] : (scene?.tokens.filter((token) => token.isOwner) ?? []);
  const fighting = game.combat?.turns.map(uuidOf) ?? [];
  const isSeen = ({ id, uuid }: TokenDocument): boolean => {
    if (canvas.ready) return canvas.tokens?.get(id ?? "")?.visible === true;
    // Without a canvas Foundry works out no vision, so the scene's walls have to say.
    if (game.user.isGM || !scene?.tokenVision) return true;
    return eyes.some((own) => !wallBetween(own.uuid, uuid, "sight"));
  };
  const around = scene && hasMap() ? scene.tokens.filter(isSeen) : game.actors.filter(isKnown).map(figureDocument);
  return figuresOf([...fighting, ...around.map(({ uuid }) => uuid)]).filter(({ hidden }) => !hidden);
}
