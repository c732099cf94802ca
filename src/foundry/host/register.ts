import { isSystem, offersOurActors, PACKAGE_ID } from "../base/package";
import { onChange } from "../base/changes";
import { forgetLapsedWeapon } from "../profile/actor";
import { addToSheetHeaders } from "../ui/sheet-header";
import { mayEditProfile, openProfile } from "./open-profile";
import { hideOwnTypes } from "./own-types";
import { registerWhiteFlags } from "./white-flags";
import { fitWorldbuilding } from "./worldbuilding";

export function registerHost(): void {
  game.settings.register(PACKAGE_ID, "defaultProfile", { scope: "world", config: false, type: String, default: "" });
  addToSheetHeaders({
    name: "profile",
    icon: "fa-solid fa-eye",
    label: "STAREDOWN.Profile.open",
    isOffered: mayEditProfile,
    open: openProfile,
  });
  if (isSystem) return;
  if (offersOurActors()) fitWorldbuilding();
  else Hooks.once("ready", hideOwnTypes);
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
