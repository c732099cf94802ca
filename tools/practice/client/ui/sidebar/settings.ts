import { getProperty, type Data } from "../../../common/objects";
import { DataField } from "../../data/fields";
import { game } from "../../game";
import type { MenuConfig, SettingConfig } from "../../settings";
import { views } from "../../views";
import { ApplicationV2 } from "../api/application";
import type { Options } from "../api/options";
import { h, icon } from "../dom";
import { localize } from "../host";
import {
  createCheckboxInput,
  createFormGroup,
  createNumberInput,
  createSelectInput,
  createTextInput,
  toInput,
} from "../inputs";
import { AbstractSidebarTab } from "./sidebar";

export function theme(): string {
  return getProperty(game.settings.get("core", "uiConfig"), "colorScheme.applications") === "light" ? "light" : "dark";
}

export function applyTheme(): void {
  for (const name of ["dark", "light"]) document.body.classList.toggle(`theme-${name}`, theme() === name);
}

function editableSettings(): SettingConfig[] {
  return [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (scope !== "world" || game.user.isGM),
  );
}

function settingInput({ id, namespace, key, type, choices, range }: SettingConfig): HTMLElement {
  const config = { name: id, value: game.settings.get(namespace, key), localize: true };
  if (type instanceof DataField) return toInput.call(type, config);
  if (choices)
    return createSelectInput({ ...config, options: choices, dataset: type === Number ? { dtype: "Number" } : {} });
  if (type === Boolean) return createCheckboxInput(config);
  return type === Number ? createNumberInput({ ...config, ...range }) : createTextInput(config);
}

function menuGroup({ namespace, key, name, label, hint, icon: glyph, type: Menu }: MenuConfig): HTMLElement {
  const input = h(
    "button",
    { type: "button", "data-key": `${namespace}.${key}` },
    glyph && icon(glyph),
    localize(label),
  );
  input.addEventListener("click", () => void new Menu().render(true));
  return createFormGroup({ label: name, hint, input, localize: true });
}

async function saveSettings(_event: Event, _form: HTMLFormElement, { object }: { object: Data }): Promise<void> {
  const changed = editableSettings().filter(
    ({ id, namespace, key }) => object[id] !== game.settings.get(namespace, key),
  );
  for (const { id, namespace, key } of changed) await game.settings.set(namespace, key, object[id]);
  if (!changed.some(({ requiresReload }) => requiresReload)) return;
  if (await views.confirm("Reload", "Some changes take effect after a reload. Reload now?")) location.reload();
}

class SettingsConfig extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Partial<Options> = {
    id: "settings-config",
    tag: "form",
    classes: ["settings-config"],
    window: { title: "Game Settings", icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
    position: { width: 620 },
    form: { handler: saveSettings, closeOnSubmit: true },
  };

  override _renderHTML(): Promise<DocumentFragment> {
    const menus = [...game.settings.menus.values()].filter(({ restricted }) => game.user.isGM || !restricted);
    const settings = editableSettings();
    const fragment = new DocumentFragment();
    for (const { id, title } of [game.system, ...game.modules]) {
      const own = ({ namespace }: { namespace: string }): boolean => namespace === id;
      const groups = settings.filter(own).map((setting) => {
        const { name: label, hint } = setting;
        return createFormGroup({ label, hint, input: settingInput(setting), rootId: this.id, localize: true });
      });
      groups.unshift(...menus.filter(own).map(menuGroup));
      if (groups.length > 0) fragment.append(h("fieldset", {}, h("legend", {}, title), ...groups));
    }
    fragment.append(h("div", { class: "form-footer" }, h("button", { type: "submit" }, "Save Changes")));
    return Promise.resolve(fragment);
  }
}

function languages(): Record<string, string> {
  const offered = [game.system, ...game.modules].flatMap((manifest) => manifest.languages ?? []);
  const named = offered.map((entry) => [entry.lang, String(getProperty(entry, "name") ?? entry.lang)] as const);
  return { en: "English", ...Object.fromEntries(named) };
}

export class Settings extends AbstractSidebarTab {
  static override tabName = "settings";
  static override DEFAULT_OPTIONS: Partial<Options> = {
    actions: { configure: () => new SettingsConfig().render(true) },
  };

  override _renderHTML(): Promise<HTMLElement> {
    const colours = createSelectInput({ name: "theme", options: { dark: "Dark", light: "Light" }, value: theme() });
    colours.addEventListener("change", () => {
      const colorScheme = { applications: colours.value, interface: colours.value };
      void game.settings.set("core", "uiConfig", { colorScheme });
    });
    const language = createSelectInput({ name: "language", options: languages(), value: game.i18n.lang });
    const noCanvas = createCheckboxInput({ name: "noCanvas", value: game.settings.get("core", "noCanvas") });
    const setAndReload = (key: string, value: unknown): void =>
      void game.settings.set("core", key, value).then(() => location.reload());
    language.addEventListener("change", () => setAndReload("language", language.value));
    noCanvas.addEventListener("change", () => setAndReload("noCanvas", noCanvas.checked));
    const inputs = Object.entries({ Theme: colours, Language: language, "No canvas": noCanvas });
    return Promise.resolve(
      h(
        "div",
        { class: "directory-header standard-form" },
        h("h2", {}, this.title),
        h("button", { type: "button", "data-action": "configure" }, icon("fa-solid fa-gears"), "Configure Settings"),
        ...inputs.map(([label, input]) => createFormGroup({ label, input, rootId: this.id })),
        h(
          "p",
          { class: "hint" },
          `This is the practice table, standing in for Foundry VTT ${game.release.generation}.`,
        ),
      ),
    );
  }
}
