import { LIMITS } from "../../referee/model/limits";
import type { Weapon } from "../../rules/character";
import { best } from "../../rules/lists";
import { averageOf } from "../formula/amount";
import { averageDamage, damageFrom } from "../formula/damage";
import { Evaluation } from "../formula/evaluate";
import { membersOf, type Scope, valueAt, withNames } from "../formula/paths";
import { attempt } from "../formula/problem";
import type { Preset, WeaponKind } from "./preset-entry";
import { recipes } from "./presets";

/** As much of another system's actor as a preset reads. */
export interface HostActor {
  readonly type: string;
  readonly system: object;
  readonly items: Iterable<{ readonly id: string | null; readonly name: string }>;
}

/** Its damage is empty if it cannot be read. */
export interface HostWeapon extends Weapon {
  readonly id: string;
  readonly equipped: boolean;
  /** Each type of its damage in the host's own word, which may be empty, and how much it weighs against the others. */
  damageTypes(): ReadonlyMap<string, number>;
  readonly properties: readonly string[];
}

/** Damage that cannot be read ranks as an ordinary weapon's: above a fist, below a rifle. */
const MIDDLING_DAMAGE = 5;

export function scopeOf(actor: HostActor): Scope {
  return { system: actor.system, names: { actor, preset: recipes() } };
}

export function weaponsOf(actor: HostActor, preset: Preset): HostWeapon[] {
  const actorScope = { ...scopeOf(actor), steps: preset.steps };
  return [...actor.items].flatMap((item) => {
    const scope = withNames(actorScope, { item });
    const holds = (formula: string): boolean => attempt(() => new Evaluation(formula, scope).holds()) === true;
    const kind = preset.weapons.find(({ when }) => holds(when));
    if (!kind) return [];
    return {
      id: item.id ?? "",
      name: item.name.slice(0, LIMITS.nameLength),
      damage: weaponDamage(kind, scope),
      ranged: holds(kind.ranged),
      imprecise: holds(kind.imprecise),
      equipped: holds(kind.equipped),
      // Weapons are listed whenever an actor is read, and only a hit needs these.
      damageTypes: () => damageTypes(kind, scope),
      properties: wordsAt(kind.properties, scope),
    };
  });
}

/** The one that is equipped. Among several, or if none is, the one that hits hardest. */
export function usualWeapon(weapons: readonly HostWeapon[]): HostWeapon | undefined {
  const equipped = weapons.filter((weapon) => weapon.equipped);
  return best(equipped.length > 0 ? equipped : weapons, ({ damage }) => averageDamage(damage) ?? MIDDLING_DAMAGE);
}

function weaponDamage({ damage, names }: WeaponKind, itemScope: Scope): string {
  const named = Object.entries(names).map(([name, path]) => [name, valueAt(path, itemScope)]);
  const scope = withNames(itemScope, Object.fromEntries(named));
  for (const formula of damage) {
    const read = attempt(() => damageFrom(new Evaluation(formula, scope).amount(), formula));
    // A weapon that seems to do nothing more likely does something that we cannot see.
    if (typeof read === "string" && read !== "0") return read;
  }
  return "";
}

/** A type weighs what its parts do on average. A part that names none has the weapon's. */
function damageTypes({ damageType, damageParts }: WeaponKind, itemScope: Scope): Map<string, number> {
  const [usual = ""] = wordsAt(damageType, itemScope);
  const weights = new Map<string, number>();
  if (damageParts) {
    for (const part of membersOf(valueAt(damageParts.list, itemScope))) {
      const scope = withNames(itemScope, { part });
      const [type = usual] = wordsAt([damageParts.type], scope);
      const average = attempt(() => averageOf(new Evaluation(damageParts.damage, scope).amount()));
      if (typeof average === "number" && average > 0) weights.set(type, (weights.get(type) ?? 0) + average);
    }
  }
  return weights.size > 0 ? weights : new Map([[usual, 1]]);
}

function wordsAt(paths: readonly string[], scope: Scope): string[] {
  const found = paths.flatMap((path) => membersOf(valueAt(path, scope))).flatMap(membersOf);
  return found.filter((word) => typeof word === "string").filter(Boolean);
}
