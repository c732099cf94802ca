import { closest, isTag } from "../dom";
import { Hooks } from "../../hooks";
import { notModelled } from "../../namespace";
import { generation, localize, ui } from "../host";
import { ContextMenu, type MenuEntry, type MenuOptions } from "../ux/context-menu";
import { FormDataExtended } from "../ux/form-data";
import { ApplicationBase } from "./application-base";
import { openDetachedWindow } from "./detached";
import type { Context, FormOptions, HeaderControl, Position, RenderOptions } from "./options";
import { buildFrame, drawControls, place, type WindowFrame } from "./window-frame";

export const instances = new Map<string, ApplicationV2>();
const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let topZIndex = 100;

export class ApplicationV2 extends ApplicationBase {
  static RENDER_STATES = STATES;

  readonly position: Position = { ...this.options.position };
  #state = STATES.NONE;
  #frame: WindowFrame | undefined;
  #detachedIn: Document | undefined;
  /** The detached window of another application that this one was rendered into. */
  #guestIn: Document | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get window(): Partial<WindowFrame> & { windowId: string | undefined } {
    return { ...this.#frame, windowId: this.#detachedIn && this.id };
  }
  get minimized(): boolean {
    return this.rendered && this.classList.contains("minimized");
  }
  get form(): HTMLFormElement | null {
    return [this.element, this.#frame?.content].find((element) => isTag(element, "form")) ?? null;
  }

  render(options: RenderOptions | boolean = {}, legacy: RenderOptions = {}): Promise<this> {
    return this.#enqueue(() => this.#render(typeof options === "boolean" ? { ...legacy, force: options } : options));
  }

  close(options: Context = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this._tearDown();
      this._onClose(options);
      this._callHooks("close{}");
      this.dispatchEvent(new Event("close"));
    });
  }

  #enqueue(work: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  async #render(given: RenderOptions): Promise<void> {
    const options = { ...given, isFirstRender: this.#state <= STATES.NONE };
    if (options.isFirstRender && !options.force) return;
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      ui.notifications.warn(error instanceof Error ? error.message : String(error));
      return;
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const before = this.#state;
    this.#state = STATES.RENDERING;
    try {
      if (options.isFirstRender) this.element = await this._renderFrame(options);
      const result = await this._renderHTML(context, options);
      this._replaceHTML(result, this.#frame?.content ?? this.root, options);
    } catch (error) {
      if (options.isFirstRender) this.element = null;
      this.#state = options.isFirstRender ? STATES.ERROR : before;
      throw new Error(`Failed to render Application "${this.id}": ${String(error)}`, { cause: error });
    }
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._attachFrameListeners();
      const opener = instances.get(options.window?.windowId ?? "");
      this.#guestIn = opener && opener.#detachedIn;
      this._insertElement(this.root);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (options.position) this.setPosition(options.position);
    if (options.force && this.hasFrame) this.bringToFront();
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this._callHooks("render{}", this.element, context, options);
    this.dispatchEvent(new Event("render"));
    await this._postRender(context, options);
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (typeof options.tab === "string") this.tabGroups[Object.keys(this.tabGroups)[0] ?? ""] = options.tab;
    else Object.assign(this.tabGroups, options.tab);
    if (!options.isFirstRender) return;
    options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    element.classList.add(...this.options.classes);
    if (element instanceof HTMLFormElement) element.autocomplete = "off";
    if (this.hasFrame) this.#frame = buildFrame(this, element, this.options.window);
    return Promise.resolve(element);
  }

  _updateFrame({ window }: RenderOptions): void {
    if (!this.#frame || !window) return;
    if (window.title !== undefined) this.#frame.title.textContent = window.title;
    if (window.icon) this.#frame.icon.className = `window-icon fa-fw ${window.icon}`;
    if (!window.controls) return;
    const controls = this._getHeaderControls();
    this._callHooks("getHeaderControls{}", controls);
    const shown = ({ visible }: HeaderControl): boolean =>
      typeof visible === "function" ? visible.call(this) : visible !== false;
    drawControls(this.#frame, controls.filter(shown));
  }

  _getHeaderControls(): HeaderControl[] {
    const isDetached = this.#detachedIn !== undefined;
    const move = {
      icon: "fa-solid fa-arrow-up-right-from-square",
      label: isDetached ? "Attach" : "Detach",
      action: isDetached ? "attach" : "detach",
      onClick: () => (isDetached ? this.attachWindow() : this.detachWindow()),
    };
    return [...(generation() >= 14 ? [move] : []), ...(this.options.window.controls ?? [])];
  }

  /** Moves the application into a browser window of its own. Closing that window closes the application. */
  async detachWindow(): Promise<this> {
    if (generation() < 14) notModelled("detachWindow() before v14");
    if (this.#detachedIn) return this;
    const page = openDetachedWindow(this.root.offsetWidth, this.root.offsetHeight, () => {
      if (this.#detachedIn === page) void this.close();
    });
    this.#detachedIn = page;
    page.body.append(this.root);
    this._onDetach(document, page);
    return this.render({ window: { controls: true } });
  }

  async attachWindow(): Promise<this> {
    const page = this.#detachedIn;
    if (!page) return this;
    document.body.append(this.root);
    this.#closeDetachedWindow();
    this._onAttach(page, document);
    return this.render({ window: { controls: true } });
  }

  #closeDetachedWindow(): void {
    const view = this.#detachedIn?.defaultView;
    this.#detachedIn = undefined;
    view?.close();
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else (this.#guestIn ?? document).body.append(element);
  }

  _tearDown(): void {
    this.element?.remove();
    this.#closeDetachedWindow();
    this.element = null;
    this.#frame = undefined;
    this.#state = STATES.CLOSED;
    instances.delete(this.id);
  }

  setPosition(position: Position = {}): Position {
    if (this.options.window.positioned && this.element && !this.#detachedIn) {
      Object.assign(this.position, place(this.element, { ...this.position, ...position }));
    }
    return this.position;
  }

  bringToFront(): void {
    this.position.zIndex = ++topZIndex;
    this.root.style.zIndex = String(topZIndex);
    ui.activeWindow = this;
  }

  minimize(): Promise<void> {
    return Promise.resolve(this.classList.add("minimized"));
  }

  maximize(): Promise<void> {
    return Promise.resolve(this.classList.remove("minimized"));
  }

  _attachFrameListeners(): void {
    const onClick = (event: MouseEvent): void => {
      const target = closest(event, "[data-action]");
      if (target) this.#act(event, target);
    };
    this.root.addEventListener("click", onClick);
    this.root.addEventListener("auxclick", onClick);
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #act(event: MouseEvent, target: HTMLElement): void {
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    if (["close", "tab", "toggleControls"].includes(action)) {
      if (event.button !== 0) return;
      if (action === "close") void this.close();
      else if (action === "tab") this.changeTab(tab, group);
      else this.#frame?.controlsDropdown.classList.toggle("expanded");
    } else if (entry) {
      const { handler, buttons } = typeof entry === "function" ? { handler: entry, buttons: [0] } : entry;
      if (buttons.includes(event.button)) handler.call(this, event, target);
    } else this._onClickAction(event, target);
  }

  async _onSubmitForm(config: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (!isTag(form, "form")) return;
    try {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      ui.notifications.error(error instanceof Error ? error : String(error));
      return;
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async submit(options: Context = {}): Promise<unknown> {
    const { form } = this;
    if (!form || !this.options.form.handler) throw new Error(`${this.constructor.name} has no form to submit.`);
    return await this.options.form.handler.call(this, new Event("submit"), form, new FormDataExtended(form), options);
  }

  _createContextMenu(
    handler: () => MenuEntry[],
    selector: string,
    given: MenuOptions & { container?: HTMLElement; hookName?: string; parentClassHooks?: boolean } = {},
  ): ContextMenu | null {
    const { container = this.root, hookName = "get{}ContextOptions", parentClassHooks = true, ...options } = given;
    const entries = handler.call(this);
    if (parentClassHooks) this._callHooks(hookName.includes("{}") ? hookName : `${hookName}{}`, entries);
    else Hooks.callAll(hookName.replace("{}", this.constructor.name), this, entries);
    return entries.length ? new ContextMenu(container, selector, entries, { jQuery: false, ...options }) : null;
  }

  get title(): string {
    return localize(this.options.window.title ?? "");
  }
}
