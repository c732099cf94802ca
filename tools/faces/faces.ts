import { createHash } from "node:crypto";
import { FACE_KINDS, FACES, faceFile, type FaceKind } from "../../src/foundry/base/face-files";
import type { Files } from "../files";
import { BEAST_EYES, EARS, MUZZLES, PELTS } from "./beasts";
import { BEARDS, BROWS, EYES, GLINTS, LASHES, LIGHTING, MARKS, MOUTHS, NOSES, PAINTED_LIPS, PROPS } from "./features";
import { BALD, BRIMS, CAPS, type Hair, HAIR, JAWS, WRAPS } from "./heads";
import { both, type Colours, CREAM, fill, INK, inked, mirrored, moved } from "./pen";
import { BACKDROPS, CLOTHES, CLOTHS, HAIR_COLOURS, LIGHTS, SHOULDERS, SKINS } from "./setting";

/** Picks one for the part of that name. A face always picks the same. */
type Pick = <Option>(part: string, options: readonly Option[]) => Option;

/** The faces of characters who have no art. They are files, since that is what Foundry draws a token from. */
export function faceFiles(): Files {
  const faces = FACE_KINDS.flatMap((kind) =>
    Array.from({ length: FACES[kind] }, (_, number) => [faceFile(kind, number), Buffer.from(drawFace(kind, number))]),
  );
  return Object.fromEntries(faces);
}

function drawFace(kind: FaceKind, number: number): string {
  const pick: Pick = (part, options) => {
    const option =
      options[createHash("sha256").update(`${kind} ${number} ${part}`).digest().readUInt32BE() % options.length];
    if (option === undefined) throw new Error(`There is no ${part} to pick.`);
    return option;
  };
  // "Guard 1" and "Guard 2" get neighbouring numbers, which are lit far apart in colour.
  const [light, dark] = LIGHTS[(number * 5) % LIGHTS.length] ?? LIGHTS[0];
  const sitter = kind === "beast" ? beast(pick) : person(kind, pick);
  const picture = fill("M0 0h128v128H0z", "url(#light)") + pick("backdrop", BACKDROPS) + sitter;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 128 128">`,
    `<radialGradient id="light" cy=".42" r=".62"><stop offset=".3" stop-color="${light}"/><stop offset="1" stop-color="${dark}"/></radialGradient>`,
    `<clipPath id="frame"><circle cx="64" cy="64" r="62"/></clipPath>`,
    `<g clip-path="url(#frame)" fill="${INK}" stroke-linecap="round" stroke-linejoin="round">`,
    pick("side", [true, false]) ? mirrored(picture) : picture,
    `</g><circle cx="64" cy="64" r="62" fill="none" stroke="${dark}" stroke-width="4"/></svg>\n`,
  ].join("");
}

function beast(pick: Pick): string {
  return pick("pelt", PELTS) + pick("ears", EARS) + pick("eyes", BEAST_EYES) + pick("muzzle", MUZZLES);
}

function person(kind: FaceKind, pick: Pick): string {
  const isInShadow = kind === "anyone" && pick("shadow", [true, false, false, false, false]);
  const [hair, sheen] = isInShadow ? HAIR_COLOURS[0] : pick("hair colour", HAIR_COLOURS);
  const skin = isInShadow ? INK : pick("skin", SKINS);
  const colours: Colours = { skin, hair, sheen, feature: isInShadow ? CREAM : INK, cloth: pick("cloth", CLOTHS) };

  const cut = pick("hair", cutsFor(kind, isInShadow));
  const takesHat = !cut.isTall && !WRAPS.includes(cut) && (isInShadow || pick("hatted", [true, true, false]));
  // It is a brim that puts a face in shadow.
  const hats = isInShadow ? BRIMS : [...BRIMS, ...CAPS];
  const hat = takesHat ? pick("hat", hats)({ ...colours, cloth: pick("hat cloth", CLOTHS) }) : "";
  const marks = isInShadow ? PROPS : [...PROPS, ...MARKS];
  const jaw = pick("jaw", JAWS);
  const head = [
    both(inked("M46 57c-7-4-6 11 0 12z", skin)),
    inked(jaw, skin, 2.6),
    isInShadow ? pick("eyes", GLINTS) : litFace(kind, jaw, colours, pick),
    !WRAPS.includes(cut) && pick("marked", [true, true, false]) ? pick("mark", marks)(colours) : "",
    // A hat presses down whatever hair is under it.
    hat ? `<g clip-path="url(#brim)">${cut.front(colours)}</g>` : cut.front(colours),
    hat,
  ];

  // The head turns about the eyes, so that they stay where a close-up looks for them.
  const tilt = pick("tilt", [-6, -3, 0, 0, 3, 6]);
  const width = pick("width", [1.04, 1.1, 1.16, 1.24]);
  const pose = `translate(64 60) rotate(${tilt}) scale(${width} 1.1) translate(-64 -60)`;
  const back = cut.back?.(colours) ?? "";
  return [
    hat && `<clipPath id="brim"><path d="M0 42h128v86H0z"/></clipPath>`,
    moved(pose, hat ? `<g clip-path="url(#brim)">${back}</g>` : back),
    fill(pick("shoulders", SHOULDERS)),
    pick("clothes", CLOTHES)(colours),
    moved(pose, head.join("")),
  ].join("");
}

function cutsFor(kind: FaceKind, isInShadow: boolean): readonly Hair[] {
  if (kind === "bearded") return [...HAIR.slice(0, 3), BALD, BALD];
  return isInShadow ? HAIR.filter(({ isTall, back }) => !isTall && !back) : [...HAIR, ...HAIR, ...WRAPS];
}

function litFace(kind: FaceKind, jaw: string, colours: Colours, pick: Pick): string {
  return [
    `<clipPath id="face"><path d="${jaw}"/></clipPath><g clip-path="url(#face)">${pick("lighting", LIGHTING)}</g>`,
    pick("eyes", EYES),
    pick("brows", BROWS),
    pick("nose", NOSES),
    kind === "painted" ? pick("mouth", PAINTED_LIPS) + LASHES : pick("mouth", MOUTHS),
    kind === "bearded" ? pick("beard", BEARDS)(colours) : "",
  ].join("");
}
