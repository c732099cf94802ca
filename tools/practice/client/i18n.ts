import { applyChanges, asData, expandObject, getProperty, type Data } from "../common/objects";
import type { Package } from "../common/protocol";
import { SchemaField, type DataField } from "./data/fields";
import type { DataModel } from "./data/model";
import { game } from "./game";

async function fetchStrings(packages: Package[], lang: string): Promise<Data[]> {
  const paths = packages.flatMap(({ path, manifest }) =>
    (manifest.languages ?? []).filter((entry) => entry.lang === lang).map((entry) => `/${path}/${entry.path}`),
  );
  return Promise.all(paths.map(async (path) => expandObject(asData(await (await fetch(path)).json()))));
}

export class Localization {
  lang = "en";
  translations: Data = {};
  _fallback: Data = {};
  readonly #core: Data = {};

  /** The table's own English strings, which packages may override. */
  addCoreStrings(strings: Data): void {
    applyChanges(this.#core, expandObject(strings));
  }

  async initialize(packages: Package[]): Promise<void> {
    this.lang = String(game.settings.get("core", "language"));
    const english = [this.#core, ...(await fetchStrings(packages, "en"))].reduce(applyChanges, {});
    this.translations =
      this.lang === "en" ? english : (await fetchStrings(packages, this.lang)).reduce(applyChanges, {});
    this._fallback = this.lang === "en" ? {} : english;
    document.documentElement.lang = this.lang;
  }

  has(key: string, fallback = true): boolean {
    const sources = fallback ? [this.translations, this._fallback] : [this.translations];
    return sources.some((strings) => typeof getProperty(strings, key) === "string");
  }

  /** Fills in `data` only from v14. */
  localize(key: string, data?: Data): string {
    if (data && game.release.generation >= 14) return this.format(key, data);
    if (typeof key !== "string") return key;
    const found = [this.translations, this._fallback].map((strings) => getProperty(strings, key));
    return found.find((text) => typeof text === "string") ?? key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  static localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    const visit = (field: DataField, path: string): void => {
      for (const part of ["label", "hint"] as const) {
        const key = prefixes.map((prefix) => `${prefix}.FIELDS${path}.${part}`).findLast((k) => game.i18n.has(k));
        if (key) field[part] = game.i18n.localize(key);
      }
      if (field instanceof SchemaField) for (const [name, inner] of field.entries()) visit(inner, `${path}.${name}`);
    };
    visit(model.schema, "");
  }
}
