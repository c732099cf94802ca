import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import { Entrant } from "../../src/referee/model/staredown-commands";
import { TEMPERAMENTS } from "../../src/rules/staredown/sight";
import { DEFAULT_STAKES, STAKES, type Stakes } from "../../src/rules/staredown/stakes";
import { packagePath, ROOT, type Kind } from "../paths";
import { actorData, type ActorData } from "./actors";
import { idOf } from "./documents";
import { guestData } from "./guests";

export const SCENES_FOLDER = join(ROOT, "packs/scenes");
const SQUARE = 100;

const Squares = v.pipe(
  v.number(),
  v.transform((squares) => squares * SQUARE),
);
const Figure = v.strictObject({ actor: v.string(), at: v.strictTuple([Squares, Squares]) });
const Participant = v.strictObject({
  ...Figure.entries,
  side: v.string(),
  temperament: v.optional(v.nullable(v.picklist(TEMPERAMENTS)), null),
  hostage: v.optional(v.string()),
  ...v.pick(Entrant, ["demand", "leverage", "lines", "mayLeave"]).entries,
});
const SceneSource = v.strictObject({
  name: v.string(),
  size: v.strictTuple([Squares, Squares]),
  walls: v.array(v.strictTuple([Squares, Squares, Squares, Squares])),
  stakes: v.optional(v.picklist(STAKES), DEFAULT_STAKES),
  cast: v.array(Participant),
  bystanders: v.array(Figure),
});

export interface PlacedFigure {
  readonly key: string;
  readonly x: number;
  readonly y: number;
  readonly actor: ActorData;
  /** Only in the module, for a host system that cannot use `actor`. */
  readonly guest?: object;
}

export interface ReadyScene {
  readonly id: string;
  readonly floor: string;
  readonly stakes: Stakes;
  readonly scene: { readonly _id: string; readonly name: string; readonly [field: string]: unknown };
  readonly cast: readonly (PlacedFigure & Omit<v.InferOutput<typeof Participant>, "actor" | "at">)[];
  readonly bystanders: readonly PlacedFigure[];
}

export function readyScenes(kind: Kind): ReadyScene[] {
  return readdirSync(SCENES_FOLDER)
    .filter((file) => file.endsWith(".json"))
    .map((file) => readyScene(kind, basename(file, ".json")));
}

function readyScene(kind: Kind, id: string): ReadyScene {
  const parsed = v.safeParse(SceneSource, JSON.parse(readFileSync(join(SCENES_FOLDER, `${id}.json`), "utf8")));
  if (!parsed.success) throw new Error(`packs/scenes/${id}.json:\n${v.summarize(parsed.issues)}`);
  const {
    name,
    size: [width, height],
    walls,
    stakes,
    cast,
    bystanders,
  } = parsed.output;
  const place = (key: string, [x, y]: [number, number]): PlacedFigure => ({
    key,
    x,
    y,
    actor: actorData(kind, key),
    ...(kind === "module" && { guest: guestData(key) }),
  });
  return {
    id,
    floor: `${packagePath(kind)}/scenes/${id}.svg`,
    stakes,
    scene: {
      _id: idOf(`scene/${id}`),
      name,
      width,
      height,
      padding: 0,
      tokenVision: false,
      grid: { type: 1, size: SQUARE, distance: 1, units: "m" },
      walls: walls.map((c) => ({ c })),
    },
    cast: cast.map(({ actor, at, ...part }) => ({ ...part, ...place(actor, at) })),
    bystanders: bystanders.map(({ actor, at }) => place(actor, at)),
  };
}
