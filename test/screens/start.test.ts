import { expect, test } from "vitest";
import { fighter, lostBy, openYard } from "./support/yard";

const vera = (more = {}) => fighter({ owner: "ana", ranged: true, ...more });

async function ask({ tab, table }, opponent: string, more = {}) {
  await tab.does({ kind: "propose", combat: null, who: "Vera", targets: [opponent], ...more });
  return table.card().id;
}

test("a player learns without numbers whether a staredown is possible, and one that both choose needs no roll", async () => {
  const { table, gm, ana, ben } = await openYard({ Vera: vera(), Jonah: fighter({ owner: "ben" }) });
  const id = await ask(ana, "Jonah");

  ana.card().shows("Is a staredown possible?", "Close enough", "A credible threat");
  expect(ana.card().text).not.toMatch(/\d/);
  expect(ana.card().controls).toEqual([]);
  await gm.card().click(/Overrule\s*: A credible threat/);
  ana.card().shows("A staredown is not possible.", "No credible threat");
  await gm.card().click("Allow it anyway");
  ben.card().shows("A staredown is possible.");
  expect(ben.card().controls).toEqual([]);

  await ana.card().click("Staredown");
  ben.card().shows("Jonah, accept the staredown or try to stop it.");
  await ben.card().click("Staredown");
  ana.card(id).shows("Both choose it. The staredown is on.");
  expect(table.staredown().participants).toHaveLength(2);
  expect([...table.server.documents.messages.values()].flatMap(({ rolls }) => rolls)).toEqual([]);
});

test("an animal is faced down only after a Survival roll, and a won nerve roll begins the staredown", async () => {
  const { table, gm, ana } = await openYard({
    Vera: vera({ mentalStrength: 30, points: 1 }),
    Wolf: fighter({ mind: "animal" }),
  });
  table.publicDice(4, 4, 1, 1);
  const id = await ask(ana, "Wolf", { plan: { stance: "staredown" } });
  await gm.card().click("Confirm");
  ana.card().shows("Vera must first pass a Survival roll.");

  await ana.card().click("Roll Survival");
  ana.card().shows("Vera gets a Failure. No, but…");
  expect(table.staredown()).toBeUndefined();
  await ana.card().click("Spend 1: make it a Success");
  gm.card().shows("Vera gets a Success.");
  await gm.card().within("Stance for Wolf").click("Attack");

  ana.card(id).shows("Vera wins with a Fantastic result. The staredown is on.");
  expect(table.staredown().phase.kind).not.toBe("ended");

  await gm.tab.does({ kind: "void", card: id });
  expect(table.staredown().phase.kind).toBe("ended");
  expect(ana.card(id).text).not.toContain("The staredown is on");
});

test("a volley's hit shows its doubled wound code, and can be escaped and undone", async () => {
  const { table, gm, ana } = await openYard({
    Vera: vera({ points: 2 }),
    Guard: fighter({ ranged: true, damage: "1D2L" }),
  });
  await gm.tab.does({ kind: "start", combat: null, entrants: [{ uuid: "Vera" }, { uuid: "Guard", situation: 20 }] });
  for (const action of ["defensive", "attack"]) for (const name of ["Vera", "Guard"]) await gm.tab.act(name, action);

  ana.card().shows("Guard hits Vera. Double damage: 2D4L. Vera is about to take 8 damage.");
  await ana.card().click("Spend 2: take 4 damage");
  expect(lostBy(table, "Vera")).toEqual({ strength: 2, coordination: 1, resolve: 1 });
  await gm.card().click("Undo");
  expect(lostBy(table, "Vera")).toEqual({});
});

test("the GM picks the stakes on the card, and under Words distance does not matter", async () => {
  const { table, gm, ana, ben } = await openYard({ Vera: vera(), Jonah: fighter({ owner: "ben", at: 9 }) });
  await ask(ana, "Jonah");
  expect(gm.card().buttons("Rule it out")).toHaveLength(1);
  await gm.card().enter("Stakes", "Words");
  expect(gm.card().buttons(/Overrule/)).toHaveLength(2);
  await gm.card().click("Confirm");
  ana.card().shows("A staredown is possible.", "whoever is hit loses the argument");
  for (const player of [ana, ben]) await player.card().click("Staredown");
  expect(table.staredown().stakes).toBe("words");
});
