import { vi } from "vitest";
import { stringsOf } from "../../../tools/build/languages";
import { Localization } from "../../../tools/practice/client/i18n";

/** Gives code that only needs Foundry for its words the English ones. */
export function speakEnglish() {
  const i18n = Object.assign(new Localization(), { lang: "en-GB", translations: stringsOf("en") });
  vi.stubGlobal("game", { i18n });
}
