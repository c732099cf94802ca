import { PACKAGE_ID } from "../../base/package";

export type StageMode = "full" | "brief" | "off";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "staredown.stage": StageMode;
    "staredown.map": boolean;
    "staredown.sounds": boolean;
  }
}

/** Each user chooses these for their own browser. */
export function registerSceneSettings(mapChanged: () => void): void {
  game.settings.register(PACKAGE_ID, "stage", {
    name: "STAREDOWN.Scene.Setting.stage.name",
    hint: "STAREDOWN.Scene.Setting.stage.hint",
    scope: "client",
    config: true,
    type: String,
    choices: {
      full: "STAREDOWN.Scene.Setting.stage.full",
      brief: "STAREDOWN.Scene.Setting.stage.brief",
      off: "STAREDOWN.Scene.Setting.stage.off",
    },
    default: "full",
  });
  game.settings.register(PACKAGE_ID, "map", {
    name: "STAREDOWN.Scene.Setting.map.name",
    hint: "STAREDOWN.Scene.Setting.map.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
    onChange: mapChanged,
  });
  game.settings.register(PACKAGE_ID, "sounds", {
    name: "STAREDOWN.Scene.Setting.sounds.name",
    hint: "STAREDOWN.Scene.Setting.sounds.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
  });
}
