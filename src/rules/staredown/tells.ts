import type { Weapon } from "../character";
import { hashOf } from "../lists";
import { type Manoeuvre, MANOEUVRES } from "./actions";
import { STAKE_RULES, type Stakes } from "./stakes";

/** What the table sees of someone, which the words about them have to fit. */
export const BEARINGS = ["ranged", "melee", "unarmed", "words", "animal"] as const;
export type Bearing = (typeof BEARINGS)[number];

interface Looks {
  readonly animal: boolean;
  readonly weapon: Pick<Weapon, "name" | "ranged">;
}

/** How many lines there are for each bearing and manoeuvre. */
const STOCK = 5;

export function bearingOf({ animal, weapon }: Looks, stakes: Stakes): Bearing {
  if (animal) return "animal";
  if (!STAKE_RULES[stakes].violent) return "words";
  if (weapon.ranged) return "ranged";
  return weapon.name ? "melee" : "unarmed";
}

/** The key of a tell's line of stage direction. It follows from public facts, so every screen finds the same one. */
export function tellKey(who: Looks & { readonly uuid: string }, tell: Manoeuvre, turn: number, stakes: Stakes): string {
  return keyOf(bearingOf(who, stakes), tell, (hashOf(who.uuid) + turn) % STOCK);
}

export function everyTellKey(): string[] {
  const indices = Array.from({ length: STOCK }, (_, index) => index);
  return BEARINGS.flatMap((bearing) => MANOEUVRES.flatMap((tell) => indices.map((at) => keyOf(bearing, tell, at))));
}

function keyOf(bearing: Bearing, tell: Manoeuvre, index: number): string {
  return `${bearing}.${tell}.${index + 1}`;
}
