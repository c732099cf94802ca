import { presetFor } from "../../../../src/foundry/profile/presets";
import { workOut } from "../../../../src/foundry/profile/work-out";
import { usualWeapon, weaponsOf } from "../../../../src/foundry/profile/weapons";

export const item = (type, name, system, more = {}) => ({ id: name, type, name, system, ...more });

/** How an actor comes out under a system's preset, and which of its rows it has no value for. */
export function reading(system: string, actor, mainBar?: string) {
  const [preset, whole] = [presetFor(system, mainBar), { items: [], ...actor }];
  const weapons = weaponsOf(whole, preset);
  const inHand = usualWeapon(weapons);
  const { values, problems } = workOut(whole, {}, preset.rows, inHand);
  return {
    ...values,
    weapon: inHand?.name,
    weapons: Object.fromEntries(weapons.map(({ name, damage }) => [name, damage])),
    lacks: Object.entries(problems).map(([row, problem]) => (problem.isMissingValue ? row : `${row} is faulty`)),
  };
}

export const AVERAGE = { mentalStrength: 10, woundLines: 0, mind: "person", fearless: "no", leverage: 0 };
