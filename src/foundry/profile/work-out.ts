import type { Figure } from "../../referee/model/figure";
import type { Weapon } from "../../rules/character";
import { NERVE_TRAITS } from "../../rules/staredown/defence";
import { attempt, Problem } from "../formula/problem";
import type { Preset } from "./preset-entry";
import { type HostActor, scopeOf } from "./weapons";
import { type Formulas, ROW_NAMES, type RowName, ROWS, type Values } from "./rows";

/** What a staredown needs to know of an actor, whatever its game system. */
export type Profile = Pick<Figure, "mind" | "nerve" | "weapon" | "temperament">;

export interface Worked {
  readonly values: Values;
  /** Such a row has an average person's value. */
  readonly problems: Partial<Record<RowName, Problem>>;
}

/** What fills an actor's blank rows. A world's default takes the preset's place, and may leave hit points and armour to it. */
export function inheritedRows(preset: Preset, worldDefault: Formulas): Formulas {
  const { hitPoints = "", armour = "" } = preset.rows;
  return Object.keys(worldDefault).length > 0 ? { hitPoints, armour, ...worldDefault } : preset.rows;
}

/** Works out each row from the actor's own formula, or else the inherited one, or else the weapon in hand. */
export function workOut(actor: HostActor, own: Formulas, inherited: Formulas, weapon?: Weapon): Worked {
  const inHand: Partial<Values> = weapon
    ? { damage: weapon.damage, ranged: weapon.ranged ? "yes" : "no", imprecise: weapon.imprecise ? "yes" : "no" }
    : {};
  const problems: Worked["problems"] = {};
  const entries = ROW_NAMES.map((name) => {
    const { read, average } = ROWS[name];
    const formula = own[name]?.trim() || inherited[name];
    if (!formula) return [name, inHand[name] ?? average];
    const value = attempt(() => read(formula, scopeOf(actor)));
    if (!(value instanceof Problem)) return [name, value];
    problems[name] = value;
    return [name, average];
  });
  return { values: Object.fromEntries(entries), problems };
}

export function profileFrom(values: Values, weaponName = ""): Profile {
  const { mentalStrength, woundLines, damage, mind, temperament } = values;
  const traits = NERVE_TRAITS.filter((trait) => values[trait] === "yes");
  return {
    mind,
    nerve: { mentalStrength, traits, traitModifier: 0, woundLines },
    weapon: { name: weaponName, damage, ranged: values.ranged === "yes", imprecise: values.imprecise === "yes" },
    temperament: temperament === "none" ? null : temperament,
  };
}
