import { expect, test } from "vitest";
import { fallbackText } from "../../src/foundry/words/plain-text";
import { engage, fighter, lostBy, openYard, pointsOf } from "./support/yard";

const yard = () =>
  openYard({
    Vera: fighter({ owner: "ana", points: 12, ranged: true }),
    Jonah: fighter({ owner: "ben" }),
    Guard: fighter({ ranged: true }),
  });

/** Vera misses the guard badly, and pays 2 to hit him. */
async function boughtHit() {
  const screens = await yard();
  const { table, ana } = screens;
  table.publicDice(1, 1);
  await engage(ana, "Vera", "Guard", { how: "shot" });
  await ana.tab.does({ kind: "spend", ...table.on(), who: "Vera", spend: "shift", points: 2 });
  expect(pointsOf(table, "Vera")).toBe(10);
  return screens;
}

test("a bought hit that the GM sends to someone else lands there, and is refunded", async () => {
  const { table, gm, ana } = await boughtHit();
  await gm.tab.does({ kind: "correct", ...table.on(), victim: "Jonah" });
  expect([pointsOf(table, "Vera"), lostBy(table, "Guard")]).toEqual([12, {}]);
  ana.card().shows("Jonah takes 2 damage");
  expect(ana.card().text).not.toMatch(/spen[dt]|pa(ys|id)/);
});

test("a bought hit whose damage the GM sets to 0 is refunded, and can be bought again once it is a miss", async () => {
  const { table, gm, ana } = await boughtHit();
  await gm.tab.does({ kind: "correct", ...table.on(), harm: 0 });
  expect([pointsOf(table, "Vera"), lostBy(table, "Guard")]).toEqual([12, {}]);
  await table.nextRound();
  await gm.tab.does({ kind: "correct", ...table.on(), harm: null, standing: null });
  await ana.tab.does({ kind: "spend", ...table.on(), who: "Vera", spend: "shift", points: 2 });
  ana.card().shows("Guard takes 2 damage");
});

test.each([{ kind: "void" }, { kind: "correct", harm: 0 }])(
  "$kind gives back nothing that a reset has made good, and the card says so",
  async (command) => {
    const { table, gm, ana } = await boughtHit();
    await gm.tab.does({ kind: "resetPoints", who: ["Vera"] });
    await gm.tab.does({ ...table.on(), ...command });
    expect(pointsOf(table, "Vera")).toBe(12);
    ana.card(table.card().id).shows("A reset has since restored the Story Points of Vera");
  },
);

test("points that were paid after a reset, or before one that was undone, are refunded", async () => {
  const { table, gm, ana } = await boughtHit();
  const voidCard = () => gm.tab.does({ kind: "void", card: table.card().id });
  await gm.tab.does({ kind: "resetPoints", who: ["Vera"] });
  await gm.tab.does({ kind: "undoPoints", line: table.cards().at(-1).id });
  await voidCard();
  expect(pointsOf(table, "Vera")).toBe(12);
  await gm.tab.does({ kind: "resetPoints", who: ["Vera"] });
  await engage(ana, "Vera", "Guard", { how: "shot", plan: { stance: "attack", extraDice: true } });
  await voidCard();
  expect(pointsOf(table, "Vera")).toBe(12);
});

test("a line about Story Points is not undone past a reset", async () => {
  const { table, gm, ana } = await yard();
  await ana.tab.does({ kind: "spendPoints", who: "Vera", points: 1 });
  const line = table.cards().at(-1).id;
  await gm.tab.does({ kind: "resetPoints", who: ["Vera"] });
  expect(await gm.tab.send({ kind: "undoPoints", line })).toEqual({ ok: false, refusal: "resetSince" });
});

test("a shift that softened a blow is refunded when the blow goes to someone else", async () => {
  const { table, gm, ana } = await yard();
  await engage(gm, "Guard", ["Vera", "Jonah"]);
  table.publicDice(6, 6, 2, 2);
  await ana.card().click("Attack");
  await ana.tab.does({ kind: "spend", ...table.on(), who: "Vera", spend: "shift", points: 1 });
  await gm.tab.does({ kind: "correct", ...table.on(), victim: "Jonah" });
  expect(pointsOf(table, "Vera")).toBe(12);
});

test("a hit whose victim is deleted while it waits says so, and blames nobody's Story Points", async () => {
  const { table, gm, ana } = await yard();
  await engage(gm, "Guard", "Vera", { how: "shot" });
  table.publicDice(6, 6);
  await ana.tab.does({ kind: "lock", ...table.on(), side: 1, plan: { stance: "stand" } });
  await table.change(({ tokens, actors }) => tokens.delete("Vera") && actors.delete("Actor.Vera"));
  gm.card().shows("its victim is no longer at the table");
  expect(gm.card().text).not.toMatch(/too few|takes/);
});

test("Apply again is refused once the victim has been deleted", async () => {
  const { table, gm } = await boughtHit();
  await gm.card().click("Undo");
  await table.change(({ tokens, actors }) => tokens.delete("Guard") && actors.delete("Actor.Guard"));
  expect(await gm.tab.send({ kind: "close", ...table.on() })).toEqual({ ok: false, refusal: "unknownFigure" });
});

test.each([false, true])("a call's Difficulty is corrected before anyone has rolled (hidden: %s)", async (hidden) => {
  const { table, gm, ana } = await yard();
  await gm.tab.does({ kind: "call", who: ["Vera", "Jonah"], using: ["awareness", "resolve"], difficulty: 21, hidden });
  const card = gm.card();
  card.unfold("Correct or void");
  await card.enter("Difficulty", "12");
  await card.click("Correct without a reroll");
  table.publicDice(3, 3);
  await ana.card().click("Roll for Vera");
  ana.card().shows("Succeeded: 1");
});

test("a surrender that the GM took back still says so when its encounter is gone", async () => {
  const { table, gm, ana } = await yard();
  await gm.tab.start("Vera", "Guard");
  await ana.tab.act("Vera", "yield");
  await gm.tab.act("Guard", "defensive");
  const { id } = table.cards().at(-1);
  await gm.tab.does({ kind: "stepBack", ...table.at() });
  await table.change(({ combats }) => combats.delete(table.combat));
  ana.card(id).shows("The GM took this turn back");
  expect(fallbackText(table.card(id))).toContain("The GM took this turn back");
});
