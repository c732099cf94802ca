import { expect, test } from "vitest";
import { itemData } from "../../../tools/content/items";
import { card, expectShown, lastCardId, loadDice, textOf } from "../support/cards";
import { bankWorld, control, defenceOf, playTurn, seat, send, shows, start, uuidOf } from "../support/staredown";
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
