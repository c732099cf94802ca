import { parseDamage } from "../../rules/damage-text";
import { type Amount, averageOf, written } from "./amount";
import { Evaluation } from "./evaluate";
import { tidy } from "./parse";
import type { Scope } from "./paths";
import { attempt, Problem } from "./problem";

/** Works a formula out to damage as the rules read it: "1d8 + floor(-3 / 2)" is "1d8-2". */
export function damageOf(formula: string, scope: Scope): string {
  const text = tidy(formula);
  if (isOurDamage(text)) return text;
  if (/^[\p{L} ]+$/u.test(text)) throw new Problem("damage", formula);
  const evaluation = new Evaluation(withoutAverage(text), scope);
  const value = evaluation.value();
  return typeof value === "string" && isOurDamage(value) ? value : damageFrom(evaluation.amount(), formula);
}

export function damageFrom(amount: Amount, formula: string): string {
  const damage = written(amount);
  if (!parseDamage(damage)) throw new Problem("damage", formula);
  return damage;
}

/** What plain dice or a number come to on average. Null for any other damage. */
export function averageDamage(damage: string): number | null {
  const read = parseDamage(damage);
  if (read?.form === "rating") return read.rating;
  return read?.form === "formula" ? averageOf(new Evaluation(read.formula, { system: {} }).amount()) : null;
}

/** The game's own forms, such as 4/L/L. Another system's actor has no Strength of ours, and dice are worked out. */
function isOurDamage(text: string): boolean {
  const form = parseDamage(text)?.form;
  return form === "triple" || form === "wounds";
}

/** A stat block prints "7 (2d6)". The first number is dropped only if it is the average, so "2(3)" stays a doubt. */
function withoutAverage(text: string): string {
  const [, average, dice = ""] = /^(\d+) ?\((.*d.*)\)$/i.exec(text) ?? [];
  const actual = average && attempt(() => averageDamage(dice));
  return typeof actual === "number" && Math.floor(actual) === Number(average) ? dice : text;
}
