import { ACTOR_MODELS } from "../data/actors";
import { ITEM_MODELS } from "../data/items";
import { PACKAGE_ID, subType } from "../base/package";
import { addToSheetHeaders } from "../ui/sheet-header";
import { StaredownActorSheet } from "./actor-sheet";
import { StaredownItemSheet } from "./item-sheet";
import { ifAwake, whenAwake } from "./wake";

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = (models: object): { types: string[]; makeDefault: boolean; label: string } => ({
    types: Object.keys(models).map(subType),
    makeDefault: true,
    label: "STAREDOWN.Sheet.label",
  });
  DocumentSheetConfig.registerSheet(Actor, PACKAGE_ID, StaredownActorSheet, options(ACTOR_MODELS));
  DocumentSheetConfig.registerSheet(Item, PACKAGE_ID, StaredownItemSheet, options(ITEM_MODELS));
  // A handler that claims a drop keeps it from later ones, so ours cannot wait. The sheet that it came from woke the rest.
  Hooks.on("hotbarDrop", ({ locked }, dropped, slot) => locked || !ifAwake()?.makeMacro(dropped, Number(slot)));
  addToSheetHeaders({
    name: "close-up",
    icon: "fa-solid fa-image-portrait",
    label: "STAREDOWN.CloseUp.open",
    isOffered: (actor) => game.user.isGM && !actor.pack,
    open: (actor) => whenAwake(async ({ WINDOWS }) => (await WINDOWS.closeUp()).showCloseUp(actor)),
  });
}
