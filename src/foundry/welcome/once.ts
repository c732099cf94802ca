import { PACKAGE_ID } from "../base/package";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "staredown.welcomed": boolean;
  }
}

export async function welcomeOnce(): Promise<void> {
  if (game.settings.get(PACKAGE_ID, "welcomed")) return;
  const { WelcomeWindow } = await import("./window");
  void new WelcomeWindow().render({ force: true });
  void game.settings.set(PACKAGE_ID, "welcomed", true);
}
