import { afterEach, expect, test, vi } from "vitest";
import { shownDamage, typedDamage, typedLine } from "../../src/foundry/words/typed";
import { ACTIONS } from "../../src/rules/staredown/actions";
import { languages, stringsOf } from "../../tools/build/languages";

function speak(lang) {
  const strings = stringsOf(lang);
  const format = (key) => key.split(".").reduce((group, name) => group[name], strings);
  vi.stubGlobal("game", { i18n: { lang, has: () => true, format } });
  return strings.STAREDOWN;
}
afterEach(() => vi.unstubAllGlobals());

test.each([
  ["de", "2W6 + 1", "2d6 + 1"],
  ["de", "w20", "d20"],
  ["de", "Stae+2", "Str+2"],
  ["de", "4/T/t", "4/L/L"],
  ["de", "S", "S"],
  ["de", "2D3L", "2D3L"],
  ["de", "1W8 + @waffe.w6 + @st", "1d8 + @waffe.w6 + @st"],
  ["de", "Kraft mal 2", "Kraft mal 2"],
  ["fr", "For.\u00A0+2", "Str +2"],
  ["fr", "etourdissant", "Stun"],
  ["es", "A/A/Letal", "S/S/L"],
  ["pt-BR", "forca-1", "Str-1"],
  ["ja", "筋力ー１", "Str-1"],
  ["ja", "３・６・致死", "3/6/L"],
  ["ja", "２ｄ６＋１", "2d6+1"],
  ["en", "For+2", "For+2"],
])("in %s, the damage %j is stored as %j", (language, typed, stored) => {
  speak(language);
  expect(typedDamage(typed)).toBe(stored);
});

test.each(languages())("in %s, the words on the screen can be typed, and so can English", (language) => {
  const { Attribute, Harm, Choice } = speak(language);
  const damage = [`${Attribute.strength}+2`, Harm.lethal, Harm.stun].map(typedDamage);
  expect(damage).toEqual([language === "en" ? "Strength+2" : "Str+2", "Lethal", "Stun"]);
  for (const action of ACTIONS) {
    expect(typedLine(`${Choice[action].label}\u202F： Ja: so!`)).toBe(`${action}: Ja: so!`);
    expect(typedLine(`${action}: So!`)).toBe(`${action}: So!`);
  }
  expect(typedLine("Ida: So!")).toBe("Ida: So!");
});

const STORED = ["Str+2", "4/L/L", "S/S/S", "Lethal", "Stun", "2D3L", "1d8+3", "5 (2/5/7)"];

test("stored damage is shown in the user's words, and as it is in English", () => {
  speak("de");
  expect(STORED.map(shownDamage)).toEqual(["Stä+2", "4/T/T", "B/B/B", "Tödlich", "Betäubung", ...STORED.slice(5)]);
  speak("en");
  expect(STORED.map(shownDamage)).toEqual(STORED);
});

test.each(languages())("in %s, damage can be typed as it is shown", (language) => {
  speak(language);
  expect(STORED.map(shownDamage).map(typedDamage)).toEqual(STORED);
});
