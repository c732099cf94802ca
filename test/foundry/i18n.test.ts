import { afterEach, expect, test, vi } from "vitest";
import { inSentences, t } from "../../src/foundry/base/i18n";
import { shownSide, sideCalled, storedSide } from "../../src/foundry/staredown/display/sides";
import { stringsOf } from "../../tools/build/languages";
import { Localization } from "../../tools/practice/client/i18n";
import { faultsIn } from "../language/faults";

afterEach(() => vi.unstubAllGlobals());

function speak(lang: string, STAREDOWN: object) {
  const i18n = Object.assign(new Localization(), { lang, translations: { STAREDOWN }, _fallback: stringsOf("en") });
  vi.stubGlobal("game", { i18n });
}

const joins = (...names: string[]) => t("Card.Start.joins", { names });

test("a language chooses among its own plural forms, where English has only one", () => {
  speak("fr", { Card: { Harm: { points: { one: "{count} dégât", other: "{count} dégâts" } } } });
  const harm = (count: number) => t("Card.Harm.points", { count });
  expect([0, 1, 2, 1e6].map(harm)).toEqual(["0 dégât", "1 dégât", "2 dégâts", "1000000 dégâts"]);
});

test.each([["{names}が加わる。"], [{ other: "{names}が加わる。" }]])("a missing form is never English: %j", (own) => {
  for (const lang of ["ja", "fr"]) {
    speak(lang, { Card: { Start: { joins: own } } });
    expect(joins("Vera")).toBe("Veraが加わる。");
  }
});

test("a string that is not translated follows the English rules", () => {
  speak("ja", {});
  expect(joins("Vera")).toBe("Vera steps into the staredown.");
  expect(joins("Vera", "Mags")).toBe("Vera、Mags step into the staredown.");
});

test("sentences are joined as the language joins them, and braces in them stay text", () => {
  speak("ja", { Join: { sentences: "{first}{second}" } });
  expect(inSentences(["{second}。", "", false, "二。", "三。"])).toBe("{second}。二。三。");
});

test("a side that the set-up proposed is read in each user's language, and one that was typed is left alone", () => {
  speak("fr", { Setup: { party: "Héros" } });
  const stored = ["Héros", "La bande"].map(storedSide);
  expect(sideCalled("héros", [{ name: "Vera", side: stored[0] }])).toBe(stored[0]);
  speak("de", { Setup: { party: "Helden" } });
  expect(stored.map(shownSide)).toEqual(["Helden", "La bande"]);
});

test("the check names each kind of fault", () => {
  const english = { gone: "A", blank: "{name}", hits: "{count} hits", plain: "B", empty: "C" };
  const french = { blank: "{nom}", hits: { other: "coups", two: "x" }, plain: { other: "B" }, empty: "", extra: "D" };
  expect(faultsIn("fr", french, english)).toEqual([
    "gone is missing",
    "blank lacks {name}",
    "blank has the unknown {nom}",
    'hits lacks the plural form "one"',
    "hits.other lacks {count}",
    'hits has the plural form "two", which this language never uses',
    "plain counts nothing, so it cannot have plural forms",
    "empty has no text",
    "extra is not in the English",
  ]);
});
