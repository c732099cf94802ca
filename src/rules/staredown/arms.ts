import type { Weapon } from "../character";

/** "ranged" and "melee" are all the weapons that are not known to be a firearm or a blade. */
export const WEAPON_KINDS = ["firearm", "ranged", "blade", "melee", "unarmed", "animal"] as const;
export type WeaponKind = (typeof WEAPON_KINDS)[number];

const FIREARMS =
  /(?:gun|pistol|revolver|rifle|carbine|musket|blunderbuss|arquebus|derringer|flintlock|shooter|pepperbox|magnum|automatic|gauge|\dmm|\bsmg|\buzi|\bcolt|\bglock|\bluger|\bberetta|\bwinchester|\bwebley|\bmauser|\bwalther|\bsawn-off|\bsawed-off)s?\b|(?:^|\s)\.\d\d/i;
const NO_POWDER = /bow\b|blowgun|\b(?:ray|stun|dart|laser|spear|harpoon|water) ?(?:gun|pistol|rifle)/i;
const BLADES =
  /(?:sword|blade|knife|knives|dagger|rapier|sabre|saber|scimitar|cutlass|katana|machete|razor|stiletto|dirk|bayonet|axe|hatchet|cleaver|scalpel|falchion|kukri|sickle|scythe|glaive|\bshiv)s?\b/i;
const BARE_HANDS = /^(?:unarmed|bare hands?|fists?|punch|kick|brawl)\b/i;

/** What someone threatens with, as far as its name tells. It picks words, pictures and sounds, and changes no result. */
export function weaponKindOf({ weapon, animal }: { readonly weapon: Weapon; readonly animal: boolean }): WeaponKind {
  const { name, ranged } = weapon;
  if (animal) return "animal";
  if (ranged) return FIREARMS.test(name) && !NO_POWDER.test(name) ? "firearm" : "ranged";
  if (name === "" || BARE_HANDS.test(name)) return "unarmed";
  return BLADES.test(name) ? "blade" : "melee";
}
