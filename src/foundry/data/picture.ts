import * as v from "valibot";
import type { Mind } from "../../rules/staredown/possible";
import { PACKAGE_ID } from "../base/package";
import { faceFor, faceKindOf } from "../base/stock-faces";
import { isDisguise } from "./disguise";
import { bareName, isNameHidden } from "./names";

export const CHOSEN_PICTURE: string = `flags.${PACKAGE_ID}.closeUp`;

/** `looks` is how they looked when it was chosen. It lapses with those, so that it cannot outlast a new disguise. */
const Chosen = v.object({ picture: v.string(), looks: v.string() });

const SILHOUETTE = /(^|\/)(mystery-man(-black)?\.svg|icons\/portraits\/stranger\.svg)$/;

/** A picture that is written into its own address is too large for a record, or means nothing to another browser. */
const NO_FILE = /^\s*(data|blob):/i;

/** The face that the table is shown. `name` is the one that the table knows them by. */
export function pictureOf(actor: Actor, token: TokenDocument | null, name: string, mind: Mind): string {
  const own = token && isInDisguise(token, actor) ? [] : [chosenFor(actor), actor.img];
  const pictures = token ? [chosenFor(token), ...own, token.texture.src] : own;
  return pictures.find((picture) => isArt(picture, actor)) ?? faceFor(name, faceKindOf(mind));
}

export function isInDisguise(token: TokenDocument, actor: Actor): boolean {
  return isNameHidden(token) || isDisguise(token, actor);
}

/** False for a blank, and for the silhouette that Foundry or a game system gives to everyone. */
export function isArt(path: string | null | undefined, actor: Actor): path is string {
  if (!path || NO_FILE.test(path) || SILHOUETTE.test(path)) return false;
  // It is asked as for a new actor of this kind, which has no art to give back.
  const usual = Actor.implementation.getDefaultArtwork({ ...actor._source, img: undefined, prototypeToken: undefined });
  return ["img", "texture.src"].every((key) => foundry.utils.getProperty(usual, key) !== path);
}

export function chosenFor(document: Actor | TokenDocument): string {
  const chosen: unknown = foundry.utils.getProperty(document, CHOSEN_PICTURE);
  return v.is(Chosen, chosen) && chosen.looks === looksOf(document) ? chosen.picture : "";
}

/** An empty picture takes the choice back. */
export async function choosePicture(document: Actor | TokenDocument, picture: string): Promise<void> {
  const changes: object = { [CHOSEN_PICTURE]: { picture, looks: looksOf(document) } };
  await document.update(changes);
}

function looksOf(document: Actor | TokenDocument): string {
  return document instanceof Actor ? (document.img ?? "") : `${bareName(document)} ${document.texture.src}`;
}
