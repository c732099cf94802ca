import { PACKAGE_ID } from "../base/package";
import { wake } from "./wake";

import Application = foundry.applications.api.ApplicationV2;

/** The key, the group of its strings, and its icon. */
const MENUS = [
  ["selfCheck", "SelfCheck", "stethoscope"],
  ["welcome", "Welcome", "clapperboard"],
  ["recovery", "Recovery", "key"],
  ["tuning", "Tuning", "sliders"],
] as const;

export function registerMenus(): void {
  for (const [key, strings, icon] of MENUS) {
    game.settings.registerMenu(PACKAGE_ID, key, {
      name: `STAREDOWN.${strings}.name`,
      label: `STAREDOWN.${strings}.label`,
      hint: `STAREDOWN.${strings}.hint`,
      icon: `fa-solid fa-${icon}`,
      type: opener(key),
      restricted: true,
    });
  }
}

/** Foundry wants a class at start, and renders one of it on a click. Only a GM needs the window, and only then. */
function opener(key: (typeof MENUS)[number][0]): new () => Application {
  return class StaredownMenu extends Application {
    override async render(): Promise<this> {
      const Window = await (await wake()).WINDOWS[key]();
      await new Window().render({ force: true });
      return this;
    }
  };
}
