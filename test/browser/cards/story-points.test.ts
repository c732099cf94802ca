import { expect, test } from "vitest";
import {
  card,
  engage,
  expectLost,
  expectPoints,
  expectShown,
  fighter,
  loadDice,
  openYard,
  textOf,
  yard,
} from "../support/cards";
import { chatCards } from "../support/foundry";
import { buttonOn, click } from "../support/pages";
import { openTable } from "../support/table";

test("a fencing duel with three spends runs on one card, through a reload after each", async () => {
  const { table, gm, ana } = await openYard(
    fighter("Odile", { owner: "Ana", points: 5 }),
    fighter("Swordsman", { points: 2 }),
  );
  await loadDice(gm, 2, 3, 6, 4);
  await engage(ana, "Odile", "Swordsman");
  await expectShown(card(ana), "Swordsman wins with a Good result.", "Waiting for Odile to spend or pass.");

  await click(card(ana), "Spend 2: win with a Success");
  await expectShown(card(ana), "Odile wins with a Success.", "Waiting for Swordsman");
  await table.reload(gm);
  await click(card(gm), "Spend 1: win with a Success");
  await expectShown(card(ana), "Odile is about to take 2 damage.");
  await table.reload(ana);
  await buttonOn(card(ana), "Spend 1: take no damage").waitFor();
  expect(await buttonOn(card(ana), /win with/).count()).toBe(0);
  await expectShown(card(ana), "Each character can shift a roll only once.");
  await click(card(ana), "Spend 1: take no damage");

  for (const page of [ana, gm]) {
    await expectShown(
      card(page),
      "2 3 Coordination +3 Fighting +3",
      "6 4 Coordination +3 Fighting +3",
      "As rolled: Swordsman wins with a Good result. Odile spends 2 to shift the scales. Swordsman spends 1 to shift the scales. Odile spends 1 to escape from harm. Swordsman wins with a Success. Odile takes no damage.",
    );
    expect(await chatCards(page).count()).toBe(1);
  }
  await expectPoints(ana, "Odile").toBe(2);
  await expectPoints(gm, "Swordsman").toBe(1);
  await expectLost(ana, "Odile").toEqual({});
  await expectLost(gm, "Swordsman").toEqual({});
});

test("two points cannot be spent on two cards, however fast the clicks", async () => {
  const world = yard(fighter("Odile", { owner: "Ana", points: 2 }), fighter("Guard", { tokens: ["Left", "Right"] }));
  const table = await openTable({ world });
  const [gm, ana] = [
    await table.join("Gamemaster"),
    await table.join("Ana", { viewport: { width: 1440, height: 1400 } }),
  ];
  await loadDice(gm, 2, 3, 6, 4, 3, 4, 6, 4);
  const cards = [card(ana, await engage(ana, "Odile", "Left")), card(ana, await engage(ana, "Odile", "Right"))];

  const held = table.server.holdWrites({ type: "ChatMessage" });
  await buttonOn(cards[0], "Spend 2: win with a Success").dblclick();
  await buttonOn(cards[1], "Spend 2: win with a Success").click();
  held.release();

  await expectShown(cards[0], "Odile wins with a Success.", "Left takes 2 damage.");
  await expectShown(cards[1], "Right wins with a Good result.", "Odile had too few Story Points to change it.");
  expect((await textOf(cards[0])).match(/spends 2/g)).toHaveLength(1);
  await expectPoints(ana, "Odile").toBe(0);
});

test("a miss holds nobody up, and can be lifted until the round ends", async () => {
  const { gm, ana } = await openYard(fighter("Vera", { owner: "Ana", points: 6, ranged: true }), fighter("Guard"));
  await loadDice(gm, 1, 1, 3, 3);
  const first = card(ana, await engage(ana, "Vera", "Guard", { how: "shot" }));
  const second = card(ana, await engage(ana, "Vera", "Guard", { how: "shot" }));
  await expectShown(first, "Vera misses with a Bad result.", "Spend 1: lift it to a Failure", "Nobody is waiting.");
  await expectShown(second, "Extra action −2", "Spend 1: hit with a Success");

  await click(first, "Spend 2: hit with a Success");
  await expectShown(first, "Vera hits with a Success. Guard takes 2 damage. Coordination −1, Strength −1");
  await gm.evaluate(async () => void (await game.combats.contents[0].update({ round: 2 })));
  await expect.poll(() => buttonOn(second, /Spend/).count()).toBe(0);
});
