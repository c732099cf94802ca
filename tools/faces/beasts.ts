import { both, CREAM, dot, fill, INK, line, SLATE } from "./pen";

export const PELTS = [
  fill("M14 130l9-26-7 1 12-19-10-2 12-14-6-3 10-17c6-22 54-22 60 0l10 17-6 3 12 14-10 2 12 19-7-1 9 26z"),
  fill("M12 130c2-20 10-32 20-40-8-16-6-62 32-62s40 46 32 62c10 8 18 20 20 40z"),
];

/** Pointed, round, horned and drooping. */
export const EARS = [
  both(fill("M34 56 31 14l26 20z") + fill("M37 26l11 10-9 8z", SLATE)),
  both(dot(38, 34, 12) + dot(38, 34, 6, SLATE)),
  both(fill("M44 44C24 42 18 28 24 12c4 14 12 19 26 20z", CREAM) + fill("M36 50 16 52l18 12z")),
  both(fill("M48 31C26 28 14 48 18 76c12 0 18-14 22-28z") + line("M40 38c-8 6-12 16-14 28", SLATE, 2)),
];

export const BEAST_EYES = ["#ffc53d", "#ff5a3c", "#b6f06a"].map((colour) =>
  both(fill("M42 55l16 7c-6 5-14 2-16-7z", colour) + line("M51 58v5", INK, 1.6)),
);

export const MUZZLES = [
  fill("M60 66h8l9 22-6 12H57l-6-12z", "#77747f") +
    fill("M57 80h14l-2 6-5 3-5-3zM54 92h20l-4 8H58z") +
    both(fill("M55 92h5l-2 9z", CREAM)),
  fill("M48 84c0-22 32-22 32 0 0 16-32 16-32 0z", "#8f7d5a") +
    fill("M56 74h16l-8 8z") +
    both(line("M64 81c0 6-6 7-11 5", INK, 2) + fill("M54 87l5 1-2 9z", CREAM)),
];
