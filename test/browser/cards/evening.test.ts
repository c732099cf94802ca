import { expect, test } from "vitest";
import { card, engage, expectLost, expectShown, fighter, lastCardId, loadDice, textOf, yard } from "../support/cards";
import { makeMove, move, tokenActions } from "../support/combat";
import { chatCards, closeWindow, openSheet, showTab, windowTitled } from "../support/foundry";
import { click, expectAccessible, unfold } from "../support/pages";
import { idOf, openTable } from "../support/table";
import { refereeIsIdle } from "../support/staredown";

function vera() {
  const { actor, tokens } = fighter("Vera", { owner: "Ana", points: 1 });
  const item = (name, type, system) => ({ _id: idOf(name), name, type, system });
  actor.items.push(
    item("Charming", "trait", { bonus: { value: 2, to: ["subterfuge"], always: true } }),
    item("Spyglass", "gear", { bonus: { value: 1, to: ["awareness"], always: false }, storyPoints: 2 }),
  );
  return { actor, tokens };
}

async function openEvening() {
  const guards = fighter("Guard", { tokens: ["Guard", "Second", "Third"] });
  const world = yard(vera(), fighter("Jonah", { owner: "Ben" }), guards);
  for (const token of world.scenes[0].tokens.slice(2)) token.name = "Guard";
  const table = await openTable({ world });
  return { table, gm: await table.join("Gamemaster"), ana: await table.join("Ana") };
}

async function gmWindow(gm, title) {
  await showTab(gm, "combat");
  await click(gm.locator("#combat"), title);
  return windowTitled(gm, title);
}

test("a contest takes 3 clicks from the sheet, and a call, a fall and first aid each take one card", async () => {
  const { gm, ana } = await openEvening();
  const sheet = await openSheet(ana, "Vera");
  await loadDice(gm, 6, 5, 2, 2);
  // A pick from a list counts as one click.
  await sheet.evaluate((element) => {
    globalThis.clicks = 0;
    for (const type of ["pointerdown", "change"]) element.addEventListener(type, () => globalThis.clicks++, true);
  });
  await sheet.getByLabel("Opponent").selectOption({ label: "Guard (2)" });
  await sheet.getByLabel("Skill for a contest").selectOption("subterfuge");
  await move(sheet, "Contest").click();
  await showTab(ana, "chat");
  await expectShown(card(ana), "Guard (2)", "Coordination +3 Subterfuge +0 Charming +2", "Awareness +3 Ingenuity +3");
  await expectShown(card(ana), "Vera wins with a Good result.");
  expect([await ana.evaluate(() => globalThis.clicks), await gm.evaluate(() => game.combats.size)]).toEqual([3, 0]);
  await closeWindow(sheet);

  const call = await gmWindow(gm, "Call for a roll");
  await call.getByLabel("Reason").fill("Spot the <b>ambush</b>");
  await call.getByLabel("Difficulty", { exact: true }).fill("17.5");
  await expect.poll(() => move(call, "Call the roll").isDisabled()).toBe(true);
  await call.getByLabel("Difficulty", { exact: true }).fill(" 17 ");
  await call.getByLabel("Keep the Difficulty hidden").check();
  await expectAccessible(call);
  await move(call, "Call the roll").dblclick();
  await expectShown(card(ana), "Spot the <b>ambush</b>", "against a hidden Difficulty", "Yet to roll: 2");
  await showTab(gm, "chat");
  await expectShown(card(gm), "The Difficulty is 17");
  await loadDice(gm, 3, 3, 6, 6);
  await card(ana).getByLabel("Spyglass (+1)").check();
  await click(card(ana), "Roll for Vera");
  await expectShown(card(gm), "Yet to roll: 1");
  await click(card(gm), "Roll for the rest");
  await expectShown(card(ana), "Spyglass +1", "Story Points of Vera: 3", "Succeeded: 1. Failed: 1.");
  await click(card(ana), "Spend 2: make it a Success");
  await expectShown(card(ana), "A gadget paid 2 of that.", "Succeeded: 2. Failed: 0.");
  await gm.evaluate(() => game.messages.contents.at(-1).update({ timestamp: +new Date(2020, 0, 1, 12, 17) }));
  await expect.poll(() => card(ana).locator("time").innerText()).toContain("12:17");
  await expectShown(card(ana), "against a hidden Difficulty");
  expect(await textOf(card(ana))).not.toContain("17");
  await expectAccessible(card(gm));

  const harm = await gmWindow(gm, "Harm");
  await harm.getByLabel("Vera").check();
  await harm.getByLabel("Damage").fill("4");
  await harm.getByLabel("Reason").fill("The roof gives way");
  await click(harm, "Deal the harm");
  await click(card(ana), "Spend 1: take 2 damage");
  await expectLost(ana, "Vera").toEqual({ strength: 1, coordination: 1 });
  const fall = await lastCardId(gm);
  const heal = await gmWindow(gm, "Heal");
  await heal.getByLabel("Vera").check();
  await heal.getByLabel("Points healed").fill("1");
  await click(heal, "Heal them");
  await expectShown(card(ana), "Vera is healed. Coordination +1");
  await showTab(gm, "chat");
  expect(await chatCards(gm).count()).toBe(4);

  // Healed on the sheet and hurt again by hand, she has a wound that the fall did not cause.
  for (const lost of [0, 2])
    await ana.evaluate(
      (points) => game.actors.getName("Vera").update({ "system.attributes.strength.lost": points }),
      lost,
    );
  await expectLost(gm, "Vera").toEqual({ strength: 2 });
  await click(card(gm, fall), "Undo");
  await expectShown(card(ana, fall), "Undone");
  await expectLost(ana, "Vera").toEqual({ strength: 2 });
});

