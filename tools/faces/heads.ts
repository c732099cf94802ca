import { both, type Colours, CREAM, dot, fill, GOLD, INK, inked, line, moved, type Part, shade, SLATE } from "./pen";

const CROWN = "M45 50c0-25 38-25 38 0v14";

/** From the right cheek, round the chin, to the left. */
export const JAWS = [
  "c0 13-10 24-19 24S45 77 45 64",
  "c0 10-12 26-19 26S45 74 45 64",
  "c0 12-8 23-19 23S45 76 45 64",
  "l-2 12-11 13H58L47 76l-2-12",
  "c3 15-7 25-19 25S42 79 45 64",
  "c0 14-8 27-19 27S45 78 45 64",
].map((jaw) => `${CROWN}${jaw}z`);

export interface Hair {
  /** What hangs behind the head. */
  readonly back?: Part;
  readonly front: Part;
  /** No hat would sit on it. */
  readonly isTall?: boolean;
}

const hairOf =
  (path: string, strands = ""): Part =>
  ({ hair, sheen }: Colours) =>
    inked(path, hair) + (strands && line(strands, sheen, 1.4));

const PARTED = hairOf("M43 58c-8-42 50-42 42 0l-3-6c-8-1-15-6-18-13-3 7-10 12-18 13z", "M60 31c-5 3-9 8-11 14");
const SWEPT = hairOf(
  "M43 58c-6-20 0-32 16-32 18-4 32 6 26 32l-4-11c-8 0-19-2-26-8-4 2-7 5-8 10z",
  "M59 32c7 5 13 7 20 7",
);
const FRINGE = hairOf("M42 62c-8-48 52-48 44 0l-4-2v-9H46v9z", "M50 38c4-5 10-7 16-7");
const SLICK = hairOf("M43 57c-7-41 49-41 42 0l-4-7-4-10-13 3-13-3-4 10z", "M55 36l2-6m7 8v-9m9 7-2-6");

export const HAIR: readonly Hair[] = [
  { front: SWEPT },
  { front: SLICK },
  { front: hairOf("M42 60c-9-46 53-46 44 0l-5-12-4 4-4-7-6 7-3-8-7 8-2-7-8 6z", "M51 37c3-4 7-6 12-6") },
  { back: hairOf("M39 50c0-35 50-35 50 0l4 29-14 4H49l-14-4z"), front: FRINGE },
  { back: hairOf("M40 48c0-32 48-32 48 0l5 52-14-6H49l-14 6z", "M41 66l-2 25m48-25 2 25"), front: PARTED },
  {
    back: hairOf("M41 46c-9 12-2 18-9 27-4 9 3 17 15 15h34c12 2 19-6 15-15-7-9 0-15-9-27z", "M39 68c-4 6-3 12 2 15"),
    front: SWEPT,
  },
  {
    back: ({ hair, sheen }) =>
      both(line("M44 44c-7 10-9 26-8 44m11-34c-5 12-6 26-4 40", hair, 6) + line("M36 82v1m7 5v1", sheen, 5)),
    front: hairOf("M43 56c-8-40 50-40 42 0l-5-11c-10-4-22-4-32 0z", "M53 40l-1-8m8 6v-9m8 9v-9m7 11 1-8"),
  },
  { back: hairOf("M80 44c18 0 16 22 14 32s0 16 4 22c-14-2-17-14-16-28z", "M90 56c2 8-2 18 0 28"), front: SLICK },
  {
    back: hairOf("M40 50c-2-33 50-33 48 0l3 22-9 6H46l-9-6z"),
    front: hairOf("M42 70c-11-56 53-54 44-10l-5-8c-3-3-6-7-7-12-7 10-17 13-26 14z", "M69 32c-6 8-14 13-22 15"),
  },
  {
    isTall: true,
    back: hairOf(
      "M41 68a10 10 0 0 1-8-15 11 11 0 0 1 3-19 12 12 0 0 1 17-13 14 14 0 0 1 22 0 12 12 0 0 1 17 13 11 11 0 0 1 3 19 10 10 0 0 1-8 15z",
      "M41 37c0-5 3-8 7-9m9-3c3-4 8-5 12-3",
    ),
    front: ({ hair }) => fill("M43 54V38l10-10h22l10 10v16l-5-8a7 7 0 0 1-10-3 8 8 0 0 1-12 0 7 7 0 0 1-10 3z", hair),
  },
  { isTall: true, back: hairOf("M54 28c-8-22 28-22 20 0z", "M59 19c2-3 5-4 8-3"), front: PARTED },
  {
    isTall: true,
    front: hairOf(
      "M43 57c-5-12-3-20 2-25-3-12 14-18 28-14 16 4 17 20 12 39l-4-11-3-6c-10 4-20 4-28 0l-3 8z",
      "M51 31c2-7 12-9 20-6m-11 10c4-4 10-4 16-2",
    ),
  },
  {
    isTall: true,
    front: hairOf("M43 58l-8-14 6-1-6-13 11 2 1-13 9 7 7-13 6 12 11-8 1 13 12-2-6 14 6 2-8 14-5-13-7 2-8-6-9 6-8-2z"),
  },
];

export const BALD: Hair = { front: ({ hair }) => both(inked("M46 44c-6 2-6 10-3 15l4-3z", hair)) };

