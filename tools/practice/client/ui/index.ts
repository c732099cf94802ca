import Handlebars from "handlebars";
import { CONFIG, documentConfig } from "../config";
import { DataField } from "../data/fields";
import { game } from "../game";
import { expose, strict } from "../namespace";
import { views, type Views } from "../views";
import { ApplicationV2, instances } from "./api/application";
import { DialogV2 } from "./api/dialog";
import { HandlebarsApplicationMixin } from "./api/handlebars-mixin";
import { canvas } from "./canvas/canvas";
import { testCollision, type Point } from "./canvas/geometry";
import { Token } from "./canvas/token";
import { TokenHUD } from "./canvas/token-hud";
import { h } from "./dom";
import { registerHelpers } from "./helpers";
import { ui } from "./host";
import {
  createCheckboxInput,
  createFormGroup,
  createNumberInput,
  createSelectInput,
  createTextareaInput,
  createTextInput,
  toFormGroup,
  toInput,
  _toInput,
} from "./inputs";
import { ActorSheetV2 } from "./sheets/actor-sheet";
import { DocumentSheetV2, ItemSheetV2 } from "./sheets/document-sheet";
import { DocumentSheetConfig, sheetOf } from "./sheets/registry";
import { ChatLog } from "./sidebar/chat-log";
import { CombatTracker, viewedCombat } from "./sidebar/combat-tracker";
import {
  ActorDirectory,
  CompendiumDirectory,
  ItemDirectory,
  JournalDirectory,
  SceneDirectory,
} from "./sidebar/directories";
import { ChatPopout, renderMessage } from "./sidebar/message";
import { Settings } from "./sidebar/settings";
import { AbstractSidebarTab, Sidebar } from "./sidebar/sidebar";
import { getTemplate, loadTemplates, renderTemplate } from "./templates";
import { ContextMenu } from "./ux/context-menu";
import { DragDrop } from "./ux/drag-drop";
import { FilePicker } from "./ux/file-picker";
import { FormDataExtended } from "./ux/form-data";
import { ProseMirrorElement } from "./ux/prose-mirror";
import { followLinks, TextEditor } from "./ux/text-editor";

export { renderUi } from "./render";

const NAMESPACES = {
  api: { ApplicationV2, HandlebarsApplicationMixin, DocumentSheetV2, DialogV2 },
  apps: { DocumentSheetConfig, FilePicker },
  fields: {
    createCheckboxInput,
    createFormGroup,
    createNumberInput,
    createSelectInput,
    createTextareaInput,
    createTextInput,
  },
  handlebars: { getTemplate, loadTemplates, renderTemplate },
  hud: { TokenHUD },
  sheets: { ActorSheetV2, ItemSheetV2 },
  sidebar: { AbstractSidebarTab, Sidebar },
  "sidebar.apps": { ChatPopout },
  "sidebar.tabs": {
    ActorDirectory,
    ChatLog,
    CombatTracker,
    CompendiumDirectory,
    ItemDirectory,
    JournalDirectory,
    SceneDirectory,
  },
  ux: { ContextMenu, DragDrop, FormDataExtended, TextEditor },
};

const VIEWS: Views = {
  sheet: sheetOf,
  renderMessage,
  viewedCombat,
  tokenObject: (token) => canvas.tokens?.placeables.find(({ document }) => document === token) ?? null,
  controlledTokens: () => canvas.tokens?.controlled.map(({ document }) => document) ?? [],
  confirm: async (title, question) =>
    (await DialogV2.confirm({ window: { title }, content: h("div", {}, h("p", {}, question)) })) === true,
  notify: (level, message) => void ui.notifications[level](message),
};

function configure(): void {
  const backend = strict("a polygon backend", {
    testCollision: (origin: Point, destination: Point, config?: { type?: string; mode?: string }) =>
      testCollision(canvas.scene, origin, destination, config),
  });
  CONFIG.Canvas = strict("CONFIG.Canvas", { polygonBackends: { sight: backend, move: backend } });
  CONFIG.ui = {
    sidebar: Sidebar,
    chat: ChatLog,
    combat: CombatTracker,
    scenes: SceneDirectory,
    actors: ActorDirectory,
    items: ItemDirectory,
    journal: JournalDirectory,
    compendium: CompendiumDirectory,
    settings: Settings,
  };
  Object.assign(documentConfig("Token"), { hudClass: TokenHUD, objectClass: Token });
  documentConfig("ChatMessage").batchSize = 100;
}

export function installUi(): void {
  for (const [name, members] of Object.entries(NAMESPACES)) expose(`foundry.applications.${name}`, members);
  expose("foundry.applications", { instances });
  expose("foundry.canvas.placeables", { Token });
  Object.assign(globalThis, { ui, canvas, Handlebars });
  Object.assign(game, { canvas });
  Object.assign(views, VIEWS);
  Object.assign(DataField.prototype, { toInput, _toInput, toFormGroup });
  customElements.define("prose-mirror", ProseMirrorElement);
  game.i18n.addCoreStrings({ DOCUMENT: { Actor: "Actor", Item: "Item", JournalEntry: "Journal", Scene: "Scene" } });
  registerHelpers();
  followLinks();
  configure();
}
