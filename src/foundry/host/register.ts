import { isSystem, PACKAGE_ID } from "../base/package";
import { onChange } from "../base/changes";
import { mayEditProfile, openProfile } from "./open-profile";
import { registerWhiteFlags } from "./white-flags";
import { fitWorldbuilding } from "./worldbuilding";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      getActorSheetHeaderButtons: typeof addHeaderEntry;
    }
  }
}

export function registerHost(): void {
  game.settings.register(PACKAGE_ID, "defaultProfile", { scope: "world", config: false, type: String, default: "" });
  Hooks.on("getHeaderControlsActorSheetV2", addHeaderEntry);
  Hooks.on("getActorSheetHeaderButtons", addHeaderEntry);
  if (isSystem) return;
  fitWorldbuilding();
  registerWhiteFlags();
  Hooks.once("ready", async () => {
    if (!game.user.isGM) return;
    const { warnOfProblems } = await import("./warnings");
    onChange(warnOfProblems);
    warnOfProblems({ kind: "world" });
  });
}

/** One entry serves both kinds of sheet: the first reads `action` and `onClick`, the older `class` and `onclick`. */
function addHeaderEntry({ actor }: { actor: Actor }, entries: object): void {
  if (!mayEditProfile(actor) || !Array.isArray(entries)) return;
  const name = `${PACKAGE_ID}-profile`;
  const open = (): void => void openProfile(actor);
  const looks = { icon: "fa-solid fa-eye", label: "STAREDOWN.Profile.open" };
  entries.unshift({ ...looks, action: name, onClick: open, class: name, onclick: open });
}