const BRIM_SHADOW = shade("M45 46h38v9c-12 3-26 3-38 0z", 0.35);
const tilted = (degrees: number, hat: string): string => BRIM_SHADOW + moved(`rotate(${degrees} 64 46)`, hat);

export const BRIMS: readonly Part[] = [
  // A fedora, a Homburg, a bowler and a top hat.
  ({ cloth }) =>
    tilted(
      -8,
      fill("M41 43l5-21c6-5 12 0 18 0s12-5 18 0l5 21c11 0 19 2 22 6-14 7-76 7-90 0 3-4 11-6 22-6z") +
        fill("M43 35h42l2 7H41z", cloth),
    ),
  () =>
    tilted(
      6,
      inked("M42 42l3-19c8-6 13-1 19-1s11-5 19 1l3 19c7 1 12 0 16-3-2 14-74 14-76 0 4 3 9 4 16 3z", "#d8cdb4") +
        fill("M43 35h42l1 7c-14 3-30 3-44 0z"),
    ),
  ({ cloth }) =>
    tilted(4, fill("M41 42c0-34 46-34 46 0l10-2c0 8-6 10-33 10s-33-2-33-10z") + fill("M42 37h44l1 5H41z", cloth)),
  ({ cloth }) =>
    tilted(-5, fill("M43 43 40 11c14-5 34-5 48 0l-3 32 14-2c-2 12-68 12-70 0z") + fill("M42 34h44l-1 8H43z", cloth)),
  // A wide hat with a plume, and a preacher's hat.
  ({ cloth }) =>
    tilted(
      -12,
      inked("M76 36c2-18 16-24 30-20-6 4-10 18-30 20z", cloth, 1.5) +
        fill("M43 40c0-26 42-26 42 0 14 1 26 4 30 9-20 6-82 6-102 0 4-5 16-8 30-9z") +
        line("M45 38h38", cloth, 3),
    ),
  () => tilted(0, fill("M42 43l2-19h40l2 19 24 2v5H18v-5z") + line("M46 40h36", "#b9b6b0", 2) + dot(64, 40, 3, GOLD)),
];

export const CAPS: readonly Part[] = [
  // A flat cap, a beret, a watch cap and a sailor's cap.
  ({ cloth }) =>
    tilted(
      5,
      inked("M35 41c-2-13 14-19 30-19s30 7 28 19l-7 6H42z", cloth) +
        line("M65 23 52 39m13-16 12 16", INK, 1) +
        fill("M38 47c14-8 38-8 52 0-12 7-40 7-52 0z"),
    ),
  ({ cloth }) => inked("M31 43c-3-18 42-29 58-12 5 6 1 12-4 14-14-4-28-3-42 2z", cloth) + line("M60 23l-1-6", INK, 3),
  ({ cloth }) =>
    inked("M43 42c-1-31 43-31 42 0z", cloth) +
    inked("M41 39c14-3 32-3 46 0v11c-14-3-32-3-46 0z", cloth) +
    line("M48 41v6m8-7v6m8-6v6m8-6v6m8-5v6", INK, 1),
  () =>
    tilted(
      -5,
      inked("M33 33c8-12 54-12 62 0l-9 10H42z", CREAM) +
        fill("M41 39h46v7c-4 10-42 10-46 0z") +
        line("M45 46h38", GOLD, 1.4) +
        dot(64, 35, 3.4, GOLD),
    ),
  // A headscarf, and a pilot's goggles.
  ({ cloth }) =>
    inked("M84 46l14 3-5 6 5 10-14-12zM42 53c-5-37 49-37 44 0-12-7-32-7-44 0z", cloth) +
    line("M52 40h.1M62 33h.1m2 9h.1M74 36h.1m4 9h.1", CREAM, 2.6),
  () =>
    inked("M41 72c-10-62 56-62 46 0l-5-2V50H46v20z", "#65462f") +
    line("M42 42h44", INK, 4) +
    both(inked("M47 41a7.5 6.5 0 1 0 15 0 7.5 6.5 0 1 0-15 0z", "#a9d3dc", 2.4) + line("M52 41l3-3", CREAM)),
];

/** These hide the hair altogether. */
export const WRAPS: readonly Hair[] = [
  {
    back: () => fill("M64 12c22 10 34 40 32 72l-12 18H44L32 84c-2-32 10-62 32-72z"),
    front: ({ cloth }) =>
      shade("M45 44h38v22c-4-8-10-12-19-14-9 2-15 6-19 14z", 0.4) +
      fill("M64 18c14 8 24 26 24 56-4-16-10-26-24-31-14 5-20 15-24 31 0-30 10-48 24-56z") +
      both(line("M64 42C50 47 42 58 40 76c3 10 12 18 24 24", cloth, 2.2)),
  },
  {
    front: ({ cloth }) =>
      inked("M42 58C26 14 102 14 86 58c-6-4-16-8-22-15-6 7-16 11-22 15z", cloth) +
      line("M64 43c5-7 11-11 17-12M44 48c8-4 16-14 24-22M43 39c5-2 9-7 13-12", INK, 1.2),
  },
  {
    back: ({ cloth }) => inked("M38 54c-2-42 54-42 52 0l3 32-12 18H47L35 86z", cloth),
    front: ({ cloth }) =>
      inked("M41 68c-9-58 55-58 46 0-3-12-10-21-23-24-13 3-20 12-23 24z", cloth) +
      line("M40 80c10 18 34 20 49 2M48 42c8-8 24-8 32 0", SLATE, 1.2),
  },
];
