import { unlessCutOff } from "../base/connection";
import { packagePath } from "../base/package";
import type { Widget } from "../ui/widget";
import { WidgetWindow } from "../ui/window";
import { startReadyScene } from "./ready-scene";
import template from "../../../templates/welcome/welcome.hbs";

const SCENES = ["duel", "bank", "three-way", "interrogation"];

interface WelcomeView {
  readonly scenes: readonly string[];
  /** Where the package's pictures are served from. */
  readonly folder: string;
  readonly starting: boolean;
  readonly failed: boolean;
}

export class WelcomeWindow extends WidgetWindow<WelcomeView> {
  static override DEFAULT_OPTIONS = {
    classes: ["sd-welcome"],
    window: { title: "STAREDOWN.Welcome.title" },
    position: { width: 560 },
  };

  protected widget(): Widget<WelcomeView> {
    let starting = false;
    let failed = false;
    return {
      key: "welcome",
      template,
      view: () => ({ scenes: SCENES, folder: packagePath(""), starting, failed }),
      actions: {
        start: async ({ dataset }) => {
          if (starting) return;
          starting = true;
          failed = false;
          try {
            if (await unlessCutOff(startReadyScene(dataset.key ?? ""))) await this.close();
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
