import { sum } from "./lists";
import { plainText } from "./number-text";

export const MAX_DAMAGE_LENGTH = 100;
export const DAMAGE_LIMITS = { length: MAX_DAMAGE_LENGTH, dice: 100, number: 9999 } as const;

export type Harm = number | "lethal" | "stun";

export type Damage =
  | { readonly form: "rating"; readonly rating: number }
  | { readonly form: "strength"; readonly bonus: number }
  | { readonly form: "triple"; readonly entries: readonly [Harm, Harm, Harm] }
  | { readonly form: "wounds"; readonly d: number; readonly l: number }
  | { readonly form: "formula"; readonly formula: string };

export type DamageFault = "noForm" | "tooLong" | "tooLarge" | "tooManyDice";

export type DamageReading =
  { readonly ok: true; readonly damage: Damage } | { readonly ok: false; readonly fault: DamageFault };

/** Reads a weapon's damage as people write it and as stat blocks print it. */
export function readDamage(written: string): DamageReading {
  if (written.length > DAMAGE_LIMITS.length) return { ok: false, fault: "tooLong" };
  const text = plainText(written)
    .toLowerCase()
    .replace(/ |[.,;]$/g, "")
    .replace(/[⁄∕]/g, "/");
  if (hasNumberAbove(text, DAMAGE_LIMITS.number)) return { ok: false, fault: "tooLarge" };
  const damage = parseBrackets(text);
  if (!damage) return { ok: false, fault: "noForm" };
  const dice = damage.form === "formula" ? sum(diceIn(damage.formula).map(({ count }) => count)) : 0;
  return dice > DAMAGE_LIMITS.dice ? { ok: false, fault: "tooManyDice" } : { ok: true, damage };
}

/** Spaces do not count in damage, so "1 000" is a thousand. */
export function hasNumberAbove(written: string, most: number): boolean {
  const numbers = plainText(written).replaceAll(" ", "").match(/\d+/g) ?? [];
  return numbers.some((digits) => Number(digits) > most);
}

/** Null when it cannot be read. */
export function parseDamage(written: string): Damage | null {
  const reading = readDamage(written);
  return reading.ok ? reading.damage : null;
}

/** A fall or a fire has no Strength to add, so only some forms of damage will do for it. */
export function harmsByItself(written: string): boolean {
  const damage = parseDamage(written);
  return damage !== null && damage.form !== "strength";
}

/** Brackets may hold the whole, or a triple that spells out the form before it. */
function parseBrackets(text: string): Damage | null {
  const [, before, round, square] = /^([^([]*)(?:\((.+)\)|\[(.+)\])$/.exec(text) ?? [];
  const inside = round ?? square;
  if (!inside) return parseForm(text);
  return before ? parseForm(before) && parseTriple(inside) : parseBrackets(inside);
}

function parseForm(text: string): Damage | null {
  if (/^\d+$/.test(text)) return { form: "rating", rating: Number(text) };
  if (text === "l" || text === "lethal") return parseTriple("4/l/l");
  if (text === "s" || text === "stun") return parseTriple("s/s/s");
  return parseStrength(text) ?? parseTriple(text) ?? parseWounds(text) ?? parseFormula(text);
}

function parseStrength(text: string): Damage | null {
  const bonusFirst = /^([+-]?\d+)(?:to|\+)(?:str|strength)$/.exec(text) ?? /^([+-]\d+)(?:str|strength)$/.exec(text);
  const match = bonusFirst ?? /^(?:str\.?|strength)?([+-]\d+)?$/.exec(text);
  return match && text ? { form: "strength", bonus: Number(match[1] ?? 0) } : null;
}

function parseTriple(text: string): Damage | null {
  const initials = text.replaceAll("lethal", "l").replaceAll("stun", "s");
  const [, low, middle, high] = /^(\d+|[ls])\/(\d+|[ls])\/(\d+|[ls])$/.exec(initials) ?? [];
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
  const dice = diceIn(text);
  const rollable = dice.length > 0 && dice.every((term) => term.count && term.faces);
  return rollable ? { form: "formula", formula: text.replace(/(?<!\d)d/g, "1d") } : null;
}

function diceIn(formula: string): { count: number; faces: number }[] {
  return [...formula.matchAll(/(\d*)d(\d+)/g)].map(([, count, faces]) => ({
    count: Number(count || 1),
    faces: Number(faces),
  }));
}
