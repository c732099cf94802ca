import { PACKAGE_ID } from "../package";
import { WelcomeWindow } from "../welcome/window";
import { RecoveryWindow } from "./recovery";
import { TuningWindow } from "./tuning";

const MENUS = [
  ["Welcome", "clapperboard", WelcomeWindow],
  ["Recovery", "key", RecoveryWindow],
  ["Tuning", "sliders", TuningWindow],
] as const;

export function registerMenus(): void {
  for (const [key, icon, type] of MENUS) {
    game.settings.registerMenu(PACKAGE_ID, key.toLowerCase(), {
      name: `STAREDOWN.${key}.name`,
      label: `STAREDOWN.${key}.label`,
      hint: `STAREDOWN.${key}.hint`,
      icon: `fa-solid fa-${icon}`,
      type,
      restricted: true,
    });
  }
}
