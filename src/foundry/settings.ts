import { type Tuning, tuningFrom } from "../rules/tuning";
import { PACKAGE_ID } from "./package";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "staredown.tuning": Partial<Tuning>;
  }
}

export function registerSettings(): void {
  game.settings.register(PACKAGE_ID, "tuning", { scope: "world", config: false, type: Object, default: {} });
}

export function currentTuning(): Tuning {
  return tuningFrom({ ...game.settings.get(PACKAGE_ID, "tuning") });
}
