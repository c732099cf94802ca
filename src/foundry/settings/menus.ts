import { PACKAGE_ID } from "../package";
import { SelfCheckWindow } from "../self-check/window";
import { WelcomeWindow } from "../welcome/window";
import { RecoveryWindow } from "./recovery";
import { TuningWindow } from "./tuning";

/** The key, the group of its strings, its icon and its window. */
const MENUS = [
  ["selfCheck", "SelfCheck", "stethoscope", SelfCheckWindow],
  ["welcome", "Welcome", "clapperboard", WelcomeWindow],
  ["recovery", "Recovery", "key", RecoveryWindow],
  ["tuning", "Tuning", "sliders", TuningWindow],
] as const;

export function registerMenus(): void {
  for (const [key, strings, icon, type] of MENUS) {
    game.settings.registerMenu(PACKAGE_ID, key, {
      name: `STAREDOWN.${strings}.name`,
      label: `STAREDOWN.${strings}.label`,
      hint: `STAREDOWN.${strings}.hint`,
      icon: `fa-solid fa-${icon}`,
      type,
      restricted: true,
    });
  }
}
