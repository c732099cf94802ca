import * as v from "valibot";
import { BadEntry, readEntry } from "../../referee/model/entries";
import { Name } from "../../referee/model/schemas";
import { recordOf } from "../../rules/lists";
import { Recipe } from "../formula/evaluate";
import { reference } from "../formula/paths";
import { attempt, Problem } from "../formula/problem";
import { stepsIn } from "../formula/steps";
import { FORMULA_LENGTH, type Formulas, ROW_NAMES, type RowName, ROWS } from "./rows";

const Formula = v.pipe(v.string(), v.nonEmpty(), v.maxLength(FORMULA_LENGTH));
const Path = v.pipe(v.string(), v.regex(/^[^@\s]+$/, "Write a path with no @ before it"));

const Cases = v.pipe(
  v.array(v.strictObject({ when: v.optional(Formula), is: Formula })),
  v.nonEmpty(),
  v.check(
    (cases) => cases.every(({ when }, index) => (when === undefined) === (index === cases.length - 1)),
    "Every case but the last needs a `when`, and the last has none",
  ),
);
const Step = v.lazy((given) => (Array.isArray(given) ? Cases : Formula));
type Step = v.InferOutput<typeof Step>;

const WeaponKind = v.strictObject({
  when: Formula,
  equipped: v.optional(Formula, "1"),
  ranged: v.optional(Formula, "0"),
  imprecise: v.optional(Formula, "0"),
  damage: v.array(Formula),
  damageType: v.optional(v.array(Path), []),
  damageParts: v.optional(v.strictObject({ list: Path, damage: Formula, type: Path })),
  properties: v.optional(v.array(Path), []),
  names: v.optional(v.record(v.string(), Path), {}),
});
export type WeaponKind = v.InferOutput<typeof WeaponKind>;

/** docs/other-systems.md describes each field. */
const Entry = v.strictObject({
  system: v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/, "Give the id of a game system")),
  label: Name,
  steps: v.optional(v.record(v.pipe(v.string(), v.regex(/^[a-z]{2,}$/i, "Name a step in letters only")), Step), {}),
  rows: v.optional(v.strictObject(recordOf(ROW_NAMES, () => v.optional(Step))), {}),
  weapons: v.optional(v.array(WeaponKind), []),
  temporaryHitPoints: v.optional(Path),
  hitPointsLeft: v.optional(Step),
  hidesNames: v.optional(v.string()),
});

/** All that differs between host systems. */
export interface Preset extends Omit<v.InferOutput<typeof Entry>, "steps" | "rows" | "hitPointsLeft"> {
  readonly steps: ReadonlyMap<string, string>;
  /** As a profile can hold them. One that needs steps or cases is a path to its recipe. */
  readonly rows: Formulas;
  readonly hitPointsLeft?: string;
  readonly recipes: Partial<Record<RowName, Recipe>>;
}

/** It throws a BadEntry. A step may use only those above it, so that none can lead back to itself. */
export function readPreset(given: unknown): Preset {
  const entry = readEntry(Entry, given);
  const steps = new Map<string, string>();
  for (const [name, step] of Object.entries(entry.steps)) steps.set(name, formulaOf(step, `steps.${name}`, steps));

  const rows: Formulas = {};
  const recipes: Preset["recipes"] = {};
  for (const name of ROW_NAMES) {
    const step = entry.rows[name];
    if (step === undefined) continue;
    const isPlain = typeof step === "string" && isPlainValue(name, step);
    const formula = isPlain ? `'${step}'` : formulaOf(step, `rows.${name}`, steps);
    const standsAlone = typeof step === "string" && stepsIn(formula).length === 0;
    if (name === "hitPoints" && !standsAlone) throw new BadEntry("value", "rows.hitPoints", "Give the @path of a bar");
    rows[name] = standsAlone ? step : reference(`preset.${entry.system}.${name}`);
    recipes[name] = new Recipe(formula, steps);
  }

  for (const [index, { when, equipped, ranged, imprecise, damage, damageParts }] of entry.weapons.entries()) {
    for (const formula of [when, equipped, ranged, imprecise, ...damage, damageParts?.damage]) {
      if (formula) check(formula, `weapons.${index}`, steps);
    }
  }
  const hitPointsLeft = entry.hitPointsLeft && formulaOf(entry.hitPointsLeft, "hitPointsLeft", new Map());
  return { ...entry, hitPointsLeft, steps, rows, recipes };
}

/** Such as `yes` or `4/L/L`, whose letters are no step's name. */
function isPlainValue(row: RowName, text: string): boolean {
  return /^[\w/-]+$/.test(text) && !(attempt(() => ROWS[row].read(text, { system: {} })) instanceof Problem);
}

function formulaOf(step: Step, field: string, known: Preset["steps"]): string {
  if (typeof step === "string") return check(step, field, known);
  const cases = step.map(({ when, is }) => {
    const value = `(${check(is, field, known)})`;
    return when ? `(${check(when, field, known)}) ? ${value}` : value;
  });
  return cases.join(" : ");
}

function check(formula: string, field: string, known: Preset["steps"]): string {
  const named = attempt(() => stepsIn(formula));
  if (named instanceof Problem) throw new BadEntry("formula", field, formula);
  const stranger = named.find((name) => !known.has(name));
  if (stranger) throw new BadEntry("step", field, stranger);
  return formula;
}
