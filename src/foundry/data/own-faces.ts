import type { FaceKind } from "../base/face-files";
import { freeFaceFor, isStockFace, kindOf } from "../base/stock-faces";
import { passOnToTokens } from "../base/people";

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

/** A stock face only stands in for art, so tokens that wear their actor's give it up when the actor does. */
export function keepFacesOnTokens(): void {
  Hooks.on("preCreateToken", varyFace);
  passOnToTokens("img", "texture.src", ({ img }) => isStockFace(img ?? ""));
}
