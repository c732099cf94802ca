import { harmOf, ORDINARY_STEPS, type Strike, type WoundValues } from "../damage";
import { parseDamage } from "../damage-text";

/** A volley that takes less than this share of someone's hit points is no reason to fear it. */
const SCRATCH = 1 / 4;

/** What a volley's hit does to an actor of another game system. Null if the weapon's damage cannot be read. */
export function hostVolley(
  strike: Strike,
  multiplier: number,
  values: WoundValues,
): { readonly formula: string } | "lethal" | "stun" | null {
  const damage = parseDamage(strike.damage);
  if (!damage) return null;
  const harm = damage.form === "formula" ? damage.formula : harmOf(strike, ORDINARY_STEPS, 0, values);
  if (harm === "lethal" || harm === "stun") return harm;
  // A host would take a roll that fell below 0 for healing.
  const floored = String(harm).includes("-") ? `max(0, ${harm})` : `(${harm})`;
  return { formula: `${floored} * ${multiplier}` };
}

export function isScratch(damage: number, hitPoints: number): boolean {
  return damage < hitPoints * SCRATCH;
}
