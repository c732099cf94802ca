import { itemDataOf } from "../data/items";
import { isNewer } from "../data/upgrade";
import { guardGestures } from "../ui/gestures";
import { proseView, revealsSecret, SHEET_OPTIONS, submittedPicture } from "../sheets/form";
import type { Parts } from "../sheets/parts";
import { ifAwake, wake } from "./wake";

import Api = foundry.applications.api;
import Base = foundry.applications.sheets.ItemSheetV2;

export class StaredownItemSheet extends Base {
  static override DEFAULT_OPTIONS = {
    ...SHEET_OPTIONS,
    classes: ["staredown", "sd-sheet"],
    position: { width: 480 },
  };

  #changed?: (event: Event) => void;

  override get isEditable(): boolean {
    return super.isEditable && !this.#isNewer;
  }

  get #isNewer(): boolean {
    const { actor } = this.document;
    return isNewer(this.document) || (actor !== null && isNewer(actor));
  }

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<Base.RenderContext> {
    const { WINDOWS } = await wake();
    const context = await super._prepareContext(options);
    const data = itemDataOf(this.document);
    const prose = await proseView(this.document, "description", data?._source.description ?? "");
    const { itemView, saveChangesOf } = await WINDOWS.itemSheet();
    this.#changed ??= saveChangesOf(this);
    const item = data && !this.document.limited ? itemView(data) : null;
    return Object.assign(context, { prose, item, newer: this.#isNewer });
  }

  protected override async _renderHTML(context: object): Promise<Parts> {
    const { drawParts, WINDOWS } = await wake();
    return drawParts((await WINDOWS.itemSheet()).PARTS, context);
  }

  protected override _replaceHTML(parts: Parts, content: HTMLElement): void {
    ifAwake()?.patchParts(parts, content);
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    guardGestures(this.element);
  }

  protected override _onChangeForm(config: Api.ApplicationV2.FormConfiguration, event: Event): void {
    if (revealsSecret(event)) return super._onChangeForm(config, event);
    this.#changed?.(event);
  }

  protected override _processFormData(...[, , data]: Parameters<Base["_processFormData"]>): { img?: string } {
    return submittedPicture(data.object);
  }
}
