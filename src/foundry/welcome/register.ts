import { PACKAGE_ID } from "../base/package";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "staredown.welcomed": boolean;
  }
}

export function registerWelcome(): void {
  game.settings.register(PACKAGE_ID, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  Hooks.once("ready", async () => {
    if (!game.user.isGM || game.settings.get(PACKAGE_ID, "welcomed")) return;
    const { WelcomeWindow } = await import("./window");
    void new WelcomeWindow().render({ force: true });
    void game.settings.set(PACKAGE_ID, "welcomed", true);
  });
}
