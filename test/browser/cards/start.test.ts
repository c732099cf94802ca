import { expect, test } from "vitest";
import {
  card,
  command,
  engage,
  expectShown,
  fighter,
  figure,
  lastCardId,
  loadDice,
  openYard,
  textOf,
  yard,
} from "../support/cards";
import { buttonOn, click, unfold } from "../support/pages";
import { openTable } from "../support/table";

const vera = (more = {}) => fighter("Vera", { owner: "Ana", ranged: true, ...more });

async function ask(page, opponent: string, more = {}) {
  await command(page, { kind: "propose", combat: null, who: figure("Vera"), targets: [figure(opponent)], ...more });
  return lastCardId(page);
}

test("a nerve roll stays its owner's alone through a spend, a correction and an undo", async () => {
  // No nerve roll saves this Mental Strength, so the guard's shot always wins.
  const world = yard(vera({ mentalStrengthOverride: 3, points: 1 }), fighter("Guard", { ranged: true }));
  const table = await openTable({ world });
  const [gm, ana, cy] = await Promise.all(["Gamemaster", "Ana", "Cy"].map((name) => table.join(name)));
  const expectOnlyOwnersSee = async (result: string) => {
    for (const page of [gm, ana]) await expectShown(card(page), result, "Mental Strength +3");
    await expectShown(card(cy), result, "A secret nerve roll.");
    const side = card(cy).locator('[data-side="0"]');
    expect(await textOf(side)).toBe("Vera Staredown A secret nerve roll.");
    expect(await side.locator(".sd-die, .sd-big").count()).toBe(0);
    const content = await cy.evaluate(() => game.messages.contents[0].content);
    expect(content + (await card(cy).innerHTML())).not.toMatch(/Mental Strength|Vera rolls/);
  };
  await loadDice(gm, 5, 5);
  await ask(ana, "Guard", { plan: { stance: "staredown" } });
  await click(card(gm), "Confirm");
  await click(card(gm).getByRole("group", { name: "Stance for Guard" }), "Attack");
  await expectOnlyOwnersSee("Guard wins with a Good result. There is no staredown.");
  expect(await card(ana).locator('[data-side="0"] .sd-die.sd-primary').count()).toBe(1);

  await click(card(ana), "Spend 1: take 2 damage");
  await expectOnlyOwnersSee("Vera takes 2 damage.");
  await unfold(card(gm), "Correct or void");
  await card(gm).getByLabel("Modifier for Guard").fill("5");
  await click(card(gm), "Correct without a reroll");
  await expectOnlyOwnersSee("Vera is about to take 6 damage.");
  await click(card(ana), "Spend 1: take 4 damage");
  await expectOnlyOwnersSee("Vera takes 4 damage.");
  await click(card(gm), "Undo");
  await expectOnlyOwnersSee("Undone:");
});

test("a melee attack answered with a staredown goes on as a fight when the GM rules it out", async () => {
  const { gm, ana } = await openYard(fighter("Odile", { owner: "Ana" }), fighter("Guard", { skills: { fighting: 5 } }));
  await loadDice(gm, 1, 1, 3, 3);
  await ana.evaluate(() => ui.sidebar.collapse());
  await engage(gm, "Guard", "Odile");

  await click(ana.locator(".sd-your-move"), /^Your move/);
  await expect.poll(() => ana.evaluate(() => ui.sidebar.expanded)).toBe(true);
  await click(card(ana), "Staredown");
  await expectShown(card(gm), "Lacks the upper hand");
  await click(card(gm), "Rule it out");
  await expectShown(card(ana), "No staredown is possible here, so the fight goes on.");
  expect(await buttonOn(card(ana), "Staredown").count()).toBe(0);
  await click(card(ana), "Attack");
  await expectShown(card(ana), "Odile wins with a Success.");
});
