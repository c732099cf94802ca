import { PACKAGE_ID } from "../base/package";
import { wake } from "./wake";

import Application = foundry.applications.api.ApplicationV2;

type LoadWindow = () => Promise<new () => { render(options: { force: true }): Promise<unknown> }>;

/** The key, the group of its strings, its icon and its window. */
const MENUS = [
  ["selfCheck", "SelfCheck", "stethoscope", async () => (await import("../self-check/window")).SelfCheckWindow],
  ["welcome", "Welcome", "clapperboard", async () => (await import("../welcome/window")).WelcomeWindow],
  ["recovery", "Recovery", "key", async () => (await import("../settings/recovery")).RecoveryWindow],
  ["tuning", "Tuning", "sliders", async () => (await import("../settings/tuning")).TuningWindow],
] as const;

export function registerMenus(): void {
  for (const [key, strings, icon, load] of MENUS) {
    game.settings.registerMenu(PACKAGE_ID, key, {
      name: `STAREDOWN.${strings}.name`,
      label: `STAREDOWN.${strings}.label`,
      hint: `STAREDOWN.${strings}.hint`,
      icon: `fa-solid fa-${icon}`,
      type: opener(load),
      restricted: true,
    });
  }
}

/** Foundry wants a class at start, and renders one of it on a click. Only a GM needs the window, and only then. */
function opener(load: LoadWindow): new () => Application {
  return class StaredownMenu extends Application {
    override async render(): Promise<this> {
      await wake();
      const Window = await load();
      await new Window().render({ force: true });
      return this;
    }
  };
}
