import { isWithin, type NumberRange } from "../../rules/number-text";
import { type Tuning, TUNING_KEYS, TUNING_TABLE, tuningFrom } from "../../rules/tuning";
import { t } from "./i18n";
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

const MULTIPLIER = { initial: 2, min: 1, max: 10 };

export function registerSettings(): void {
  // A setting's range binds only its slider, so what a macro sets is checked as it is saved.
  Hooks.on("preCreateSetting", ({ key, _source }) => mayStore(key, _source.value));
  Hooks.on("preUpdateSetting", ({ key }, { value }) => value === undefined || mayStore(key, value));
  game.settings.register(PACKAGE_ID, "tuning", { scope: "world", config: false, type: Object, default: {} });
  game.settings.register(PACKAGE_ID, "manualDamage", { ...shown("manualDamage"), type: Boolean, default: false });
  game.settings.register(PACKAGE_ID, "hunches", { ...shown("hunches"), type: Boolean, default: false });
  game.settings.register(PACKAGE_ID, "hostMultiplier", {
    ...shown("hostMultiplier", !isSystem),
    type: Number,
    range: { min: MULTIPLIER.min, max: MULTIPLIER.max, step: 1 },
    default: MULTIPLIER.initial,
  });
  game.settings.register(PACKAGE_ID, "hostAutoApply", {
    ...shown("hostAutoApply", !isSystem),
    type: Boolean,
    default: false,
  });
}

/** What puts a world setting on Foundry's page of settings. */
function shown(key: string, config = true): { name: string; hint: string; scope: "world"; config: boolean } {
  return { name: `STAREDOWN.Setting.${key}.name`, hint: `STAREDOWN.Setting.${key}.hint`, scope: "world", config };
}

function mayStore(key: string, stored: unknown): boolean {
  const wrong = numbersIn(key, stored).find(({ value, range }) => !isWithin(value, range));
  if (!wrong) return true;
  const { name, value, range } = wrong;
  ui.notifications.error(
    foundry.utils.escapeHTML(t("Setting.refused", { name, value: JSON.stringify(value), ...range })),
  );
  return false;
}

/** The numbers that one of our settings is about to be given. Foundry stores a setting as JSON. */
function numbersIn(key: string, stored: unknown): { name: string; value: unknown; range: NumberRange }[] {
  const read = (): unknown => (typeof stored === "string" ? JSON.parse(stored) : stored);
  if (key === `${PACKAGE_ID}.hostMultiplier`) return [{ name: "hostMultiplier", value: read(), range: MULTIPLIER }];
  if (key !== `${PACKAGE_ID}.tuning`) return [];
  const edits: Record<string, unknown> = Object(read());
  return TUNING_KEYS.filter((name) => name in edits).map((name) => ({
    name,
    value: edits[name],
    range: TUNING_TABLE[name],
  }));
}

export function currentTuning(): Tuning {
  return tuningFrom({ ...game.settings.get(PACKAGE_ID, "tuning") });
}

export function currentSettings(): Settings {
  const multiplier = game.settings.get(PACKAGE_ID, "hostMultiplier");
  return {
    tuning: currentTuning(),
    manualDamage: game.settings.get(PACKAGE_ID, "manualDamage"),
    hunches: game.settings.get(PACKAGE_ID, "hunches"),
    hostMultiplier: isWithin(multiplier, MULTIPLIER) ? multiplier : MULTIPLIER.initial,
    hostAutoApply: game.settings.get(PACKAGE_ID, "hostAutoApply"),
  };
}
