import { isSystem, PACKAGE_ID } from "../base/package";
import { onChange } from "../base/changes";
import { forgetLapsedWeapon } from "../profile/actor";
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
  Hooks.on("createItem", (item, _options, userId) => itemChanged(item, userId));
  Hooks.on("updateItem", (item, _changes, _options, userId) => itemChanged(item, userId));
  Hooks.on("deleteItem", (item, _options, userId) => itemChanged(item, userId));
  Hooks.once("ready", async () => {
    if (!game.user.isGM) return;
    const { warnOfProblems } = await import("./warnings");
    onChange(warnOfProblems);
    warnOfProblems({ kind: "world" });
  });
}

/** Whoever changed the item may also change its bearer, so their browser does. */
function itemChanged({ parent }: Item, userId: string): void {
  if (parent && userId === game.user.id) void forgetLapsedWeapon(parent);
}

/** One entry serves both kinds of sheet: the first reads `action` and `onClick`, the older `class` and `onclick`. */
function addHeaderEntry({ actor }: { actor: Actor }, entries: object): void {
  if (!mayEditProfile(actor) || !Array.isArray(entries)) return;
  const name = `${PACKAGE_ID}-profile`;
  const open = (): void => void openProfile(actor);
  const looks = { icon: "fa-solid fa-eye", label: "STAREDOWN.Profile.open" };
  entries.unshift({ ...looks, action: name, onClick: open, class: name, onclick: open });
}
