import type { Figure } from "../../referee/model/figure";
import { PACKAGE_ID } from "../base/package";
import { valueAt } from "../formula/paths";
import type { Preset } from "./preset-entry";
import { presetFor } from "./presets";
import type { Formulas } from "./rows";
import { defaultProfile, storedProfile } from "./stored";
import { inheritedRows, type Profile, profileFrom, type Worked, workOut } from "./work-out";
import { type HostWeapon, usualWeapon, weaponsOf } from "./weapons";

export function hostPreset(): Preset {
  return presetFor(game.system.id, game.system.primaryTokenAttribute);
}

export function hostRows(): Formulas {
  return inheritedRows(hostPreset(), defaultProfile().formulas);
}

/** Works out the profile of another system's actor, with its stored rows unless others are given. */
export function readActor(actor: Actor, own = storedProfile(actor).formulas): Worked & { profile: Profile } {
  const { inHand } = armouryOf(actor);
  const worked = workOut(actor, own, hostRows(), inHand);
  return { ...worked, profile: profileFrom(worked.values, inHand?.name) };
}

/** The part of a figure that comes from another system's actor. */
export function hostTraits(actor: Actor): Profile & Pick<Figure, "stats" | "hitPoints" | "leverage"> {
  const { profile, values } = readActor(actor);
  const { rows, temporaryHitPoints } = hostPreset();
  const temporary =
    temporaryHitPoints && rows.hitPoints === `@${values.hitPoints}`
      ? Number(valueAt(temporaryHitPoints, actor)) || 0
      : 0;
  const hitPoints = values.hitPoints ? Number(valueAt(`${values.hitPoints}.value`, actor)) + temporary : undefined;
  return { ...profile, stats: null, leverage: values.leverage, hitPoints };
}

export function armouryOf(actor: Actor): { weapons: HostWeapon[]; inHand: HostWeapon | undefined } {
  const weapons = weaponsOf(actor, hostPreset());
  const stored = actor.flags[PACKAGE_ID]?.weapon;
  return { weapons, inHand: weapons.find(({ id }) => choiceOf(id, weapons) === stored) ?? usualWeapon(weapons) };
}

export async function chooseWeapon(actor: Actor, id: string): Promise<void> {
  await actor.update({ flags: { [PACKAGE_ID]: { weapon: choiceOf(id, armouryOf(actor).weapons) } } });
}

/** A choice that has lapsed is forgotten, or it would come back when the same weapons are next equipped. */
export async function forgetLapsedWeapon(actor: Actor): Promise<void> {
  const stored = actor.flags[PACKAGE_ID]?.weapon;
  if (!stored) return;
  const weapons = weaponsOf(actor, hostPreset());
  if (!weapons.some(({ id }) => choiceOf(id, weapons) === stored))
    await actor.update({ flags: { [PACKAGE_ID]: { weapon: "" } } });
}

/** A choice also names what was equipped, so that it lapses when its owner equips something else on their sheet. */
function choiceOf(id: string, weapons: readonly HostWeapon[]): string {
  return [id, ...weapons.filter(({ equipped }) => equipped).map((weapon) => weapon.id)].join(" ");
}
