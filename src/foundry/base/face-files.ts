// The build reads this too, to draw them.

/** A name does not say who has a beard or wears lipstick, so those faces are only ever chosen by hand. */
export const FACE_KINDS = ["anyone", "bearded", "painted", "beast"] as const;
export type FaceKind = (typeof FACE_KINDS)[number];

/** How many of each the build draws. Each is a prime, so that steps of any size come to them all. */
export const FACES: Readonly<Record<FaceKind, number>> = { anyone: 307, bearded: 31, painted: 31, beast: 17 };

export function faceFile(kind: FaceKind, number: number): string {
  return `icons/faces/${kind}-${number % FACES[kind]}.svg`;
}
