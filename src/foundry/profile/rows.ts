import { LIMITS } from "../../referee/model/limits";
import { temperaments } from "../../referee/model/temperaments";
import { readNumber } from "../../rules/number-text";
import { MINDS } from "../../rules/staredown/possible";
import { written } from "../formula/amount";
import { damageOf } from "../formula/damage";
import { Evaluation } from "../formula/evaluate";
import { parse, tidy } from "../formula/parse";
import { type Scope, valueAt } from "../formula/paths";
import { Problem } from "../formula/problem";

export const FORMULA_LENGTH = 400;

/** One line of a profile. */
interface Row<Value> {
  /** What an average person has. */
  readonly average: Value;
  /** The words that the window offers in a list. */
  readonly words?: readonly string[];
  readonly read: (formula: string, scope: Scope) => Value;
}

function count(average: number): Row<number> {
  return {
    average,
    read(formula, scope) {
      const typed = readNumber(formula, { min: -Infinity, max: Infinity });
      const total = Math.max(0, Math.floor(typed.ok ? typed.value : new Evaluation(formula, scope).number()));
      if (total > LIMITS.number) throw new Problem("range", String(total));
      return total;
    },
  };
}

/** The word that was typed, or else what the formula comes to. */
function wordOf(formula: string, scope: Scope): string {
  const text = tidy(formula);
  const value = /^[\p{L} ]+$/u.test(text) ? text : new Evaluation(formula, scope).value();
  return typeof value === "string" ? value.toLowerCase() : written(value);
}

function choice<Word extends string>(words: readonly [Word, ...Word[]]): Row<Word> {
  return {
    average: words[0],
    words,
    read(formula, scope) {
      const given = wordOf(formula, scope);
      const word = words.find((one) => one === given);
      if (!word) throw new Problem("word", given);
      return word;
    },
  };
}

const toggle: Row<"no" | "yes"> = {
  ...choice(["no", "yes"]),
  read(formula, scope) {
    const word = wordOf(formula, scope);
    if (word === "yes" || word === "no") return word;
    return new Evaluation(formula, scope).holds() ? "yes" : "no";
  },
};

/** Other packages add to its words after this file has loaded. Theirs can hold a hyphen, which is no minus. */
const temperament: Row<string> = {
  average: "none",
  get words() {
    return ["none", ...temperaments()];
  },
  read(formula, scope) {
    const typed = tidy(formula).toLowerCase();
    return choice(["none", ...temperaments()]).read(/^[a-z][a-z\d-]*$/.test(typed) ? `'${typed}'` : formula, scope);
  },
};

/** Empty damage is asked for at the volley. */
const damage: Row<string> = { average: "", read: damageOf };

/** What a host with no way of its own to deal damage takes off each hit. Empty if nobody has said. */
const armour: Row<number | ""> = { ...count(0), average: "" };

/** The path of a bar, which is what Foundry calls a `value` with a `max`. Empty if there is none. */
const bar: Row<string> = {
  average: "",
  read(formula, scope) {
    const node = parse(`@${tidy(formula).replace(/^@/, "")}`);
    const path = node.type === "Path" ? node.path.replace(/^system\./, "").replace(/\.(?:value|max)$/, "") : "";
    const isNumber = (key: string): boolean => Number.isFinite(valueAt(`${path}.${key}`, { system: scope.system }));
    if (!isNumber("value") || !isNumber("max")) throw new Problem("bar", formula);
    return path;
  },
};

export const ROWS = {
  mentalStrength: count(10),
  cool: toggle,
  fearless: toggle,
  coward: toggle,
  leverage: count(0),
  woundLines: count(0),
  hitPoints: bar,
  armour,
  damage,
  ranged: toggle,
  imprecise: toggle,
  mind: choice(MINDS),
  temperament,
};

export type RowName = keyof typeof ROWS;

// Object.keys forgets which keys it was given.
export const ROW_NAMES = Object.keys(ROWS) as RowName[];

/** A profile as it is typed. A row that is blank or absent is left to the world's default or the preset. */
export type Formulas = Partial<Record<RowName, string>>;

export type Values = { [Name in RowName]: (typeof ROWS)[Name]["average"] };
