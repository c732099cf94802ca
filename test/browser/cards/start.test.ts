import { expect, test } from "vitest";
import { recordIn } from "../support/records";
import {
  card,
  command,
  controlsOn,
  engage,
  expectLost,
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

const staredownsAt = async (page) =>
  (await page.evaluate(() => game.combats.map(({ flags }) => flags))).flatMap(
    (flags) => recordIn(flags)?.body.staredowns ?? [],
  );

const expectStaredown = (page) => expect.poll(async () => (await staredownsAt(page)).length).toBe(1);

test("a player learns without numbers whether a staredown is possible, and one that both choose needs no roll", async () => {
  const table = await openTable({ world: yard(vera(), fighter("Jonah", { owner: "Ben" })) });
  const [gm, ana, ben] = await Promise.all(["Gamemaster", "Ana", "Ben"].map((name) => table.join(name)));
  const id = await ask(ana, "Jonah");

  await expectShown(card(ana), "Is a staredown possible?", "Close enough", "A credible threat");
  expect(await textOf(card(ana).locator(".message-content"))).not.toMatch(/\d/);
  expect(await controlsOn(card(ana)).count()).toBe(0);
  await click(card(gm), /Overrule\s*: A credible threat/);
  await expectShown(card(ana), "A staredown is not possible.", "No credible threat");
  await click(card(gm), "Allow it anyway");
  await expectShown(card(ben), "A staredown is possible.");
  expect(await controlsOn(card(ben)).count()).toBe(0);

  await click(card(ana), "Staredown");
  await expectShown(card(ben), "Jonah, accept the staredown or try to stop it.");
  await click(card(ben), "Staredown");
  await expectShown(card(ana, id), "Both choose it. The staredown is on.");
  await expectStaredown(ana);
  expect(await ana.evaluate(() => game.messages.contents.flatMap(({ rolls }) => rolls).length)).toBe(0);
});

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

test("an animal is faced down only after a Survival roll, and a won nerve roll begins the staredown", async () => {
  const { gm, ana } = await openYard(
    vera({ mentalStrengthOverride: 30, points: 1 }),
    fighter("Wolf", { mind: "animal" }),
  );
  await loadDice(gm, 4, 4, 1, 1);
  const id = await ask(ana, "Wolf", { plan: { stance: "staredown" } });
  await click(card(gm), "Confirm");
  await expectShown(card(ana), "Vera must first pass a Survival roll.");

  await click(card(ana), "Roll Survival");
  await expectShown(card(ana), "Vera gets a Failure. No, but…");
  expect(await staredownsAt(ana)).toEqual([]);
  await click(card(ana), "Spend 1: make it a Success");
  await expectShown(card(gm), "Vera gets a Success.");
  await click(card(gm).getByRole("group", { name: "Stance for Wolf" }), "Attack");

  await expectShown(card(ana, id), "Vera wins with a Fantastic result. The staredown is on.");
  await expectStaredown(ana);

  await command(gm, { kind: "void", card: id });
  await expect.poll(async () => (await staredownsAt(ana)).map(({ phase }) => phase.kind)).toEqual(["ended"]);
  await expect.poll(() => card(ana, id).innerText()).not.toContain("The staredown is on");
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

test("a volley's hit shows its doubled wound code, and can be escaped and undone", async () => {
  const { gm, ana } = await openYard(vera({ points: 2 }), fighter("Guard", { ranged: true, damage: "1D2L" }));
  const entrants = [{ uuid: figure("Vera") }, { uuid: figure("Guard"), situation: 20 }];
  await command(gm, { kind: "start", combat: null, entrants });
  for (const action of ["defensive", "attack"]) {
    const [{ id: staredown, phase, participants }] = await staredownsAt(gm);
    const at = { combat: await gm.evaluate(() => game.combats.contents[0].id), staredown, phase: phase.id };
    for (const { id: who } of participants)
      await command(gm, { kind: "declare", ...at, who, choice: { kind: "action", action, line: "" } });
  }

  await expectShown(card(ana), "Guard hits Vera. Double damage: 2D4L. Vera is about to take 8 damage.");
  await click(card(ana), "Spend 2: take 4 damage");
  await expectLost(ana, "Vera").toEqual({ strength: 2, coordination: 1, resolve: 1 });
  await click(card(gm), "Undo");
  await expectLost(ana, "Vera").toEqual({});
});
