import { cleanHTML, h, icon, parseHTML } from "../dom";
import { localize } from "../host";
import { FormDataExtended } from "../ux/form-data";
import { ApplicationV2 } from "./application";
import { mergeOptions, type Context, type Options } from "./options";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?(event: Event, button: HTMLButtonElement, dialog: DialogV2): unknown;
}

export interface DialogOptions extends Partial<Options> {
  content?: string | HTMLElement;
  buttons?: Button[];
  modal?: boolean;
  rejectClose?: boolean;
  ok?: Partial<Button>;
  yes?: Partial<Button>;
  no?: Partial<Button>;
  submit?(result: unknown, dialog: DialogV2): unknown;
  render?(event: Event, dialog: DialogV2): unknown;
  close?(event: Event, dialog: DialogV2): unknown;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Partial<Options> = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  declare readonly options: Options & DialogOptions;

  constructor(options: DialogOptions) {
    super(options);
    if (!options.buttons?.length) throw new Error("You must define at least one entry in options.buttons.");
    if (
      options.content instanceof HTMLElement &&
      (options.content.localName !== "div" || options.content.hasAttributes())
    ) {
      throw new Error("A dialog's content element must be a div with no attributes.");
    }
  }

  override _renderHTML(): Promise<HTMLFormElement> {
    const { content = "", buttons = [] } = this.options;
    // An element is passed on as markup, so its listeners and live values are lost.
    const markup = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const footer = h("div", { class: "form-footer" });
    const form = h("form", { class: "dialog-form standard-form", autocomplete: "off" });
    form.append(h("div", { class: "dialog-content standard-form" }, parseHTML(markup)), footer);
    for (const button of buttons) {
      const { action, type = "submit", disabled } = button;
      const attributes = {
        type,
        disabled,
        class: button.class,
        "data-action": action,
        autofocus: button === preferred,
      };
      const label = h("span", {}, localize(button.label));
      const element = footer.appendChild(h("button", attributes, button.icon && icon(button.icon), label));
      // Foundry answers the click itself, so the browser's form validation does not run.
      element.addEventListener("click", (event) => {
        event.preventDefault();
        void this._onSubmit(element, event);
      });
    }
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (event.submitter instanceof HTMLButtonElement) void this._onSubmit(event.submitter, event);
    });
    return Promise.resolve(form);
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    const button = this.options.buttons?.find(({ action }) => action === target.dataset.action);
    const result: unknown = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  override _insertElement(element: HTMLElement): void {
    super._insertElement(element);
    if (!(element instanceof HTMLDialogElement)) return;
    if (this.options.modal) element.showModal();
    else element.show();
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  static wait(config: DialogOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("render", (event) => config.render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = config.close?.(event, dialog);
        if (config.rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: DialogOptions = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: (): boolean => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: (): boolean => false, ...no },
    ];
    return this.wait(mergeOptions({ position: { width: 400 } }, { ...config, buttons: [...answers, ...buttons] }));
  }

  static prompt({ ok, buttons = [], ...config }: DialogOptions = {}): Promise<unknown> {
    const answer = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait(mergeOptions({ position: { width: 400 } }, { ...config, buttons: [answer, ...buttons] }));
  }

  static input({ ok, ...config }: DialogOptions = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): Context | null =>
      form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }
}
