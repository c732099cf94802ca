import { expect, test } from "vitest";
import { engage, fighter, lostBy, openYard, pointsOf } from "./support/yard";

test("buttons give their price and effect or say why not, for a player and for an NPC", async () => {
  const { table, gm, ana } = await openYard({
    Odile: fighter({ owner: "ana", points: 1 }),
    Guard: fighter({ points: 1 }),
  });
  const offers = [
    "Spend 2: win with a Success Not enough Story Points.",
    "Spend 1: cut their win to a Success",
    "Spend 2: take no damage Not enough Story Points.",
    "Spend 1: take 2 damage",
    "Pass",
  ].join(" ");
  table.publicDice(2, 3, 6, 4, 6, 4, 2, 3);

  await engage(ana, "Odile", "Guard");
  ana.card().shows(offers);
  expect(ana.card().buttons(/^Spend 2: win/)).toMatchObject([{ "aria-disabled": "true" }]);
  gm.card().unfold("Act for Odile");
  gm.card().shows(offers);
  await ana.card().click("Pass");
  ana.card().shows("Odile takes 4 damage.", "Odile passed.");

  await engage(ana, "Odile", "Guard", { plan: { stance: "attack", modifier: 1 } });
  gm.card().shows(`Story Points of Guard: 1 ${offers}`);
  expect(ana.card().buttons(/Spend/)).toEqual([]);
  await gm.card().click("Spend 1: take 2 damage");
  expect(lostBy(table, "Guard")).toEqual({ strength: 1, coordination: 1 });
  expect(pointsOf(table, "Guard")).toBe(0);
});

test("an escape is offered only where it lessens the harm, and a shift whatever the armour", async () => {
  const { table, ana } = await openYard({
    Odile: fighter({ owner: "ana", points: 6 }),
    Guard: fighter({ damage: "0/0/4" }),
  });
  table.publicDice(1, 1, 6, 6, 1, 1, 1, 2);
  await engage(ana, "Odile", "Guard");
  ana.card().shows("Spend 1: cut their win to a Good result Spend 1: take no damage Pass");
  await engage(ana, "Odile", "Guard");
  ana.card().shows("Spend 1: win with a Success Pass");
});
