import { vi } from "vitest";
import { stringsOf } from "../../../tools/build/languages";

/** Gives code that only needs Foundry for its words the English ones. */
export function speakEnglish() {
  const strings = stringsOf("en");
  const find = (key) => key.split(".").reduce((group, name) => group?.[name], strings);
  const format = (key, data) => find(key).replace(/{(\w+)}/g, (_, name) => data[name]);
  const has = (key) => find(key) !== undefined;
  vi.stubGlobal("game", { i18n: { format, has, getListFormatter: () => new Intl.ListFormat("en-GB") } });
}
