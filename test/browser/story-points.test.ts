import { expect, test } from "vitest";
import { actorData } from "../../tools/content/actors";
import { itemData } from "../../tools/content/items";
import { chatCards, openSheet, showTab, windowTitled } from "./support/foundry";
import { expectAccessible } from "./support/pages";
import { recordIn } from "./support/records";
import { box, button, enter, expectOf, expectText, expectValue, expectWarning, vera } from "./support/sheets";
import { idOf, openTable, userId } from "./support/table";

test("points are spent, given, awarded and reset with a line each, and a refused roll costs nothing", async () => {
  const jonah = { ...actorData("system", "boxer"), name: "Jonah", ownership: { [userId("Ben")]: 3 } };
  jonah.system.storyPoints = 10;
  // As in a ready scene, his token is unlinked, and has spent 4 points of its own.
  const token = { _id: idOf("Jonah"), name: "Jonah", actorId: jonah._id, delta: { system: { storyPoints: 6 } } };
  const hero = vera({ system: { storyPoints: 2, usualStoryPoints: 8 }, items: [itemData("system", "doctorsBag")] });
  const scenes = [{ name: "Bank", active: true, width: 800, height: 600, tokens: [token] }];
  const table = await openTable({ world: { actors: [hero, jonah], scenes } });
  const [gm, ana] = [await table.join("Gamemaster"), await table.join("Ana")];
  const sheet = await openSheet(ana, "Vera");
  await showTab(ana, "chat");
  const expectLine = () => expectText(chatCards(ana).last());

  await box(sheet, "+2d6 for 1 Story Point").check();
  await box(sheet, "Difficulty").fill("15.5");
  await sheet.locator(".sd-skills").getByText("Medicine").click();
  await expectWarning(ana).toContain("Difficulty: “15.5” has a fraction.");

  await sheet.getByText("Spend or give Story Points").click();
  await box(sheet, "What for?").fill("<b>The door</b> is unlocked");
  await button(sheet, "Spend on the story").dblclick();
  await expectLine().toContain("Vera spends 1 Story Point on the story. <b>The door</b> is unlocked Vera: 2 → 1");
  await expectValue(sheet, "What for?").toBe("");
  await button(sheet, "Give to Jonah").click();
  await expectLine().toContain("Vera gives 1 Story Point to Jonah. Vera: 1 → 0 · Jonah: 6 → 7");
  expect(await chatCards(ana).count(), "neither the bad Difficulty nor the second click did anything").toBe(2);
  await expectAccessible(sheet.locator(".window-content"));

  await enter(sheet, "Difficulty", "15");
  await sheet.locator(".sd-skills").getByText("Medicine").click();
  await expectWarning(ana).toMatch(/Story Point/);
  expect(await ana.locator("#notifications").innerText()).not.toMatch(/staredown/i);
  await expectValue(sheet, "Difficulty").toBe("15");

  const tracker = await showTab(gm, "combat");
  await tracker.getByText("Story Points for the party").click();
  await expectText(tracker).toContain("Vera: 0 · Jonah: 7");
  await button(tracker, "Reset to their usual").click();
  await expectText(tracker).toContain("Vera: 8 · Jonah: 12");

  await button(tracker, "Call for a roll").click();
  const call = windowTitled(gm, "Call for a roll");
  await button(call, "Call the roll").click();
  await expectLine().toContain("Yet to roll: 2");
  const called = recordIn(table.server.documents.ChatMessage.at(-1).flags).body.parts;
  expect(called[1].sides[0].members[0].id, "Jonah is called as his token, whose points he plays with").toContain(
    "Token",
  );

  const gmSheet = await openSheet(gm, "Vera");
  await gmSheet.getByText("Award or charge Story Points").click();
  await box(gmSheet, "Points").fill("＋３");
  await button(gmSheet, "Award").click();
  await expectLine().toContain("The GM awards 3 Story Points to Vera. Vera: 8 → 11");
  expect(await button(chatCards(ana).last(), "Undo").count()).toBe(0);
  await showTab(gm, "chat");
  await button(chatCards(gm).last(), "Undo").click();
  await expectLine().toContain("Undone.");
  await expectOf(ana, "Vera", "system.storyPoints").toBe(8);

  await box(sheet, "+2d6 for 1 Story Point").uncheck();
  await box(sheet, "Doctor's Bag +2").check();
  await sheet.locator(".sd-skills").getByText("Medicine").click();
  await expectLine().toContain("Doctor's Bag +2");
  await sheet.getByLabel("Coordination with").selectOption("Strength");
  await button(sheet, "Roll").click();
  await expectLine().toContain("Coordination +3 Strength +3");
});
