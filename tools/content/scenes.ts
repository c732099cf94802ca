import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import { Entrant } from "../../src/referee/model/staredown-commands";
import { ACTIONS } from "../../src/rules/staredown/actions";
import { TEMPERAMENTS } from "../../src/rules/staredown/sight";
import { DEFAULT_STAKES, STAKES, type Stakes } from "../../src/rules/staredown/stakes";
import { packagePath, ROOT, type Kind } from "../paths";
import { actorData, type ActorData } from "./actors";
import { idOf, lookUp } from "./documents";
import { guestData } from "./guests";
import { type SceneTexts, textsOf } from "./texts";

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
  ...v.pick(Entrant, ["mayLeave"]).entries,
});
const SceneSource = v.strictObject({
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

type Speech = Pick<Entrant, "demand" | "leverage" | "lines">;

export interface ReadyScene {
  readonly id: string;
  readonly floor: string;
  readonly stakes: Stakes;
  readonly scene: { readonly _id: string; readonly name: string; readonly [field: string]: unknown };
  readonly cast: readonly (PlacedFigure & Omit<v.InferOutput<typeof Participant>, "actor" | "at"> & Speech)[];
  readonly bystanders: readonly PlacedFigure[];
}

export function readyScenes(kind: Kind, language = "en"): ReadyScene[] {
  return readdirSync(SCENES_FOLDER)
    .filter((file) => file.endsWith(".json"))
    .map((file) => readyScene(kind, basename(file, ".json"), language));
}

function readyScene(kind: Kind, id: string, language: string): ReadyScene {
  const parsed = v.safeParse(SceneSource, JSON.parse(readFileSync(join(SCENES_FOLDER, `${id}.json`), "utf8")));
  if (!parsed.success) throw new Error(`packs/scenes/${id}.json:\n${v.summarize(parsed.issues)}`);
  const {
    size: [width, height],
    walls,
    stakes,
    cast,
    bystanders,
  } = parsed.output;
  const texts = lookUp(textsOf(language).CONTENT.Scene, id);
  const place = (key: string, [x, y]: [number, number]): PlacedFigure => ({
    key,
    x,
    y,
    actor: actorData(kind, key, language),
    ...(kind === "module" && { guest: guestData(key, language) }),
  });
  return {
    id,
    floor: `${packagePath(kind)}/scenes/${id}.svg`,
    stakes,
    scene: {
      _id: idOf(`scene/${id}`),
      name: texts.name,
      width,
      height,
      padding: 0,
      tokenVision: false,
      grid: { type: 1, size: SQUARE, distance: 1, units: "m" },
      walls: walls.map((c) => ({ c })),
    },
    cast: cast.map(({ actor, at, side, ...part }, index) => {
      const { name, demand } = lookUp(texts.side, side);
      const speaksForSide = cast.findIndex((other) => other.side === side) === index;
      return { ...part, side: name, ...(speaksForSide && { demand }), ...speechOf(actor, texts), ...place(actor, at) };
    }),
    bystanders: bystanders.map(({ actor, at }) => place(actor, at)),
  };
}

function speechOf(actor: string, { leverage, lines }: SceneTexts): Speech {
  const [held, said] = [leverage?.[actor], lines?.[actor]];
  const written = ([key, line]: [string, string]): string =>
    ACTIONS.some((one) => one === key) ? `${key}: ${line}` : line;
  return { ...(held && { leverage: [held] }), ...(said && { lines: Object.entries(said).map(written) }) };
}
