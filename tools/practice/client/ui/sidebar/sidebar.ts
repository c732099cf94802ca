import { game } from "../../game";
import { Hooks } from "../../hooks";
import { ApplicationV2, instances } from "../api/application";
import type { Context, Options, RenderOptions } from "../api/options";
import { closest, h, iconButton } from "../dom";
import { ui } from "../host";

const TABS: Record<string, { label: string; glyph: string; gmOnly?: boolean }> = {
  chat: { label: "Chat Messages", glyph: "fa-comments" },
  combat: { label: "Combat Encounters", glyph: "fa-hand-fist" },
  scenes: { label: "Scenes", glyph: "fa-map", gmOnly: true },
  actors: { label: "Actors", glyph: "fa-user" },
  items: { label: "Items", glyph: "fa-suitcase" },
  journal: { label: "Journal", glyph: "fa-book-open" },
  compendium: { label: "Compendium Packs", glyph: "fa-book-atlas" },
  settings: { label: "Game Settings", glyph: "fa-gears" },
};

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: Partial<Options> = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  #popout: AbstractSidebarTab | undefined;

  get #class(): typeof AbstractSidebarTab {
    // TypeScript types `constructor` as a bare Function.
    return this.constructor as typeof AbstractSidebarTab;
  }
  get tabName(): string {
    // The base constructor asks for this before private members exist.
    return String(Reflect.get(this.constructor, "tabName"));
  }
  get isPopout(): boolean {
    return this.hasFrame;
  }
  get popout(): AbstractSidebarTab | undefined {
    return this.#popout?.element ? this.#popout : undefined;
  }
  get active(): boolean {
    return ui.sidebar?.tabGroups.primary === this.tabName;
  }
  override get title(): string {
    return TABS[this.tabName]?.label ?? "";
  }

  override _initializeApplicationOptions(given: Partial<Options>): Options {
    const options = super._initializeApplicationOptions(given);
    options.id = options.window.frame ? `${this.tabName}-popout` : this.tabName;
    options.classes.push(`${this.tabName}-sidebar`);
    return options;
  }

  override async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
    const frame = await super._renderFrame(options);
    if (this.isPopout) return frame;
    Object.assign(frame.dataset, { tab: this.tabName, group: "primary" });
    frame.classList.toggle("active", this.active);
    return frame;
  }

  override async _prepareContext(options: RenderOptions): Promise<Context> {
    return { ...(await super._prepareContext(options)), user: game.user, isPopout: this.isPopout };
  }

  override async render(options: RenderOptions | boolean = {}, legacy: RenderOptions = {}): Promise<this> {
    await Promise.all([super.render(options, legacy), this.popout?.render(options, legacy)]);
    return this;
  }

  renderPopout(): Promise<AbstractSidebarTab> {
    const window = { frame: true, positioned: true };
    this.#popout ??= new this.#class({ classes: ["sidebar-popout"], window, position: { width: 300 } });
    return this.#popout.render({ force: true });
  }

  /** Nothing says that Foundry's expands a collapsed sidebar, so this does not. */
  activate(): void {
    ui.sidebar?.changeTab(this.tabName, "primary");
  }

  _onActivate(): void {}
}

export class Sidebar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Partial<Options> = {
    id: "sidebar",
    tag: "aside",
    classes: ["expanded"],
    window: { frame: false, positioned: false },
  };

  override tabGroups: Record<string, string | null> = { primary: "chat" };

  get expanded(): boolean {
    return this.classList.contains("expanded");
  }

  override _renderHTML(): Promise<DocumentFragment> {
    const tabs = Object.entries(TABS).filter(([, { gmOnly }]) => game.user.isGM || !gmOnly);
    const buttons = tabs.map(([tab, { label, glyph }]) => {
      const active = tab === this.tabGroups.primary;
      const data = { "data-action": "tab", "data-tab": tab, "data-group": "primary" };
      return iconButton(glyph, label, { ...data, class: active ? "active" : "", "aria-pressed": String(active) });
    });
    const collapse = iconButton("fa-left-right", "Collapse or Expand", {});
    collapse.addEventListener("click", () => this.toggleExpanded());
    const nav = h("nav", { id: "sidebar-tabs", class: "tabs", "aria-label": "Sidebar" }, ...buttons, collapse);
    nav.addEventListener("click", (event) => closest(event, "[data-tab]") && this.expand());
    nav.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      void this.#tab(closest(event, "[data-tab]")?.dataset.tab)?.renderPopout();
    });
    const fragment = new DocumentFragment();
    const slots = Object.keys(TABS).map((id) => h("template", { id }));
    fragment.append(nav, h("div", { id: "sidebar-content" }, ...slots));
    return Promise.resolve(fragment);
  }

  #tab(name = ""): AbstractSidebarTab | undefined {
    const tab = instances.get(name);
    return tab instanceof AbstractSidebarTab ? tab : undefined;
  }

  /** As in Foundry, this does not expand a collapsed sidebar. */
  override changeTab(tab: string, group: string): void {
    if (this.tabGroups[group] === tab) return;
    super.changeTab(tab, group);
    this.#tab(tab)?._onActivate();
    Hooks.callAll("changeSidebarTab", this.#tab(tab));
  }

  toggleExpanded(expanded = !this.expanded): void {
    if (expanded === this.expanded) return;
    this.classList.toggle("expanded", expanded);
    if (expanded) this.#tab(this.tabGroups.primary ?? "")?._onActivate();
    Hooks.callAll("collapseSidebar", this, !expanded);
  }
  expand(): void {
    this.toggleExpanded(true);
  }
  collapse(): void {
    this.toggleExpanded(false);
  }
}
