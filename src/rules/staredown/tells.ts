import type { Weapon } from "../character";
import { hashOf } from "../lists";
import { type Manoeuvre, MANOEUVRES } from "./actions";
import { weaponKindOf } from "./arms";
import { STAKE_RULES, type Stakes } from "./stakes";

/** What the table sees of someone, which the words about them have to fit. */
const BEARINGS = ["ranged", "melee", "unarmed", "words", "animal"] as const;
export type Bearing = (typeof BEARINGS)[number];

interface Looks {
  readonly animal: boolean;
  readonly weapon: Weapon;
}

/** How many lines there are for each bearing and manoeuvre. */
const STOCK = 5;

export function bearingOf(who: Looks, stakes: Stakes): Bearing {
  const kind = weaponKindOf(who);
  if (kind === "animal") return kind;
  if (!STAKE_RULES[stakes].violent) return "words";
  if (kind === "unarmed") return kind;
  return who.weapon.ranged ? "ranged" : "melee";
}

/** The key of a tell's line of stage direction. It follows from public facts, so every screen finds the same one. */
export function tellKey(who: Looks & { readonly uuid: string }, tell: Manoeuvre, turn: number, stakes: Stakes): string {
  return keyOf(bearingOf(who, stakes), tell, (hashOf(who.uuid) + turn) % STOCK);
}

/** A temperament's own line for a tell, if it has any. Like the stock ones, it is picked by public facts. */
export function ownTellLine(lines: readonly string[], uuid: string, turn: number): string | undefined {
  return lines[(hashOf(uuid) + turn) % lines.length];
}

export function everyTellKey(): string[] {
  const indices = Array.from({ length: STOCK }, (_, index) => index);
  return BEARINGS.flatMap((bearing) => MANOEUVRES.flatMap((tell) => indices.map((at) => keyOf(bearing, tell, at))));
}

function keyOf(bearing: Bearing, tell: Manoeuvre, index: number): string {
  return `${bearing}.${tell}.${index + 1}`;
}
