import { type Tuning, tuningFrom } from "../../rules/tuning";
import { isSystem, PACKAGE_ID } from "./package";
import type { Settings } from "../../referee/model/world";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "staredown.tuning": Partial<Tuning>;
    "staredown.manualDamage": boolean;
    "staredown.hunches": boolean;
    "staredown.hostMultiplier": number;
    "staredown.hostAutoApply": boolean;
    "staredown.referee": string;
  }
}

export function registerSettings(): void {
  game.settings.register(PACKAGE_ID, "tuning", { scope: "world", config: false, type: Object, default: {} });
  game.settings.register(PACKAGE_ID, "manualDamage", {
    name: "STAREDOWN.Setting.manualDamage.name",
    hint: "STAREDOWN.Setting.manualDamage.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  game.settings.register(PACKAGE_ID, "hunches", {
    name: "STAREDOWN.Setting.hunches.name",
    hint: "STAREDOWN.Setting.hunches.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  game.settings.register(PACKAGE_ID, "hostMultiplier", {
    name: "STAREDOWN.Setting.hostMultiplier.name",
    hint: "STAREDOWN.Setting.hostMultiplier.hint",
    scope: "world",
    config: !isSystem,
    type: Number,
    range: { min: 1, max: 10, step: 1 },
    default: 2,
  });
  game.settings.register(PACKAGE_ID, "hostAutoApply", {
    name: "STAREDOWN.Setting.hostAutoApply.name",
    hint: "STAREDOWN.Setting.hostAutoApply.hint",
    scope: "world",
    config: !isSystem,
    type: Boolean,
    default: false,
  });
}

export function currentTuning(): Tuning {
  return tuningFrom({ ...game.settings.get(PACKAGE_ID, "tuning") });
}

export function currentSettings(): Settings {
  return {
    tuning: currentTuning(),
    manualDamage: game.settings.get(PACKAGE_ID, "manualDamage"),
    hunches: game.settings.get(PACKAGE_ID, "hunches"),
    hostMultiplier: game.settings.get(PACKAGE_ID, "hostMultiplier"),
    hostAutoApply: game.settings.get(PACKAGE_ID, "hostAutoApply"),
  };
}
