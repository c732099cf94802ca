import { guarded } from "../base/guard";
import { places } from "../base/places";
import { changed } from "../base/changes";
import { mount } from "../ui/widget";

/** The actions are loaded when they are first asked for. */
export async function openActions(uuid: string): Promise<void> {
  (await import("./window")).showActionsWindow(uuid);
}

export function registerTokenMenu(): void {
  for (const hook of ["targetToken", "controlToken", "canvasReady"] as const)
    Hooks.on(hook, () => changed({ kind: "aim" }));
  Hooks.on("renderTokenHUD", guarded("tokenMenu", addPanel));
  Hooks.on("renderChatMessageHTML", guarded("tokenMenu", addAnswer));
}

/** A player with no map has asked who is there. */
async function addAnswer(_message: ChatMessage, element: HTMLElement): Promise<void> {
  const question = game.user.isGM && element.querySelector(".sd-asks-who");
  if (!question) return;
  const root = element.ownerDocument.createElement("div");
  question.after(root);
  mount(root, (await import("./introduce")).introduceWidget);
}

async function addPanel(hud: foundry.applications.hud.TokenHUD, menu: HTMLElement): Promise<void> {
  menu.querySelector(".sd-hud")?.remove();
  const panel = menu.appendChild(menu.ownerDocument.createElement("div"));
  places.tokenMenu = panel.isConnected;
  panel.className = "sd-hud sd-night";
  const { uuid } = hud.document;
  const { mountBesideToken } = await import("./token-panel");
  mountBesideToken(panel, menu, uuid);
}
