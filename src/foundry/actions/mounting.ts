import { places } from "../base/places";
import { changed } from "../base/changes";
import { mount } from "../ui/widget";

/** The actions are loaded when they are first asked for. */
export async function openActions(uuid: string): Promise<void> {
  (await import("./window")).showActionsWindow(uuid);
}

export function followAim(): void {
  for (const hook of ["targetToken", "controlToken", "canvasReady"] as const)
    Hooks.on(hook, () => changed({ kind: "aim" }));
  // The tracker offers the prepared stand-offs of the scene in view, and with no canvas nothing else says that it has changed.
  Hooks.on("updateScene", (_scene, changes) => void ("active" in changes && changed({ kind: "aim" })));
}

/** A player with no map has asked who is there. */
export async function addAnswer(question: Element): Promise<void> {
  const root = question.ownerDocument.createElement("div");
  question.after(root);
  mount(root, (await import("./introduce")).introduceWidget);
}

export async function addPanel(hud: foundry.applications.hud.TokenHUD, menu: HTMLElement): Promise<void> {
  menu.querySelector(".sd-hud")?.remove();
  const panel = menu.appendChild(menu.ownerDocument.createElement("div"));
  places.tokenMenu = panel.isConnected;
  panel.className = "sd-hud sd-night";
  const { uuid } = hud.document;
  const { mountBesideToken } = await import("./token-panel");
  mountBesideToken(panel, menu, uuid);
}
