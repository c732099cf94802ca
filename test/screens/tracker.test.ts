import { expect, test } from "vitest";
import { engage, fighter, openYard } from "./support/yard";

test("an edge and a forced defence last for the next round, and end with the combat, as evasion does", async () => {
  const { table, ana } = await openYard({ Vera: fighter({ owner: "ana" }), Guard: fighter() });
  const members = ["Vera", "Guard"];
  const combat = await table.addCombat(members);
  const marks = () => ana.row("Vera").texts("sd-state");
  const actions = ana.actions("Vera");
  const defend = async (...dice: number[]) => {
    table.publicDice(...dice);
    await actions.click("Defend");
    expect(marks()).toContain("Acted");
    await table.nextRound();
  };
  await actions.enter("Opponent", "Guard");
  actions.unfold("More actions");

  await defend(3, 3, 3, 4);
  expect(marks()).toEqual(["Simultaneous", "Must defend"]);
  actions.shows("must defend again this round");
  expect(actions.buttons(/^Attack/)).toMatchObject([{ "aria-disabled": "true" }]);

  await defend(6, 6, 1, 1);
  expect(marks()).toEqual(["Simultaneous", "Edge"]);
  await actions.click(/^Evade/);
  expect(marks()).toContain("Evading");
  await table.nextRound();
  expect(marks()).toEqual(["Simultaneous", "Evading"]);

  await defend(6, 6, 1, 1);
  expect(marks()).toEqual(["Simultaneous", "Edge", "Evading"]);
  await table.change(({ combats }) => combats.delete(combat));
  expect(actions.buttons(/^Evade/)).toMatchObject([{ "aria-pressed": "false" }]);
  await table.change(({ combats }) => combats.set("anotherCombat000", { round: 1, members, text: null }));
  expect(marks()).toEqual(["Simultaneous"]);
});

test("someone who is attacked can answer from their token menu, on the same card", async () => {
  const { table, gm, ana } = await openYard({ Vera: fighter({ owner: "ana" }), Guard: fighter() });
  await engage(gm, "Guard", "Vera");
  await ana.actions("Vera").click(/^Defend/);
  const sides = [{ members: [{ name: "Guard" }] }, { plan: { stance: "defend" } }];
  expect(table.cards()).toMatchObject([{ parts: [{ sides }] }]);
});
