import { isSystem, offersOurActors, PACKAGE_ID } from "../base/package";
import { dataOf } from "../data/actors";
import { hideOwnTypes } from "../host/own-types";
import { registerWhiteFlags } from "../host/white-flags";
import { fitWorldbuilding } from "../host/worldbuilding";
import { addToSheetHeaders } from "../ui/sheet-header";
import { whenAwake } from "./wake";

export function registerHost(): void {
  addToSheetHeaders({
    name: "profile",
    icon: "fa-solid fa-eye",
    label: "STAREDOWN.Profile.open",
    // Our own actors have a sheet instead.
    isOffered: (actor) => actor.isOwner && !dataOf(actor),
    open: (actor) => whenAwake(({ openProfile }) => openProfile(actor)),
  });
  if (isSystem) return;
  if (offersOurActors()) fitWorldbuilding();
  else Hooks.once("ready", hideOwnTypes);
  registerWhiteFlags();
  Hooks.on("createItem", (item, _options, userId) => itemChanged(item, userId));
  Hooks.on("updateItem", (item, _changes, _options, userId) => itemChanged(item, userId));
  Hooks.on("deleteItem", (item, _options, userId) => itemChanged(item, userId));
}

/** Whoever changed the item may also change its bearer, so their browser does. */
function itemChanged({ parent }: Item, userId: string): void {
  if (userId !== game.user.id || !parent?.flags[PACKAGE_ID]?.weapon) return;
  whenAwake(({ forgetLapsedWeapon }) => forgetLapsedWeapon(parent));
}
