import { hashOf } from "../../rules/lists";
import type { Mind } from "../../rules/staredown/possible";
import { FACE_KINDS, faceFile, type FaceKind, FACES } from "./face-files";
import { packagePath } from "./package";

export function isStockFace(path: string): boolean {
  return path.startsWith(packagePath("icons/faces/"));
}

export function faceKindOf(mind: Mind): FaceKind {
  return mind === "animal" ? "beast" : "anyone";
}

export function kindOf(face: string): FaceKind {
  return FACE_KINDS.find((kind) => face.includes(`/${kind}-`)) ?? "anyone";
}

/** A name always gives the same face, and the same others after it. */
export function faceFor(name: string, kind: FaceKind, step = 0): string {
  const first = hashOf(name.normalize().trim().replace(/\s+/g, " ").toLowerCase());
  return packagePath(faceFile(kind, first + step));
}

/** The first for this name that nobody else has, for as long as any is left. */
export function freeFaceFor(name: string, kind: FaceKind, taken: ReadonlySet<string>): string {
  const faces = Array.from({ length: FACES[kind] }, (_, step) => faceFor(name, kind, step));
  return faces.find((face) => !taken.has(face)) ?? faceFor(name, kind);
}
