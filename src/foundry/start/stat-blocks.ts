import { type ActorData, dataOf } from "../data/actors";
import { t } from "../base/i18n";
import { offersOurActors } from "../base/package";
import { guardGestures } from "../ui/gestures";
import { addToSheetHeaders } from "../ui/sheet-header";
import { menuEntry } from "../base/version";
import { whenAwake } from "./wake";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** v13 fires this too, though only the v14 definitions declare it. */
      getActorContextOptions: (directory: unknown, entries: ReturnType<typeof menuEntry>[]) => void;
    }
  }
}

const COPY = { label: "STAREDOWN.StatBlock.copy", icon: "fa-solid fa-copy" };

export function registerStatBlocks(): void {
  Hooks.on("renderActorDirectory", (_directory: unknown, element: HTMLElement) => addPasteButton(element));
  addToSheetHeaders({
    ...COPY,
    name: "copy",
    isOffered: (actor) => readable(actor) !== null,
    open: (actor) => copyAsStatBlock(readable(actor)),
  });
  Hooks.on("getActorContextOptions", (_directory, entries) => {
    entries.push(
      menuEntry({ ...COPY, visible: (row) => dataAt(row) !== null, onClick: (row) => copyAsStatBlock(dataAt(row)) }),
    );
  });
}

function copyAsStatBlock(data: ActorData | null): void {
  if (data) whenAwake(async ({ WINDOWS }) => (await WINDOWS.copy()).copyStatBlock(data));
}

function dataAt({ dataset }: HTMLElement): ActorData | null {
  return readable(game.actors.get(dataset.entryId ?? ""));
}

function readable(actor: Actor | undefined): ActorData | null {
  return actor?.testUserPermission(game.user, "OBSERVER") ? dataOf(actor) : null;
}

function addPasteButton(directory: HTMLElement): void {
  if (!offersOurActors() || !game.user.can("ACTOR_CREATE") || directory.querySelector(".sd-paste-open")) return;
  const button = directory.ownerDocument.createElement("button");
  Object.assign(button, {
    type: "button",
    className: "staredown-part sd-paste-open",
    textContent: t("StatBlock.paste"),
  });
  guardGestures(button);
  button.addEventListener("click", () => whenAwake(async ({ WINDOWS }) => (await WINDOWS.paste()).openPasteWindow()));
  (directory.querySelector(".header-actions") ?? directory.querySelector(".directory-header"))?.append(button);
}
