import { both, CREAM, dot, fill, GOLD, INK, inked, line, type Part, shade, SLATE } from "./pen";

/** The light behind someone, and the dark that it fades to, which also rings their token. */
export const LIGHTS = [
  ["#ff9a7a", "#a3202c"],
  ["#ffc48a", "#b8481a"],
  ["#ffe08a", "#a8700f"],
  ["#eef29a", "#727d18"],
  ["#c2ea98", "#37742b"],
  ["#a6ecc6", "#17724f"],
  ["#a2ecea", "#136a74"],
  ["#9fd4f5", "#1f5a96"],
  ["#aeb6f7", "#33368f"],
  ["#d8b6f7", "#5f2f94"],
  ["#f5b0ea", "#86257a"],
  ["#fbb3c2", "#962046"],
  ["#f1e4c4", "#7d6640"],
  ["#d3dce6", "#48566b"],
] as const;

export const BACKDROPS: readonly string[] = [
  shade("M0 27 128-3v7L0 34zm0 20 128-30v7L0 54zm0 20 128-30v7L0 74zm0 20 128-30v7L0 94zm0 20 128-30v7L0 114z", 0.12),
  shade("M0 0h128v6H0zm0 16h128v6H0zm0 16h128v6H0zm0 16h128v6H0zm0 16h128v6H0zm0 16h128v6H0zm0 16h128v6H0z", 0.12),
  shade("M0 128V62h9V48h11v22h8V56h10v30h52V64h8V42l5-8 5 8v30h8V56h12v72z", 0.22),
  shade("M64 64 0 20V0h12zl-20-64h20zl28-64h24zl64-40v22zl64 8v24zL0 90V66z", 0.12),
  line(
    "M22 22l-6 16m16 6-6 16M14 58 8 74m20-2-6 16m78-68-6 16m20 6-6 16m-6 10-6 16m22-12-6 16M44 6l-4 12",
    "#fff6",
    1.2,
  ),
  dot(64, 52, 41, "#fff5"),
];

export const SHOULDERS = [
  "M18 130c2-20 10-26 37-34V80h18v16c27 8 35 14 37 34z",
  "M8 130c2-22 10-28 44-37V80h24v13c34 9 42 15 44 37z",
  "M12 130c0-20 6-28 14-30l28-6V80h20v14l28 6c8 2 14 10 14 30z",
];

const LAPELS = both(line("M46 98l-5 11 8 2-2 5 8 12", SLATE, 2));
const SHIRT = fill("M52 94l12 6 12-6-7 36H59z", CREAM);

export const CLOTHES: readonly Part[] = [
  ({ cloth }) => SHIRT + fill("M64 100l4 4-2 4 3 22H59l3-22-2-4z", cloth) + LAPELS,
  ({ cloth }) => SHIRT + fill("M53 97l11 4 11-4v12l-11-4-11 4z", cloth) + dot(64, 114, 1.3) + dot(64, 121, 1.3),
  // A trench coat, with its collar up.
  () => fill("M30 130l4-24 30 8 30-8 4 24z", "#8f7d5a") + both(inked("M36 84l16 10 12 24-24-10z", "#c9b48c", 1.5)),
  ({ cloth }) =>
    inked("M70 102h13l3 28H73z", cloth, 1.5) +
    inked("M46 89c10 7 26 7 36 0l3 12c-12 9-30 9-42 0z", cloth, 1.5) +
    line("M73 114h10m-9 6h10", CREAM, 2),
  ({ cloth }) =>
    fill("M50 97h28l4 33H46z", cloth) + inked("M52 90c7 4 17 4 24 0v11c-7 4-17 4-24 0z", cloth, 1.2) + LAPELS,
  ({ skin }) => fill("M55 92h18l1 5-10 17-10-17z", skin) + both(inked("M53 92l8 16-11 1-6-11z", CREAM, 1)),
  // Shirtsleeves and braces, a fur collar, a cloak, a tunic and a striped jersey.
  ({ cloth }) =>
    inked("M22 130c1-20 10-27 31-34l11 7 11-7c21 7 30 14 31 34z", CREAM) +
    both(line("M43 102l3 28", cloth, 5) + line("M53 96l4 12 7-5v25", INK, 1.2)),
  () => both(inked("M52 90l-10-2-2 5-9 1 1 6-7 4 6 4-2 7 9 1 2 7 8-2 7 7 9-8c-8-8-12-18-12-30z", "#d8cdb4", 1.5)),
  ({ cloth }) =>
    both(inked("M52 93c-20 4-32 14-34 37h34l12-26z", cloth, 1.5) + line("M48 104 36 128", "#0005")) +
    dot(64, 104, 5.5) +
    dot(64, 104, 4, GOLD),
  ({ cloth }) => both(fill("M52 92l11 4v7l-11-4zM24 105l18-7 2 5-18 7z", cloth) + line("M55 111v.1m0 9v.1", GOLD, 4)),
  () => line("M40 105c16 3 32 3 48 0M29 115h70M25 125h78", CREAM, 4.5),
  ({ cloth }) =>
    both(line("M53 95 40 104l12 6 8 18", SLATE, 2.2)) + inked("M52 92l12 5 12-5-3 10-9 13-9-13z", cloth, 1),
];

export const CLOTHS = ["#a82c2a", "#a8702c", "#2b6647", "#34548a", "#573a78", "#6b7280", "#74263f", "#4a4654"];

export const SKINS = ["#f0d2b0", "#edc7a2", "#e2ae86", "#cf9763", "#b57a4c", "#96603c", "#7a4b31"];

/** Each colour of hair with its sheen. Most is black, as most of the picture is. */
export const HAIR_COLOURS = [
  [INK, "#7d8794"],
  [INK, "#7d8794"],
  [INK, CREAM],
  ["#4a2c1c", "#96683f"],
  ["#9c3f1c", "#e08a4a"],
  ["#d9b35c", "#fff0c2"],
  ["#c9c6c0", "#77747f"],
] as const;
