import { parseDamage } from "../../rules/damage-text";

/** Why a row has no value. `kind` is also the key of a message. */
export class Problem extends Error {
  constructor(
    readonly kind: "path" | "notNumber" | "sum" | "range" | "damage" | "word",
    readonly text: string,
  ) {
    super(text);
  }
}

const FUNCTIONS = /floor|ceil|round|abs|min|max/g;
const INNERMOST_BRACKETS = /[a-z]*\([^()]*\)/;

/** Puts the actor's values in place of `@paths`. Foundry's own replacement turns a wrong path into 0. */
export function fillIn(formula: string, data: object): string {
  return formula.replace(/@(?:system\.)?([\w.]*)/g, (reference, path: string) => {
    const value: unknown = foundry.utils.getProperty(data, path);
    if (typeof value === "boolean") return value ? "1" : "0";
    if (typeof value === "number" || (typeof value === "string" && value.trim())) return String(value);
    throw new Problem(value === undefined ? "path" : "notNumber", reference);
  });
}

export function sumOf(text: string): number {
  // A player can write a profile and the GM's browser reads it. Roll.safeEval runs JavaScript, so it gets arithmetic only.
  const isArithmetic = /^(?!.*[*/][*/])[\d\s.,+*/()-]+$/.test(text.replace(FUNCTIONS, ""));
  try {
    // JavaScript would read "1--1" as a decrement, and "1,5" as 5.
    const total = isArithmetic && !/^[^m]*,/.test(text) && Roll.safeEval(text.replace(/[+-]/g, " $& "));
    if (typeof total === "number" && Number.isFinite(total)) return total;
  } catch {
    // It is reported below, like any other sum that cannot be read.
  }
  throw new Problem("sum", text);
}

/** Works out the brackets, which leaves damage as the rules read it: "1d8 + floor(-3 / 2)" is "1d8-2". */
export function damageOf(text: string): string {
  const form = parseDamage(text)?.form;
  // Another system's actor has no Strength of ours.
  if (form && form !== "strength") return text;
  const simpler = text
    .replace(INNERMOST_BRACKETS, (sum) => String(sumOf(sum)))
    .replace(/\s*([+-])\s*([+-])/, (_, first, second) => (first === second ? "+" : "-"));
  if (simpler !== text) return damageOf(simpler);
  const rating = /[a-z]/i.test(text) ? "" : String(Math.max(0, Math.floor(sumOf(text))));
  if (parseDamage(rating)) return rating;
  throw new Problem("damage", text);
}
