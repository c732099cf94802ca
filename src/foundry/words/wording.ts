import type { Portrait } from "../../referee/model/staredown";
import { type WeaponKind, weaponKindOf } from "../../rules/staredown/arms";
import { STAKE_RULES, type Stakes } from "../../rules/staredown/stakes";
import { type Blanks, t } from "../base/i18n";

/** What a staredown is fought with, which its words, pictures and sounds must fit. */
export type Wording = "shots" | "blows" | "words";

/** A participant, or how it ended for one. */
type Armed = Pick<Portrait, "weapon" | "animal"> | { readonly weaponKind: WeaponKind | null };

/** Of one person for what they do themselves, and of the whole cast for the rest. One gun makes it a gunfight. */
export function wordingOf(stakes: Stakes, people: readonly Armed[]): Wording {
  if (!STAKE_RULES[stakes].violent) return "words";
  const kinds = people.map((who) => ("weaponKind" in who ? who.weaponKind : weaponKindOf(who)));
  return kinds.some((kind) => kind === "firearm" || kind === "ranged") ? "shots" : "blows";
}

/** As `t`, but a string that would not fit this wording has another in its place, under `Wording`. */
export function worded(wording: Wording, key: string, data?: Blanks): string {
  const fitted = `Wording.${wording}.${key}`;
  return t(game.i18n.has(`STAREDOWN.${fitted}`) ? fitted : key, data);
}
