import { dataOf } from "../data/actors";
import { t } from "../base/i18n";
import { actorOf } from "../base/documents";
import { records } from "../session/session";
import type { Fields } from "../ui/memory";
import { armouryOf, chooseWeapon, hostRows, readActor } from "../profile/actor";
import { storedProfile } from "../profile/stored";

const PREFIX = "hostWeapon:";

/** The view model of the "host/weapon" partial. */
export interface WeaponPicker {
  readonly name: string;
  readonly label: string;
  readonly options: readonly { readonly id: string; readonly text: string; readonly selected: boolean }[];
  /** Where the damage comes from, when that is not the weapon. */
  readonly note: string;
}

/** For the owner of another system's actor, until it enters a staredown. */
export function weaponPicker(uuid: string, name: string): WeaponPicker | null {
  const actor = actorOf(uuid);
  if (!actor?.isOwner || dataOf(actor) || records().staredownOf(uuid)) return null;
  const { weapons, inHand } = armouryOf(actor);
  const { damage } = readActor(actor).values;
  const isOverruled = Boolean(storedProfile(actor).formulas.damage ?? hostRows().damage);
  const options = weapons.map((weapon) => ({
    id: weapon.id,
    text: weapon.damage && !isOverruled ? `${weapon.name} (${weapon.damage})` : weapon.name,
    selected: weapon === inHand,
  }));
  let note = "";
  if (!damage) note = t("Host.damageAsked");
  else if (isOverruled) note = t("Host.damageFromProfile", { damage });
  return { name: PREFIX + uuid, label: t("Host.weaponOf", { name }), options, note };
}

/** The `entered` of a widget that shows the partial. It ignores the widget's other controls. */
export async function pickWeapon(name: string, fields: Fields): Promise<void> {
  const actor = name.startsWith(PREFIX) ? actorOf(name.slice(PREFIX.length)) : null;
  if (!actor) return;
  const id = String(fields[name]);
  // From here on the list follows the actor, whose other owners may also choose.
  fields[name] = undefined;
  await chooseWeapon(actor, id);
}
