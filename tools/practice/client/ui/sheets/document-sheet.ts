import { applyChanges, asData, asText, expandObject, getProperty, type Data } from "../../../common/objects";
import type { Document } from "../../documents/document";
import { game } from "../../game";
import { ApplicationV2 } from "../api/application";
import type { Context, Options, RenderOptions } from "../api/options";
import { isTag } from "../dom";
import { generation, localize } from "../host";
import { FilePicker } from "../ux/file-picker";

export interface SheetOptions extends Partial<Options> {
  document: Document;
}

async function submitSheet(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: { object: Data },
  { updateData, ...options }: Data = {},
): Promise<void> {
  if (!this.isEditable) return;
  const data = this._prepareSubmitData(event, form, formData, updateData);
  const result = await this._processSubmitData(event, form, data, options);
  if (generation() >= 14 && !result) throw new TypeError("_processSubmitData must return what it created or updated.");
}

async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (!isTag(target, "img")) throw new Error("The editImage action is available only for IMG elements.");
  const name = target.dataset.edit ?? "";
  const callback = (path: string): unknown => this.document.update({ [name]: path });
  await new FilePicker({ current: getProperty(this.document._source, name), callback }).browse();
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Partial<Options> = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage },
    form: { handler: submitSheet },
  };

  declare readonly options: Options & SheetOptions & { viewPermission: number; editPermission: number };

  override _initializeApplicationOptions(given: SheetOptions): Options {
    const uniqueId = `${this.constructor.name}-${given.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  get document(): Document {
    return this.options.document;
  }
  override get title(): string {
    const { documentName } = this.document;
    const type = asText(getProperty(this.document, "type"));
    const kind = type && type !== "base" ? `TYPES.${documentName}.${type}` : `DOCUMENT.${documentName}`;
    return `${localize(kind)}: ${asText(getProperty(this.document, "name"))}`;
  }
  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable(): boolean {
    if (game.packs.get(this.document.pack)?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override _canRender(): undefined {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { document } = this;
    const context = { document, source: document._source, fields: document.schema.fields, user: game.user };
    return { ...(await super._prepareContext(options)), ...context, editable: this.isEditable, rootId: this.id };
  }

  override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** Every control goes, buttons included. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  override _onClose(options: Context): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: { object: Data }): Data {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: { object: Data }, updateData?: unknown): Data {
    const changes = applyChanges(this._processFormData(event, form, formData), expandObject(asData(updateData)));
    this.document.updateSource(changes, { dryRun: true });
    return changes;
  }

  async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    data: Data,
    options: Data = {},
  ): Promise<{ updated?: Document } | undefined> {
    const updated = await this.document.update(data, options);
    return generation() >= 14 ? { updated } : undefined;
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Partial<Options> = { position: { width: 480 } };

  get item(): Document {
    return this.document;
  }
  get actor(): Document | null {
    return this.document.parent;
  }
}
