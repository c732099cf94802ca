import { t } from "../base/i18n";
import { isSystem, subType } from "../base/package";
import { ACTOR_MODELS, dataOf } from "./actors";
import { ITEM_MODELS, itemsOf, WeaponData } from "./items";
import { keepFacesOnTokens } from "./own-faces";
import { followDefeat, registerStatus } from "./status";
import { registerUpgrades } from "./upgrade";
import { readyWeapon } from "./writes";
import { passOnToTokens } from "../base/people";

export function registerData(): void {
  for (const [name, model] of Object.entries(ACTOR_MODELS)) {
    Object.assign(CONFIG.Actor.dataModels, { [subType(name)]: model });
    // One entry here makes Foundry stop inferring the bars of every other type, a host system's included.
    if (isSystem) CONFIG.Actor.trackableAttributes[name] = { bar: ["condition"], value: ["storyPoints"] };
  }
  for (const [name, model] of Object.entries(ITEM_MODELS)) {
    Object.assign(CONFIG.Item.dataModels, { [subType(name)]: model });
  }
  if (isSystem) Object.assign(CONFIG.Actor, { documentClass: StaredownActor });
  registerStatus();
  registerUpgrades();
  // Cards go by a token's name.
  passOnToTokens("name", "name", (actor) => dataOf(actor) !== null);
  keepFacesOnTokens();

  Hooks.on("deleteActiveEffect", (effect) => {
    if (effect.parent instanceof Actor && dataOf(effect.parent)) followDefeat(effect.parent, effect);
  });

  Hooks.on("createItem", (item, _options, userId) => {
    if (userId !== game.user.id || !item.actor) return;
    const weapons = itemsOf(item.actor, WeaponData);
    if (weapons.length === 1 && weapons[0]?.parent === item) void readyWeapon(item.actor, item.id);
  });

  // Foundry's own bar input is read-only for a derived value, so this answers macros and other modules.
  Hooks.on("modifyTokenAttribute", ({ attribute }) => {
    if (!isSystem || attribute !== "condition") return true;
    ui.notifications.warn(t("Sheet.barRefused"));
    return false;
  });
}

/** The game system's Actor. The module leaves the host's class alone. */
class StaredownActor extends Actor {
  /** Adds short names to `system`, so that `/r 2d6 + @coordination + @marksman` rolls what the sheet would. */
  override getRollData(): Record<string, unknown> {
    const data = dataOf(this);
    if (!data) return super.getRollData();
    const { mentalStrength, woundLines } = data.nerve;
    return { ...super.getRollData(), ...data.body.current, ...data.skills, mentalStrength, woundLines };
  }
}
