import { asData, type Data } from "../../common/objects";
import { CONFIG } from "../config";
import type { ChatMessage } from "../documents/chat-message";
import type { Combat } from "../documents/combat";
import { game } from "../game";
import { Hooks } from "../hooks";
import { fromUuid } from "../uuid";
import { ApplicationV2, instances } from "./api/application";
import { startCanvas } from "./canvas/board";
import { canvas } from "./canvas/canvas";
import { userColour } from "./canvas/token";
import { onCanvasKey } from "./canvas/token-input";
import { board } from "./canvas/viewport";
import { closest, h } from "./dom";
import { Hotbar } from "./hotbar";
import { TAB_NAMES, ui } from "./host";
import { onChange } from "./redraw";
import { openSheet } from "./sheets/registry";
import { chatNotifications } from "./sidebar/chat-log";
import { applyTheme } from "./sidebar/settings";
import { listenForTooltips } from "./ux/tooltip";

const title = h("h1", { id: "scene-title" });
const players = h("ol", { id: "players", class: "plain", "aria-label": "Connected users" });

function drawOverlay(): void {
  title.textContent = game.scenes.viewed?.name ?? game.world.title;
  const rows = game.users
    .filter(({ active }) => active)
    .map((user) =>
      h(
        "li",
        { class: user === game.user ? "player self" : "player", "data-user-id": user.id },
        h("span", { class: "player-dot", style: `background: ${userColour(user)}` }),
        user.isGM ? `${user.name} [GM]` : user.name,
      ),
    );
  players.replaceChildren(...rows);
}

function followDocuments(): void {
  const redraw = (id: string) => (): void => void instances.get(id)?.render();
  onChange(["Actor", "Folder"], redraw("actors"));
  onChange(["Item", "Folder"], redraw("items"));
  onChange(["JournalEntry", "Folder"], redraw("journal"));
  onChange(["Scene"], redraw("scenes"));
  onChange(["Scene", "User"], drawOverlay);
  // Nothing confirms that Foundry redraws the tracker when an actor changes, so this does not.
  onChange(["Combatant", "Token", "ActiveEffect"], redraw("combat"));
  for (const hook of ["createCombat", "deleteCombat", "viewScene"]) Hooks.on(hook, redraw("combat"));
  for (const hook of ["userConnected", "viewScene"]) Hooks.on(hook, drawOverlay);
  Hooks.on("createCombat", (combat: Combat) => combat.active && ui.combat && (ui.combat.viewed = combat));
  Hooks.on("updateCombat", (combat: Combat, changes: Data, options: Data) => {
    if (options.render === false) return;
    const cause = "active" in changes ? {} : { renderData: [{ ...changes, _id: combat.id }] };
    void ui.combat?.render(changes.active ? { combat } : cause);
  });
  Hooks.on("createChatMessage", (message: ChatMessage) => void ui.chat?.postOne(message, { notify: true }));
  Hooks.on("updateChatMessage", (message: ChatMessage) => void ui.chat?.updateMessage(message));
  Hooks.on("deleteChatMessage", (message: ChatMessage) => void ui.chat?.deleteMessage(message.id));
  Hooks.on("clientSettingChanged", applyTheme);
}

function onKey(event: KeyboardEvent): void {
  if (closest(event, "input, select, textarea, [contenteditable]")) return;
  if (event.key !== "Escape") return onCanvasKey(event);
  const windows = [...instances.values()].filter(({ hasFrame }) => hasFrame);
  for (const app of windows) void app.close({ closeKey: true });
  if (windows.length === 0) canvas.tokens?.releaseAll();
}

function followLink(event: MouseEvent): void {
  const uuid = closest(event, "a[data-link]")?.dataset.uuid;
  if (!uuid) return;
  event.preventDefault();
  void fromUuid(uuid).then(openSheet);
}

function construct(name: string): ApplicationV2 {
  const App = asData(CONFIG.ui)[name];
  const app: unknown = typeof App === "function" && Reflect.construct(App, []);
  if (!(app instanceof ApplicationV2)) throw new Error(`CONFIG.ui.${name} must be an ApplicationV2.`);
  Object.assign(ui, { [name]: app });
  return app;
}

function draw(app: ApplicationV2): Promise<unknown> {
  return app.render({ force: true }).catch((error: unknown) => console.error(error));
}

export async function renderUi(): Promise<void> {
  applyTheme();
  ui.hotbar = new Hotbar();
  const sidebarSlot = h("template", { id: "sidebar" });
  const layout = h(
    "main",
    { id: "interface" },
    title,
    board,
    players,
    ui.hotbar.element,
    sidebarSlot,
    chatNotifications,
  );
  document.body.append(layout, ui.notifications.element);
  listenForTooltips();
  addEventListener("keydown", onKey);
  addEventListener("click", followLink);

  const sidebar = construct("sidebar");
  const tabs = TAB_NAMES.map(construct);
  await draw(sidebar);
  drawOverlay();
  followDocuments();
  startCanvas();
  // Foundry does not wait for its tabs, so `ready` may find no chat log, no tracker and no `game.combat`.
  Hooks.once("ready", () => queueMicrotask(() => tabs.forEach(draw)));
}