test("three guards are told apart on buttons, in the Victim list and in the tracker, and an undone disarm says so", async () => {
  const { gm, ana } = await openEvening();
  const guards = ["Guard (1)", "Guard (2)", "Guard (3)"];
  await loadDice(gm, 6, 6, 1, 1, 1, 1, 6, 6, 6, 6, 1, 1);
  await engage(ana, "Vera", ["Guard", "Second", "Third"]);
  await showTab(ana, "chat");
  await expectShown(card(ana), "Hit Guard (2)", "Hit Guard (3)");
  await showTab(gm, "chat");
  await unfold(card(gm), "Correct or void");
  expect(await card(gm).getByLabel("Victim").locator("option").allInnerTexts()).toEqual(guards);
  const tracker = await showTab(ana, "combat");
  await expectShown(tracker, ...guards);

  await engage(gm, "Jonah", ["Second", "Third"]);
  await expectShown(card(gm), "Guard (2) and Guard (3) win with");

  await gm.evaluate(() => game.combats.contents[0].update({ round: 2 }).then(() => {}));
  await engage(gm, "Jonah", "Third", { plan: { stance: "trick", trick: "disarm" } });
  await expectShown(tracker, "Disarmed");
  await click(card(gm), "Undo");
  await expectShown(card(gm), "Undone. The trick would have worked");
  expect(await textOf(card(gm))).not.toMatch(/trick works|is disarmed/);
  await expect.poll(() => textOf(tracker)).not.toContain("Disarmed");
});

test("a private attack stays private, a disarm shows until it is cleared, and each guard keeps his number", async () => {
  const { table, gm, ana } = await openEvening();
  await (await showTab(gm, "chat")).getByLabel("Visibility").selectOption({ index: 1 });
  const jonahs = await tokenActions(gm, "Jonah");
  await jonahs.getByLabel("Opponent").selectOption({ label: "Guard (3)" });
  await loadDice(gm, 6, 6, 1, 1);
  await makeMove(jonahs, "Trick");
  await expectShown(card(gm), "The trick works: Disarm.", "Guard (3) is disarmed.");
  await showTab(ana, "chat");
  await expectShown(card(ana), "Gamemaster rolled some dice in private");
  expect(await textOf(card(ana))).not.toContain("Guard");

  const marks = () => gm.evaluate(() => [...game.scenes.active.tokens.contents.at(-1).actor.statuses]);
  await expect.poll(marks).toEqual(["disarmed"]);
  await gm.evaluate(() => game.scenes.active.tokens.contents.at(-1).actor.sheet.render({ force: true }));
  await click(gm.locator(".sd-sheet .sd-action-panel"), "Clear: Disarmed");
  await expect.poll(marks).toEqual([]);
  await closeWindow(gm.locator(".sd-sheet"));

  await (await showTab(ana, "chat")).getByLabel("Visibility").selectOption({ index: 3 });
  const veras = await tokenActions(ana, "Vera");
  await veras.getByLabel("Opponent").selectOption({ label: "Jonah" });
  await makeMove(veras, "Contest");
  await unfold(card(gm), "Act for Jonah");
  await expectShown(card(gm), "Presence + Convince");

  const numbers = () => ana.locator(".sd-numbers b:visible").allInnerTexts();
  expect(await numbers()).toEqual(["1", "2", "3"]);
  // The second guard is hidden before the numbers that the deletion kept have been saved.
  const kept = table.server.holdWrites((write) => JSON.stringify(write).includes("namesake"));
  await gm.evaluate(() => game.scenes.active.tokens.contents[2].delete());
  await kept.reached;
  await gm.evaluate(async () => {
    await game.scenes.active.tokens.contents[2].update({ hidden: true });
    await new Promise((resolve) => setTimeout(resolve));
  });
  await refereeIsIdle(gm);
  kept.release();
  await refereeIsIdle(ana);
  await expect.poll(numbers).toEqual(["3"]);
  await expect
    .poll(() => veras.getByLabel("Opponent").locator("option").allInnerTexts())
    .toEqual(["Choose…", "Jonah", "Guard (3)"]);
  await gm.evaluate(() => game.scenes.active.tokens.contents[2].update({ hidden: false }));
  await expect.poll(numbers).toEqual(["2", "3"]);
});
