import { itemDataOf } from "../data/items";
import { templatePath } from "../templates";
import { acceptChange, changedField, proseView, redrawSoon, replaceIdleParts, SHEET_OPTIONS } from "./form";
import { itemView } from "./item-view";

import Api = foundry.applications.api;
import Base = foundry.applications.sheets.ItemSheetV2;

export class StaredownItemSheet extends Api.HandlebarsApplicationMixin(Base) {
  static override DEFAULT_OPTIONS = {
    ...SHEET_OPTIONS,
    classes: ["staredown", "sd-sheet"],
    position: { width: 440 },
  };

  static override PARTS = {
    item: { template: templatePath("sheets/item") },
    prose: { template: templatePath("sheets/prose") },
  };

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<Base.RenderContext> {
    const context = await super._prepareContext(options);
    const data = itemDataOf(this.document);
    const prose = await proseView(this.document, "description", data?._source.description ?? "");
    return Object.assign(context, { prose }, data && !this.document.limited && itemView(data));
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    replaceIdleParts(this, parts, content, (idle) => super._replaceHTML(idle, content, options));
  }

  protected override _onChangeForm(config: Api.ApplicationV2.FormConfiguration, event: Event): void {
    if (acceptChange(event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(
    event: Event | null,
    _form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return changedField(event, data.object);
  }

  /** A refused damage text causes no update, so nothing else would put the old one back in its box. */
  protected override async _processSubmitData(...args: Parameters<Base["_processSubmitData"]>): Promise<void> {
    await super._processSubmitData(...args);
    redrawSoon(this);
  }
}
