import { ATTRIBUTES } from "../../rules/character";
import { actionWidget } from "../actions/widget";
import { figureDocument } from "../data/figure";
import { itemDataOf } from "../data/items";
import { t } from "../i18n";
import { templatePath } from "../templates";
import { mount } from "../ui/widget";
import { ACTOR_ACTIONS } from "./actor-actions";
import { actorView, sheetData } from "./actor-view";
import { acceptChange, changedField, proseView, redrawSoon, replaceIdleParts, SHEET_OPTIONS } from "./form";
import { setCurrent, withStatuses } from "./healing";
import { NextTest } from "./next-test";

import Api = foundry.applications.api;
import Base = foundry.applications.sheets.ActorSheetV2;

export class StaredownActorSheet extends Api.HandlebarsApplicationMixin(Base) {
  static override DEFAULT_OPTIONS = {
    ...SHEET_OPTIONS,
    classes: ["staredown", "sd-sheet"],
    position: { width: 780 },
    actions: { ...SHEET_OPTIONS.actions, ...ACTOR_ACTIONS },
  };

  static override PARTS = {
    header: { template: templatePath("sheets/header") },
    actions: { template: templatePath("sheets/actions") },
    scores: { template: templatePath("sheets/scores") },
    items: { template: templatePath("sheets/items") },
    prose: { template: templatePath("sheets/prose") },
  };

  readonly nextTest = new NextTest();

  /** Foundry opens a sheet for anyone with LIMITED rights, who gets only the picture, name and biography. */
  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<Base.RenderContext> {
    const { actor } = this;
    const context = await super._prepareContext(options);
    const prose = await proseView(actor, "biography", sheetData(actor)._source.biography);
    return Object.assign(context, { prose }, !actor.limited && { ...actorView(actor), ...this.nextTest.view() });
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    // The actions keep themselves drawn.
    if (content.querySelector(".sd-sheet-actions.staredown")) delete parts.actions;
    replaceIdleParts(this, parts, content, (idle) => super._replaceHTML(idle, content, options));
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    const slot = this.element.querySelector<HTMLElement>(".sd-sheet-actions:not(.staredown)");
    if (slot && this.isEditable)
      mount(
        slot,
        actionWidget(() => figureDocument(this.actor).uuid),
      );
  }

  /** An observer may still read the items. */
  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    for (const button of this.element.querySelectorAll("[data-action=openItem]")) button.removeAttribute("disabled");
  }

  protected override _onChangeForm(config: Api.ApplicationV2.FormConfiguration, event: Event): void {
    if (!acceptChange(event)) return;
    // Only form controls fire a change, and all that we read here are inputs and selects.
    const control = event.target as HTMLInputElement;
    const attribute = ATTRIBUTES.find((key) => control.name === `current.${key}`);
    if (attribute) void setCurrent(this.actor, attribute, control.valueAsNumber);
    else if (this.nextTest.take(control)) redrawSoon(this);
    else super._onChangeForm(config, event);
  }

  protected override _processFormData(
    event: Event | null,
    _form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return changedField(event, data.object);
  }

  protected override _processSubmitData(...args: Parameters<Base["_processSubmitData"]>): Promise<void> {
    return withStatuses(this.actor, () => super._processSubmitData(...args));
  }

  protected override async _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    if (itemDataOf(item)) return super._onDropItem(event, item);
    ui.notifications.warn(t("Sheet.foreignItem"));
    return null;
  }
}
