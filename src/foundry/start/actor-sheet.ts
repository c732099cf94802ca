import { itemDataOf } from "../data/items";
import { nameOf } from "../data/names";
import { isNewer } from "../data/upgrade";
import { t } from "../base/i18n";
import { untilShown } from "../session/curtain";
import { guardGestures } from "../ui/gestures";
import type { ActorForm } from "../sheets/actor-form";
import { proseView, revealsSecret, SHEET_OPTIONS, submittedPicture } from "../sheets/form";
import type { Parts } from "../sheets/parts";
import { ifAwake, wake } from "./wake";

import Api = foundry.applications.api;
import Base = foundry.applications.sheets.ActorSheetV2;

export class StaredownActorSheet extends Base {
  static override DEFAULT_OPTIONS = {
    ...SHEET_OPTIONS,
    classes: ["staredown", "sd-sheet"],
    position: { width: 800 },
  };

  #form?: ActorForm;

  /** An unlinked token has wounds of its own, so its sheet must not pass for the directory's or another token's. */
  override get title(): string {
    const { token } = this.actor;
    if (!token) return super.title;
    const scene = token.parent?.navName || token.parent?.name || "";
    return t("Sheet.titleOfToken", {
      type: game.i18n.localize(`TYPES.Actor.${this.actor.type}`),
      name: nameOf(token),
      scene,
    });
  }

  override get isEditable(): boolean {
    return super.isEditable && !isNewer(this.actor);
  }

  /** Foundry opens a sheet for anyone with LIMITED rights, who gets only the picture, name and biography. */
  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<Base.RenderContext> {
    const { actor } = this;
    const { WINDOWS } = await wake();
    const context = await super._prepareContext(options);
    const form = (this.#form ??= new (await WINDOWS.actorSheet()).ActorForm(this));
    const prose = await proseView(actor, "biography", form.biography);
    // A sheet that is being opened was asked for, and does not wait.
    if (!options.isFirstRender) await untilShown(actor);
    const view = actor.limited ? null : form.view();
    // A compendium's actor has no place at the table to act from.
    return Object.assign(context, { prose, view, newer: isNewer(actor), inPlay: this.isEditable && !actor.pack });
  }

  protected override async _renderHTML(context: object): Promise<Parts> {
    const { drawParts, WINDOWS } = await wake();
    return drawParts((await WINDOWS.actorSheet()).PARTS, context);
  }

  protected override _replaceHTML(parts: Parts, content: HTMLElement): void {
    ifAwake()?.patchParts(parts, content);
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    guardGestures(this.element);
    this.#form?.listenTo(this.element);
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.#form?.mountWidgets(this.element);
  }

  /** An observer may still read the items. */
  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    for (const button of this.element.querySelectorAll("[data-action=openItem]")) button.removeAttribute("disabled");
  }

  protected override _onChangeForm(config: Api.ApplicationV2.FormConfiguration, event: Event): void {
    if (revealsSecret(event)) return super._onChangeForm(config, event);
    if (this.isEditable) this.#form?.changed(event);
  }

  /** Foundry calls this for any `data-action` that is not in the options, whichever mouse button was pressed. */
  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button === 0) this.#form?.clicked(event, target);
  }

  protected override _processFormData(...[, , data]: Parameters<Base["_processFormData"]>): { img?: string } {
    return submittedPicture(data.object);
  }

  protected override async _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    if (itemDataOf(item)) return super._onDropItem(event, item);
    ui.notifications.warn(t("Sheet.foreignItem"));
    return null;
  }
}
