import { asText, getProperty } from "../../../common/objects";
import type { CompendiumCollection } from "../../compendium";
import { documentConfig } from "../../config";
import type { Document } from "../../documents/document";
import { game } from "../../game";
import { fromUuid } from "../../uuid";
import { views } from "../../views";
import { ApplicationV2 } from "../api/application";
import { DialogV2 } from "../api/dialog";
import type { Context, Options, RenderOptions } from "../api/options";
import { h, icon, type Child } from "../dom";
import { localize } from "../host";
import { createFormGroup, createSelectInput, createTextInput } from "../inputs";
import { openSheet } from "../sheets/registry";
import { menuEntry, type MenuEntry } from "../ux/context-menu";
import { setDragData } from "../ux/drag-drop";
import { AbstractSidebarTab } from "./sidebar";

const text = (entry: unknown, path: string): string => asText(getProperty(entry, path));
const byName = (a: Document, b: Document): number => text(a, "name").localeCompare(text(b, "name"));

function row(entry: Document, glyph = "fa-book-open"): HTMLElement {
  const src = text(entry, "img");
  const picture = src ? h("img", { src, alt: "", draggable: "false" }) : icon(`fa-solid ${glyph}`);
  const button = h(
    "button",
    { type: "button", "data-action": "activateEntry", draggable: "true" },
    picture,
    text(entry, "name"),
  );
  button.addEventListener("dragstart", (event) => setDragData(event, entry.documentName, entry.uuid));
  return h(
    "li",
    { class: "directory-item entry document", "data-entry-id": entry.id, "data-uuid": entry.uuid },
    button,
  );
}

function listing(header: Child[], rows: HTMLElement[]): DocumentFragment {
  const fragment = new DocumentFragment();
  if (header.length > 0) fragment.append(h("div", { class: "directory-header" }, ...header));
  fragment.append(h("ol", { class: "directory-list plain" }, ...rows));
  return fragment;
}

const uuidAt = (element: HTMLElement): string => element.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? "";

async function activateEntry(_event: Event, target: HTMLElement): Promise<void> {
  await openSheet(await fromUuid(uuidAt(target)));
}

async function createEntry(this: DocumentDirectory): Promise<void> {
  const { documentName } = this;
  // A system's document class can put a dialog of its own in the place of this one. A third party's is not drawn.
  const { documentClass } = documentConfig(documentName);
  if (
    !game.data.system.isThirdParty &&
    "createDialog" in documentClass &&
    typeof documentClass.createDialog === "function"
  ) {
    await documentClass.createDialog();
    return;
  }
  const types = documentClass.TYPES.filter((type) => type !== "base");
  const options = types.map((value) => ({ value, label: localize(`TYPES.${documentName}.${value}`) }));
  const content = h(
    "div",
    {},
    createFormGroup({ label: "Name", rootId: "create", input: createTextInput({ name: "name", autofocus: true }) }),
    types.length > 0 &&
      createFormGroup({ label: "Type", rootId: "create", input: createSelectInput({ name: "type", options }) }),
  );
  const title = `Create ${documentName}`;
  const answer = await DialogV2.input({ window: { title }, content, ok: { label: title } });
  if (!answer) return;
  const data = { name: text(answer, "name").trim() || `New ${documentName}`, type: getProperty(answer, "type") };
  await openSheet(await documentClass.create(data));
}

async function confirmDelete(element: HTMLElement): Promise<void> {
  const entry = await fromUuid(uuidAt(element));
  if (await views.confirm("Delete", `Delete ${text(entry, "name")}?`)) await entry?.delete();
}

