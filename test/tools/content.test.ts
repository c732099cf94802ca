import { expect, test } from "vitest";
import characters from "../../packs/characters.json";
import equipment from "../../packs/equipment.json";
import expertise from "../../packs/expertise.json";
import traits from "../../packs/traits.json";
import { Entrant } from "../../src/referee/model/staredown-commands";
import * as v from "valibot";
import { languages } from "../../tools/build/languages";
import { idOf } from "../../tools/content/documents";
import { rulesJournals } from "../../tools/content/journal";
import { readyScenes } from "../../tools/content/scenes";
import { textsOf } from "../../tools/content/texts";

test("the language files name exactly what the packs hold", () => {
  const { Item, Character, Scene } = textsOf("en").CONTENT;
  const keys = (table) => Object.keys(table).sort();
  expect(keys(Item)).toEqual(keys({ ...equipment, ...traits, ...expertise }));
  expect(keys(Character)).toEqual(keys(characters));
  expect(keys(Scene)).toEqual(
    readyScenes("system")
      .map(({ id }) => id)
      .sort(),
  );
});

test("every language but English has its one-minute.md, with a title and the rules under it", () => {
  const journals = rulesJournals();
  const isWhole = (language) => {
    const { name, pages } = journals.find(({ _id }) => _id === idOf(`rules/${language}`)) ?? {};
    return name && pages[0].text.content.includes("<p>");
  };
  expect(languages().filter((language) => language !== "en" && !isWhole(language))).toEqual([]);
});

test.each(languages())(
  "the referee would take each ready scene's words in %s, and its sides stay apart",
  (language) => {
    const Spoken = v.pick(Entrant, ["side", "demand", "leverage", "lines"]);
    const sidesIn = (scenes) => scenes.map(({ cast }) => new Set(cast.map(({ side }) => side)).size);
    const scenes = readyScenes("system", language);
    for (const part of scenes.flatMap(({ cast }) => cast)) expect(part).toMatchObject(v.parse(Spoken, part));
    expect(sidesIn(scenes)).toEqual(sidesIn(readyScenes("system")));
  },
);
