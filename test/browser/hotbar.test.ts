import { expect, test } from "vitest";
import { actorData } from "../../tools/content/actors";
import { itemData } from "../../tools/content/items";
import { unfoldActions } from "./support/combat";
import { closeWindow, openSheet, showTab, windowTitled } from "./support/foundry";
import { box, button, enter, expectOf, expectText, expectWarning, vera } from "./support/sheets";
import { openTable } from "./support/table";

test("a player drags a roll, an action and a weapon to the hotbar, and plays from there", async () => {
  const [knife, pistol] = ["knife", "pistol"].map((key) => itemData("system", key));
  const guard = { ...actorData("system", "guard"), ownership: { default: 1 } };
  const hero = vera({ items: [knife, pistol], system: { readied: knife._id, storyPoints: 0 } });
  const table = await openTable({ world: { actors: [hero, guard] } });
  const [gm, ana] = [await table.join("Gamemaster"), await table.join("Ana")];
  // Many packages claim every item that is dropped, and no later handler hears of it.
  await ana.evaluate(`void Hooks.on("hotbarDrop", (hotbar, { type }) => type !== "Item")`);
  const sheet = await openSheet(ana, "Vera");
  await ana.evaluate(`void game.actors.getName("Vera").sheet.setPosition({ top: 0, height: 660 })`);
  const slot = (number) => ana.locator(`#hotbar [data-slot="${number}"]`);
  const drag = async (from, number, name) => {
    await from.dragTo(slot(number));
    await button(slot(number), name).waitFor();
  };

  await enter(sheet, "Difficulty", "15");
  await box(sheet, "+2d6 for 1 Story Point").check();
  const medicine = sheet.locator(".sd-skills").getByText("Medicine");
  for (const number of [1, 4]) await drag(medicine, number, "Vera: Coordination + Medicine");
  await unfoldActions(sheet);
  await drag(sheet.locator('[data-key="melee.defend"]'), 2, "Vera: Defend");
  await sheet.getByText("More actions").click();
  await drag(sheet.locator(`li[data-item-id="${pistol._id}"] img`), 3, "Vera: Pistol");
  expect(await ana.evaluate("game.macros.size"), "the same roll twice is one macro").toBe(3);
  await ana.evaluate("ui.hotbar.locked = true");
  await medicine.dragTo(slot(2));
  await closeWindow(sheet);

  // She has no points, so this is rolled only because a macro never buys extra dice.
  const chat = await showTab(ana, "chat");
  await slot(1).dblclick();
  await expectText(chat).toMatch(/Medicine.*15|15.*Medicine/);
  expect(await button(slot(2), "Vera: Defend").count(), "a locked hotbar keeps its macros").toBe(1);

  await slot(3).click();
  await expectWarning(ana).toContain("Target a token");
  await expectOf(ana, "Vera", "system.readied").toBe(pistol._id);
  await windowTitled(ana, "Actions").getByLabel("Opponent").selectOption({ label: guard.name });
  await slot(3).click();
  await chat.locator('[data-kind="shot"]').waitFor();
  expect(await ana.evaluate("game.messages.size"), "the double click rolled once").toBe(2);

  await gm.evaluate(`game.actors.getName("Vera").items.getName("Pistol").delete().then(() => {})`);
  await expectOf(ana, "Vera", "items.size").toBe(1);
  await slot(3).click();
  await expectWarning(ana).toContain("no longer has that weapon");
});