abstract class DocumentDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Partial<Options> = {
    classes: ["directory"],
    actions: { activateEntry, createEntry },
  };

  abstract readonly documentName: string;
  protected readonly canCreate: boolean = true;

  protected row(entry: Document): HTMLElement {
    return row(entry);
  }

  override _renderHTML(): Promise<DocumentFragment> {
    const entries = (game.collections.get(this.documentName)?.filter(({ visible }) => visible) ?? []).sort(byName);
    const folderOf = (entry: Document): string => game.folders.get(text(entry._source, "folder"))?.name ?? "";
    const rows = [...new Set(entries.map(folderOf))]
      .sort()
      .flatMap((folder) => [
        ...(folder ? [h("li", { class: "folder-name" }, folder)] : []),
        ...entries.filter((entry) => folderOf(entry) === folder).map((entry) => this.row(entry)),
      ]);
    const create = h("button", { type: "button", "data-action": "createEntry" }, `Create ${this.documentName}`);
    return Promise.resolve(listing([h("h2", {}, this.title), game.user.isGM && this.canCreate && create], rows));
  }

  override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const menu = { hookName: `get${this.documentName}ContextOptions`, parentClassHooks: false };
    this._createContextMenu(this._getEntryContextOptions, ".directory-item", menu);
  }

  _getEntryContextOptions(): MenuEntry[] {
    return [menuEntry("Delete", "fa-trash", confirmDelete, () => game.user.isGM)];
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";
  readonly documentName = "Actor";
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";
  readonly documentName = "Item";
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal";
  readonly documentName = "JournalEntry";
  protected override readonly canCreate = false;
}

function viewScene(element: HTMLElement): unknown {
  return game.scenes.get(element.closest<HTMLElement>("[data-entry-id]")?.dataset.entryId)?.view();
}

export class SceneDirectory extends DocumentDirectory {
  static override tabName = "scenes";
  static override DEFAULT_OPTIONS: Partial<Options> = {
    actions: { activateEntry: (_event, target) => viewScene(target) },
  };
  readonly documentName = "Scene";
  protected override readonly canCreate = false;

  protected override row(scene: Document): HTMLElement {
    return row(scene, getProperty(scene, "active") ? "fa-bullseye" : "fa-map");
  }

  override _getEntryContextOptions(): MenuEntry[] {
    return [
      menuEntry("View Scene", "fa-eye", viewScene),
      menuEntry("Activate", "fa-bullseye", ({ dataset }) => game.scenes.get(dataset.entryId)?.activate()),
      ...super._getEntryContextOptions(),
    ];
  }
}

async function importEntry(element: HTMLElement): Promise<void> {
  const entry = await fromUuid(uuidAt(element));
  if (entry) await documentConfig(entry.documentName).documentClass.create(entry.toObject());
}

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Partial<Options> = {
    classes: ["compendium-directory", "sidebar-popout"],
    position: { width: 320, top: 70, left: 110 },
    actions: { activateEntry },
  };

  declare readonly options: Options & { collection: CompendiumCollection };

  override get id(): string {
    return `compendium-${this.options.collection.collection.replace(".", "_")}`;
  }
  override get title(): string {
    return this.options.collection.title;
  }

  override async _renderHTML(): Promise<DocumentFragment> {
    const entries = await this.options.collection.getDocuments();
    return listing(
      [],
      entries.sort(byName).map((entry) => row(entry)),
    );
  }

  override _onFirstRender(): Promise<void> {
    this._createContextMenu(() => [menuEntry("Import", "fa-download", importEntry, game.user.isGM)], ".directory-item");
    return Promise.resolve();
  }
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static override tabName = "compendium";

  override _renderHTML(): Promise<DocumentFragment> {
    const rows = game.packs
      .filter(({ visible }) => visible)
      .map((collection) => {
        const button = h("button", { type: "button" }, icon("fa-solid fa-book-atlas"), collection.title);
        const browser = new Compendium({ collection });
        button.addEventListener("click", () => void browser.render(true));
        return h("li", { class: "directory-item compendium", "data-pack": collection.collection }, button);
      });
    return Promise.resolve(listing([h("h2", {}, this.title)], rows));
  }
}
