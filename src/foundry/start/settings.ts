import { registerScreenSettings } from "../base/own-screen";
import { PACKAGE_ID } from "../base/package";
import { registerSettings } from "../base/settings";
import { registerKeyNames } from "../ports/key-names";
import { registerTrust } from "../ports/trust";
import { registerSceneSettings } from "../scene/beats/settings";
import { ifAwake } from "./wake";

const HIDDEN = { scope: "world", config: false } as const;

export function registerAllSettings(): void {
  registerSettings();
  registerScreenSettings();
  registerSceneSettings(() => ifAwake()?.drawMap());
  registerTrust();
  registerKeyNames();
  const onChange = (): void => ifAwake()?.tab().resume();
  game.settings.register(PACKAGE_ID, "referee", { ...HIDDEN, type: String, default: "", onChange });
  game.settings.register(PACKAGE_ID, "compendiumFormat", { ...HIDDEN, type: Number, default: 1 });
  game.settings.register(PACKAGE_ID, "defaultProfile", { ...HIDDEN, type: String, default: "" });
  game.settings.register(PACKAGE_ID, "prepared", { ...HIDDEN, type: Object, default: {} });
  game.settings.register(PACKAGE_ID, "welcomed", { ...HIDDEN, type: Boolean, default: false });
}
