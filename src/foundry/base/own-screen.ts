import { changed } from "./changes";
import { PACKAGE_ID } from "./package";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "staredown.sharedScreen": boolean;
    "staredown.hintsSeen": string;
  }
}

/** These hold for one browser, whoever logs in there. */
export function registerScreenSettings(): void {
  game.settings.register(PACKAGE_ID, "sharedScreen", {
    name: "STAREDOWN.SharedScreen.name",
    hint: "STAREDOWN.SharedScreen.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: false,
    onChange: () => changed({ kind: "world" }),
  });
  game.settings.register(PACKAGE_ID, "hintsSeen", { scope: "client", config: false, type: String, default: "" });
}

/** The whole room looks at this screen, so a staredown is shown as to a bystander, even if this user is a GM. */
export function isSharedScreen(): boolean {
  return game.settings.get(PACKAGE_ID, "sharedScreen");
}

export function showsGmTools(): boolean {
  return game.user.isGM && !isSharedScreen();
}
