import type { FaceKind } from "../base/face-files";
import { freeFaceFor, isStockFace, kindOf } from "../base/stock-faces";
import { updateTokensOf } from "../base/people";

/** By name. Actors that are created together are not in the world yet, so each would not see the others' faces. */
const justGiven = new Map<string, string>();

/** For a new actor of ours that has no art. It is stored as their art, so that their tokens wear it too. */
export function newFaceFor(name: string, kind: FaceKind): string {
  const worn = [...justGiven, ...game.actors.map((actor): [string, string] => [actor.name, actor.img ?? ""])];
  const face = freeFaceFor(name, kind, new Set(worn.filter(([wearer]) => wearer !== name).map(([, img]) => img)));
  justGiven.set(name, face);
  return face;
}

/** Each guard of a squad is a person, so a token that would have the face of one who is there already gets another. */
function varyFace(token: TokenDocument): void {
  const face = token.texture.src ?? "";
  if (token.actorLink || !isStockFace(face) || game.actors.get(token.actorId ?? "")?.img !== face) return;
  const taken = new Set<string>(token.parent?.tokens.map(({ texture }) => texture.src ?? ""));
  if (taken.has(face)) token.updateSource({ texture: { src: freeFaceFor(token.name, kindOf(face), taken) } });
}

/** By uuid, the stock faces that actors had when this user began to give them other art. */
const formerFaces = new Map<string, string>();

/** A stock face only stands in for art, so tokens that wear their actor's give it up when the actor does. */
export function keepFacesOnTokens(): void {
  Hooks.on("preCreateToken", varyFace);

  Hooks.on("preUpdateActor", (actor, changes) => {
    const [face, src] = [actor.img ?? "", changes.img];
    if (!src || src === face || !isStockFace(face)) return;
    formerFaces.set(actor.uuid, face);
    if (actor.isToken || actor.prototypeToken.texture.src !== face) return;
    foundry.utils.mergeObject(changes, { prototypeToken: { texture: { src } } }, { overwrite: false });
  });

  Hooks.on("updateActor", (actor) => {
    const face = formerFaces.get(actor.uuid);
    if (face === undefined || face === actor.img) return;
    formerFaces.delete(actor.uuid);
    updateTokensOf(actor, ({ texture }) => texture.src === face, { texture: { src: actor.img } });
  });
}
