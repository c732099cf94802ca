import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { stringsOf } from "../../../tools/build/languages";
import { eachCut, holdCuts } from "../../../tools/driver/cuts";
import { itemData } from "../../../tools/content/items";
import { card, expectShown, lastCardId, loadDice, textOf } from "../support/cards";
import { click } from "../support/pages";
import { bankWorld, control, defenceOf, panel, playTurn, seat, send, shows, start, uuidOf } from "../support/staredown";
import { openTable } from "../support/table";
import { untranslated } from "./inspect";
import { PSEUDO, pseudo, withPseudoLanguage } from "./pseudo-language";

test("with two languages at the table a renamed Cool still works, and each reads the cards in their own", async () => {
  const table = await openTable({ world: bankWorld(), prepare: withPseudoLanguage("system") });
  const [gm, ana] = await Promise.all([table.join("Gamemaster"), table.join("Ana", { language: PSEUDO })]);
  await ana.evaluate(
    async ([uuid, cool]) => {
      const [trait] = await fromUuidSync(uuid).actor.createEmbeddedDocuments("Item", [cool]);
      await trait.update({ name: "Sang-froid" });
    },
    [uuidOf("Vera"), itemData("system", "cool")],
  );
  await gm.waitForFunction(() => game.actors.some(({ items }) => items.getName("Sang-froid")));

  await start(gm, { Vera: {}, Mags: { situation: 20 } });
  await shows(seat(ana, "Vera"), `${pseudo("Mental Strength")} 12, ${pseudo("Cool")} +5`);
  expect(await defenceOf(ana, "Vera")).toBe(18);

  await control(seat(ana, "Vera"), pseudo("Defensive")).click();
  await playTurn(gm, { Mags: "defensive" });
  await expectShown(card(gm), "Vera stays Defensive");
  await expectShown(card(ana), `Vera ${pseudo("stays Defensive")}`);
  const turn = await lastCardId(gm);

  await loadDice(gm, 6, 6, 1, 1);
  const fight = { combat: null, how: "melee", plan: { stance: "attack" }, waive: true };
  await send(gm, { kind: "engage", ...fight, who: [uuidOf("Silas")], targets: [uuidOf("Lenny")] });
  await expectShown(card(gm), "Silas wins with");
  await expectShown(card(ana), `Silas ${pseudo("wins with")}`);

  for (const id of [turn, await lastCardId(gm)]) {
    expect(await untranslated(card(ana, id).locator(".sd-card"))).toEqual([]);
    expect(await untranslated(card(gm, id).locator(".sd-card"))).not.toEqual([]);
    expect(await textOf(card(gm, id))).not.toMatch(new RegExp(`STAREDOWN\\.|${pseudo("e")}`));
  }
  await shows(ana.getByRole("log").and(ana.locator(".sd-unseen")), pseudo("wins with"));

  // A message that is no card is also worded for its reader.
  await gm.evaluate(() => void game.combats.contents[0].delete());
  const ending = "because its encounter was deleted";
  await expectShown(gm.locator(".message-content", { hasText: ending }).first(), ending);
  await expectShown(ana.locator(".message-content", { hasText: pseudo(ending) }).first(), "Vera");
});

const leaves = (strings: unknown): string[] =>
  typeof strings === "string" ? [strings] : Object.values(strings).flatMap(leaves);

/** The runs of words between the blanks of these strings. */
const phrasesIn = (strings: unknown) =>
  leaves(strings)
    .flatMap((text) => text.split(/{\w+}/).map((phrase) => phrase.trim()))
    .filter((phrase) => /\p{Script=Latin}{3}|[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u.test(phrase));

/** All that our screens hold, drawn or spoken, less the names that users gave to things. */
const ourText = (page: Page) =>
  page.locator(".staredown, .sd-film, .sd-map").evaluateAll((screens) => {
    const texts = screens
      .flatMap((screen) => [screen, ...screen.querySelectorAll("*")])
      .filter((element) => !element.closest(".window-header button, .window-header menu"))
      .flatMap((element) => [
        ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
        ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
      ]);
    const names = game.actors.contents.flatMap((actor) => [actor, ...actor.items].map(({ name }) => name));
    return names.reduce((rest, name) => rest.replaceAll(name, ""), texts.join("\n"));
  });

test("a German GM and a Japanese player each read a whole staredown in their own language, and no other", async () => {
  const table = await openTable({ world: bankWorld(), stage: "full" });
  const viewport = { width: 1366, height: 768 };
  const gm = await table.join("Gamemaster", { language: "de", viewport });
  const ana = await table.join("Ana", { language: "ja", viewport });
  const readers = [
    { page: gm, language: "de", text: "", staged: "" },
    { page: ana, language: "ja", text: "", staged: "" },
  ];
  const [german, japanese] = readers.map(({ language }) => stringsOf(language).STAREDOWN);
  const watch = async (part: string) => {
    for (const reader of readers) {
      await eachCut(reader.page, async () => {
        reader.staged += await reader.page.locator(".sd-cut:not([hidden])").textContent();
        reader.text += await ourText(reader.page);
      });
      await panel(reader.page).locator(part).first().waitFor();
      reader.text += await ourText(reader.page);
    }
  };
  const choose = (action: string) => control(seat(ana, "Vera"), japanese.Choice[action].label).click();
  for (const page of [gm, ana]) await holdCuts(page);

  await start(gm, { Vera: { situation: 60 }, Mags: { situation: 20, temperament: "cautious" } }, { pace: "free" });
  await watch(".sd-tell");
  await click(seat(gm, "Vera"), german.Talk.landed);
  await watch(".sd-leverage");
  await seat(ana, "Vera").getByLabel(japanese.Talk.play).check();
  await choose("defensive");
  await watch(".sd-past");
  await choose("attack");
  await watch(".sd-ended");

  for (const { page, language, text, staged } of readers) {
    const own = stringsOf(language).STAREDOWN;
    const found = (strings: unknown, within = text) => phrasesIn(strings).filter((phrase) => within.includes(phrase));
    const closing = await page.locator("#chat .sd-report:has(.sd-shots)").textContent();
    expect(found(own.TellLine), "a tell").not.toEqual([]);
    expect(found(own.Talk.Gains.line), "leverage").not.toEqual([]);
    expect(found(own.Remark, staged).join("").length, "a remark on the stage").toBeGreaterThan(5);
    expect(found(own.Panel.Stamp.hit, staged), "the volley on the stage").not.toEqual([]);
    expect(closing).toContain(own.Panel.Phase.holdFire);

    // Languages share some words, such as "Offensive".
    const ownWords = leaves(own).join("\n");
    for (const other of ["en", "de", "ja"].filter((one) => one !== language)) {
      const foreign = found(stringsOf(other).STAREDOWN, text + closing).filter((phrase) => !ownWords.includes(phrase));
      expect(foreign, `${other} on the page in ${language}`).toEqual([]);
    }
  }
});
