import { expect, test } from "vitest";
import { card, expectLost, fighter, loadDice, yard } from "../support/cards";
import { move, tokenActions } from "../support/combat";
import { chatCards } from "../support/foundry";
import { click } from "../support/pages";
import { refereeIsIdle } from "../support/staredown";
import { openTable } from "../support/table";

/** Counts from now on: every user's clicks, the cards in the log, and the writes that reach the server. */
async function startCounting(table, gm, ...players) {
  const pages = [gm, ...players];
  for (const page of pages) {
    await page.evaluate(() => {
      globalThis.clicks = 0;
      addEventListener("pointerdown", () => globalThis.clicks++, true);
    });
  }
  const before = table.server.writes.length;
  return async () => {
    await refereeIsIdle(gm);
    const clicks = await Promise.all(pages.map((page) => page.evaluate(() => globalThis.clicks)));
    const writes = table.server.writes.length - before;
    return { clicks: clicks.reduce((a, b) => a + b), cards: await chatCards(gm).count(), writes };
  };
}

test.each([
  { action: "Attack", ranged: false, dice: [4, 4, 2, 2] },
  { action: "Shoot", ranged: true, dice: [5, 5] },
])("$action against an NPC takes 1 click, 1 card and at most 4 writes", async ({ action, ranged, dice }) => {
  const table = await openTable({
    world: yard(fighter("Vera", { owner: "Ana", points: 12, ranged }), fighter("Guard")),
  });
  const [gm, ana] = await Promise.all([table.join("Gamemaster"), table.join("Ana")]);
  await loadDice(gm, ...dice);
  const actions = await tokenActions(ana, "Vera", "Guard");
  const counted = await startCounting(table, gm, ana);

  await move(actions, action).click();

  await expectLost(ana, "Guard").toEqual({ strength: 2, coordination: 1, resolve: 1 });
  const { writes, ...rest } = await counted();
  expect(rest).toEqual({ clicks: 1, cards: 1 });
  expect(writes).toBeLessThanOrEqual(4);
});

test("melee between two players takes 3 clicks, 1 card and at most 8 writes", async () => {
  const world = yard(fighter("Vera", { owner: "Ana", points: 12 }), fighter("Jonah", { owner: "Ben", points: 12 }));
  const table = await openTable({ world });
  const [gm, ana, ben] = await Promise.all(["Gamemaster", "Ana", "Ben"].map((name) => table.join(name)));
  await loadDice(gm, 4, 4, 2, 2);
  const actions = await tokenActions(ana, "Vera", "Jonah");
  const counted = await startCounting(table, gm, ana, ben);

  await move(actions, "Attack").click();
  await click(card(ben), /^Attack/);
  await click(card(ben), /^Pass/);

  await expectLost(ana, "Jonah").toEqual({ strength: 2, coordination: 1, resolve: 1 });
  const { writes, ...rest } = await counted();
  expect(rest).toEqual({ clicks: 3, cards: 1 });
  expect(writes).toBeLessThanOrEqual(8);
});
