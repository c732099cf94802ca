import { PACKAGE_ID, packagePath } from "../package";
import { openRecovery } from "../settings/recovery";
import type { Widget } from "../ui/widget";
import { WidgetWindow } from "../ui/window";
import { startReadyScene } from "./ready-scene";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "staredown.welcomed": boolean;
  }
}

const SCENES = ["duel", "bank", "three-way"];

export class WelcomeWindow extends WidgetWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["sd-welcome"],
    window: { title: "STAREDOWN.Welcome.title" },
    position: { width: 460 },
  };

  protected widget(): Widget {
    let starting = false;
    let failed = false;
    return {
      key: "welcome",
      template: "welcome/welcome",
      view: () => ({ scenes: SCENES, folder: packagePath("scenes"), starting, failed }),
      actions: {
        recovery: openRecovery,
        start: async ({ dataset }, fields) => {
          if (starting) return;
          starting = true;
          failed = false;
          try {
            if (await startReadyScene(dataset.key ?? "", fields.written === true)) await this.close();
          } catch (error) {
            console.warn(error);
            failed = true;
          }
          starting = false;
        },
      },
    };
  }
}

export function registerWelcome(): void {
  game.settings.register(PACKAGE_ID, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  Hooks.once("ready", () => {
    if (!game.user.isGM || game.settings.get(PACKAGE_ID, "welcomed")) return;
    void new WelcomeWindow().render({ force: true });
    void game.settings.set(PACKAGE_ID, "welcomed", true);
  });
}
