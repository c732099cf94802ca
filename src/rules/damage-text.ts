import { sum } from "./lists";

export const MAX_DAMAGE_LENGTH = 100;
const MAX_FORMULA_DICE = 100;
const MAX_NUMBER = 9999;

export type Harm = number | "lethal" | "stun";

export type Damage =
  | { readonly form: "rating"; readonly rating: number }
  | { readonly form: "strength"; readonly bonus: number }
  | { readonly form: "triple"; readonly entries: readonly [Harm, Harm, Harm] }
  | { readonly form: "wounds"; readonly d: number; readonly l: number }
  | { readonly form: "formula"; readonly formula: string };

/** Reads a weapon's damage as people write it. Null when it fits none of the forms. */
export function parseDamage(written: string): Damage | null {
  if (written.length > MAX_DAMAGE_LENGTH) return null;
  const text = written
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/[\p{Pd}−]/gu, "-");
  if (text.match(/\d+/g)?.some((digits) => Number(digits) > MAX_NUMBER)) return null;

  const [, before, bracketed] = /^([^()]+)\(([^()]+)\)$/.exec(text) ?? [];
  if (before && bracketed) return parseForm(before) && parseTriple(bracketed);
  return parseForm(text);
}

function parseForm(text: string): Damage | null {
  if (/^\d+$/.test(text)) return { form: "rating", rating: Number(text) };
  if (text === "l" || text === "lethal") return parseTriple("4/l/l");
  if (text === "s" || text === "stun") return parseTriple("s/s/s");
  return parseStrength(text) ?? parseTriple(text) ?? parseWounds(text) ?? parseFormula(text);
}

function parseStrength(text: string): Damage | null {
  const match = /^(?:str|strength)?([+-]\d+)?$/.exec(text);
  return match && text ? { form: "strength", bonus: Number(match[1] ?? 0) } : null;
}

function parseTriple(text: string): Damage | null {
  const [, low, middle, high] = /^(\d+|[ls])\/(\d+|[ls])\/(\d+|[ls])$/.exec(text) ?? [];
  if (!low || !middle || !high) return null;
  const harm = (entry: string): Harm => (entry === "l" ? "lethal" : entry === "s" ? "stun" : Number(entry));
  return { form: "triple", entries: [harm(low), harm(middle), harm(high)] };
}

function parseWounds(text: string): Damage | null {
  const match = /^(?:(\d+)d)?(?:(\d+)l)?$/.exec(text);
  return match && text ? { form: "wounds", d: Number(match[1] ?? 0), l: Number(match[2] ?? 0) } : null;
}

function parseFormula(text: string): Damage | null {
  if (!/^(?:\d*d)?\d+(?:[+-](?:\d*d)?\d+)*$/.test(text)) return null;
  const dice = [...text.matchAll(/(\d*)d(\d+)/g)].map(([, count, faces]) => ({
    count: Number(count || 1),
    faces: Number(faces),
  }));
  const count = sum(dice.map((term) => term.count));
  const rollable = count > 0 && count <= MAX_FORMULA_DICE && dice.every((term) => term.count && term.faces);
  return rollable ? { form: "formula", formula: text.replace(/(?<!\d)d/g, "1d") } : null;
}
