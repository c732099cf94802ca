import { expect, test } from "vitest";
import { card, command, engage, expectShown, fighter, figure, loadDice, openYard, textOf } from "../support/cards";
import { beginCombat, expectExchange, move, unfoldOptions } from "../support/combat";
import {
  closeWindow,
  combatantRow,
  openSheet,
  selectTokens,
  showTab,
  targetToken,
  windowTitled,
} from "../support/foundry";
import { click } from "../support/pages";
import { idOf } from "../support/table";

test("what is set under the skills goes with a Contest, and a Contest macro keeps its skill", async () => {
  const vera = fighter("Vera", { owner: "Ana" });
  const bonus = { value: 2, to: ["subterfuge"], always: false };
  vera.actor.items.push({ _id: idOf("Charming"), name: "Charming", type: "trait", system: { bonus } });
  const { ana } = await openYard(vera, fighter("Guard"));
  const sheet = await openSheet(ana, "Vera");
  await ana.evaluate(`void game.actors.getName("Vera").sheet.setPosition({ top: 0, height: 660 })`);
  await sheet.getByLabel("Opponent").selectOption({ label: "Guard" });
  await sheet.getByLabel("Skill for a contest").selectOption("subterfuge");
  const slot = ana.locator('#hotbar [data-slot="1"]');
  await expect.poll(() => move(sheet, "Contest").getAttribute("data-command")).toContain("subterfuge");
  await move(sheet, "Contest").dragTo(slot);

  await unfoldOptions(sheet);
  // There is one of each on the sheet, or these would be ambiguous.
  const tick = sheet.getByRole("checkbox", { name: "Charming" });
  await tick.check();
  await sheet.getByLabel("Modifier", { exact: true }).pressSequentially("-1");
  // The roll is answered while the sheet is still being drawn for the modifier.
  const finishDrawing = await ana.evaluateHandle(() => {
    const { sheet } = game.actors.getName("Vera");
    const { promise, resolve } = Promise.withResolvers();
    const draw = sheet._renderHTML.bind(sheet);
    sheet._renderHTML = (context) => promise.then(() => draw(context));
    return resolve;
  });
  await move(sheet, "Contest").click();
  await showTab(ana, "chat");
  await expectShown(card(ana), "Subterfuge +0 Charming +2 Modifier −1");
  await sheet.locator("[aria-busy=true]").waitFor({ state: "detached" });
  await finishDrawing.evaluate((finish) => finish());
  await expect.poll(() => tick.isChecked(), { message: "it lasts for one roll" }).toBe(false);
  await tick.check();
  await closeWindow(sheet);

  await click(slot, "Vera: Contest (Coordination + Subterfuge)");
  await expectExchange(ana, { sides: [{ plan: { using: ["coordination", "subterfuge"], modifier: 0 } }, {}] }, 1);
  await expectShown(card(ana), "Subterfuge +0 Charming +2");
});

test("a blind call goes to the selection alone and shows no dice, and an edge outlasts the chat", async () => {
  const { gm, ana } = await openYard(fighter("Vera", { owner: "Ana", points: 3 }), fighter("Guard"));
  await targetToken(gm, "Guard");
  await selectTokens(gm, "Vera");
  await gm.evaluate(() => game.settings.set("core", "rollMode", "blindroll").then(() => {}));
  await click(await showTab(gm, "combat"), "Call for a roll");
  const call = windowTitled(gm, "Call for a roll");
  expect([await call.getByLabel("Vera").isChecked(), await call.getByLabel("Guard").isChecked()]).toEqual([
    true,
    false,
  ]);
  await move(call, "Call the roll").click();
  await showTab(ana, "chat");
  await loadDice(gm, 1, 1, 6, 6, 1, 1);
  await click(card(ana), "Roll for Vera");
  await expectShown(card(ana), "Rolled in private.");
  await showTab(gm, "chat");
  await expectShown(card(gm), "Vera gets a Bad result");
  expect(await ana.locator("body").textContent()).not.toMatch(/Bad result|Failed: 1|Spend/);
  expect(await textOf(card(ana))).not.toMatch(/\b8\b/);
  expect(await ana.evaluate(() => game.messages.contents.at(-1).rolls.length), "for Dice So Nice to show").toBe(0);

  const combat = await beginCombat(gm, "Vera", "Guard");
  await engage(ana, "Vera", "Guard", { combat, plan: { stance: "defend" } });
  await gm.evaluate(async () => {
    await game.combat.nextRound();
    await ChatMessage.implementation.deleteDocuments([...game.messages.keys()]);
  });
  await expect.poll(() => ana.evaluate(() => game.messages.size)).toBe(0);
  await command(gm, { kind: "takeCover", combat, who: figure("Guard"), cover: 0 });
  await showTab(ana, "combat");
  await expectShown(combatantRow(ana, "Vera"), "Edge");
});
