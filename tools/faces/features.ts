import { both, CREAM, dot, fill, GOLD, INK, inked, line, mirrored, type Part, RED, shade } from "./pen";

const open = (white: string, lid: string, pupil: number): string =>
  fill(white, CREAM) + dot(pupil, 60.4, 2.1) + line(lid, INK, 1.7);

const ALMOND = ["M49 60c3-3 9-3 12 1-3 3-9 3-12-1z", "M48 60c4-3 10-3 13 1"] as const;
const HOODED = ["M49 59h12c-1 5-11 5-12 0z", "M48 59h13"] as const;
const NARROW = ["M48 58l13 2c-2 4-11 4-13-2z", "M47.5 58 61 60"] as const;
const WIDE = ["M50 60.5c0-5.5 10-5.5 10 0 0 4.5-10 4.5-10 0z", "M49.5 60c1-5 10-5 11 0"] as const;

const SHAPES = [ALMOND, HOODED, NARROW, WIDE];

/** Each shape looks straight ahead, and then to one side. */
export const EYES: readonly string[] = SHAPES.flatMap(([white, lid]) => [
  both(open(white, lid, 55.5)),
  open(white, lid, 57.4) + mirrored(open(white, lid, 53)),
]);

/** All that shows of a face in shadow. */
export const GLINTS: readonly string[] = [
  both(fill("M48 59l12 2c-2 4-10 4-12-2z", CREAM)),
  both(fill("M48 60l12 1-1 3h-9z", CREAM)),
  both(fill("M48 61c3-4 9-4 12 1-3 2-9 2-12-1z", CREAM)),
];

/** The shadows that one lamp throws: from the side, from further round, and from overhead. */
export const LIGHTING: readonly string[] = [
  shade("M72 28c-3 14 4 22 3 36s-4 20-11 30h26V28z", 0.42),
  shade("M66 28c1 12-2 22-1 32l3 10-4 2 2 8-3 14h27V28z", 0.4),
  shade("M40 28h48v36c-8 3-16 3-21-1h-6c-5 4-13 4-21 1z", 0.3) + both(shade("M40 67l13 6 3 20H40z", 0.3)),
];

export const BROWS: readonly string[] = [
  both(line("M48 53l12 3", INK, 2.2)),
  both(line("M48 55c3-3 8-3 12-1", INK, 1.4)),
  both(line("M49 54.5h11", INK, 2.6)),
  both(line("M48 55.5l11-2.5", INK, 1.8)),
  line("M48 55l12 1m8-2 6-3 6 3", INK, 1.8),
  both(line("M47 54l5-1.5 9 4", INK, 1.6)),
];

export const NOSES: readonly string[] = [
  line("M65 62l2 8-4 1", INK, 1.3),
  line("M60 70c2 2 6 2 8 0", INK, 1.4),
  shade("M64 59l5 11-5 2-3-1 3-1z", 0.45),
  line("M60 67c-3 3 0 5 2 4 1 1 3 1 4 0 2 1 5-1 2-4", INK, 1.2),
  shade("M60 70h8l-4 3z", 0.6),
];

const lips = (colour: string): string =>
  fill("M57 78l5-3 2 1 2-1 5 3c-4 5-10 5-14 0z", colour) + line("M57 78h14", INK, 0.9);

export const MOUTHS: readonly string[] = [
  line("M58 78h12", INK, 1.7) + line("M62 81.5h4", "#0005"),
  line("M57 78c5 2 10 1 14-2", INK, 1.7),
  line("M58 79c3-3 9-3 12 0", INK, 1.7),
  inked("M56 76c5 2 11 2 16-1-2 8-13 8-16 1z", CREAM, 1.3),
  inked("M57 78l13-2 1 4H58z", CREAM, 1.3),
  lips("#0005"),
  lips("#0005"),
];

export const PAINTED_LIPS = [RED, "#6e1526", "#d8372d"].map(lips);

export const LASHES = both(line("M49 59.5l-3-2", INK, 1.5) + dot(43, 73, 2.2, CREAM));

export const BEARDS: readonly Part[] = [
  ({ hair }) => inked("M64 72c7-3 12 4 17 0-2 9-11 8-17 4-6 4-15 5-17-4 5 4 10-3 17 0z", hair, 1),
  ({ hair }) => inked("M64 72c7-2 12 2 13 8l-13-3-13 3c1-6 6-10 13-8z", hair, 1),
  ({ hair }) => inked("M64 73l10 3H54zM58 83h12l-6 13z", hair, 1),
  ({ hair }) =>
    inked("M44 62c3 8 6 12 10 12 6-3 14-3 20 0 4 0 7-4 10-12 4 22-6 36-20 39-14-3-24-17-20-39z", hair, 1.5) +
    line("M59 79h10", CREAM, 1.6),
  ({ hair }) => both(inked("M44 54h3c0 10 3 16 9 20l-4 9c-8-4-11-14-8-29z", hair, 1)),
  () => shade("M45 66c5 8 11 7 19 7s14 1 19-7c0 13-9 23-19 23S45 79 45 66z", 0.3),
];

const smoke = (x: number, y: number): string =>
  dot(x, y, 2, "#ff4b2b") + line(`M${x + 3} ${y - 5}c7-6-1-9 5-16`, CREAM, 1.4);

/** Spectacles and smokes, which show even on a face in shadow. */
export const PROPS: readonly Part[] = [
  ({ feature }) => both(line("M55 54a6.3 6.3 0 1 0 .01 0zm6.5 5.5H64M48.5 59l-4-1", feature, 1.4)),
  () => both(inked("M55 54a6.3 6.3 0 1 0 .01 0zm6.5 5.5H64", CREAM, 1.4)),
  () => line("M73 54a6.3 6.3 0 1 0 .01 0zM79 63c4 10 4 20 0 32", GOLD, 1.2),
  () => line("M68 79l17 4", CREAM, 2.2) + smoke(86, 83.3),
  () => line("M69 79l16 3", "#8a5a2e", 4.5) + smoke(87, 82.4),
  () => line("M68 79l13 8", "#65462f", 2.4) + inked("M80 82h9v7c0 6-9 6-9 0z", "#8a4a2c", 1) + smoke(84.5, 81.5),
];

/** The one thing by which a witness would describe them. */
export const MARKS: readonly Part[] = [
  ({ feature }) => both(line("M47 56h14v6c-2 5-12 5-14 0zm14 2h3", feature, 2)),
  () => both(inked("M46 56h18v2h-3c0 11-14 11-14 0z", INK, 1) + line("M51 62l4-4", CREAM, 1)),
  () => line("M44 64 84 50", INK, 1.8) + inked("M66 57l14-4c4 15-13 18-14 4z", INK, 1),
  () => line("M78 64l-5 13m1-10 5 2m-7 3 5 2", "#a5372f", 1.3),
  () => both(fill("M64 56c-7-4-16-4-22-2 0 14 14 16 22 10z") + fill("M49 59l11 2c-2 4-9 4-11-2z", CREAM)),
  ({ cloth }) =>
    inked("M43 68l21-3 21 3c0 14-11 26-21 35-10-9-21-21-21-35z", cloth, 1.5) +
    line("M52 76c7 4 17 4 24 0M57 86c4 3 10 3 14 0", "#0006", 1.2),
  () => both(line("M43 69a4 4 0 1 0 .01 0z", GOLD, 1.5)),
  () => line("M49 68l7 4", CREAM, 3.4),
  () => line("M51 67h.1m3 2h.1m2-2h.1m16 0h.1m2 2h.1m3-2h.1", "#0007", 1.4),
];
