import { expect, test } from "vitest";
import { engage, fighter, lostBy, openYard } from "./support/yard";

const duellists = (points = 0) => ({
  Odile: fighter({ owner: "ana", points }),
  Jonah: fighter({ owner: "ben", points }),
});

test("the card tells the table when the GM looks at stances or acts for an absent player", async () => {
  const { table, gm, ana, ben } = await openYard(duellists(1));
  await ben.tab.leave();
  table.publicDice(6, 6, 1, 2);
  await engage(ana, "Odile", "Jonah", { plan: { stance: "defend" } });
  const [hers, his] = [ana.card(), gm.card()];

  await his.click("Look at the stances");
  his.shows("Locked in secret: Defend");
  his.unfold("Act for Jonah");
  await his.within("Stance for Jonah").click("Attack");
  hers.shows("The GM looked at the locked stances.", "The GM acted for them.", "Odile has the edge");

  await hers.click("Break away");
  his.shows("Odile breaks away from the fight.");
  his.unfold("Act for Jonah");
  await his.click("Pass");
  hers.shows("Jonah passed.", "The GM acted for Jonah.");
});

test("an ally joins before the opener rolls, and the winners pick their victim, who may be unseen", async () => {
  const guards = { Left: fighter(), Right: fighter(), Lurker: fighter({ hidden: true }) };
  const { table, gm, ana, ben } = await openYard({ ...duellists(), ...guards });
  table.publicDice(6, 6, 3, 3);
  await engage(ana, "Odile", ["Left", "Right"], { gather: true });

  await ben.card().click("Side with Odile");
  gm.card().shows("Odile and Jonah");
  await gm.card().enter("Who joins", "Lurker");
  await gm.card().click("Side with Left and Right");
  ana.card().shows("Left, Right, and Someone unseen");
  expect(ben.card().buttons("Roll")).toEqual([]);
  await ana.card().click("Roll");
  ben.card().shows("Group +2", "Group +4", "Left takes 4 damage.");

  await ben.card().click("Hit Right");
  ana.card().shows("Right takes 4 damage.");
  expect(lostBy(table, "Left")).toEqual({});
  expect(ana.card().html).not.toMatch(/[ >]Lurker/);
});

test("a player who is shot at is asked whether to evade, and may spread the damage their own way", async () => {
  const { table, gm, ana } = await openYard({ Odile: fighter({ owner: "ana" }), Guard: fighter({ ranged: true }) });
  table.publicDice(5, 5);
  await engage(gm, "Guard", "Odile", { how: "shot" });
  const card = ana.card();

  card.shows("Odile, do you evade?");
  await card.click("Evade");
  card.shows("Against 15 Difficulty 12 Evasion +3", "Odile takes 2 damage.");

  card.unfold("Spread the damage");
  for (const [attribute, points] of Object.entries({ Strength: "0", Coordination: "0", Presence: "2" }))
    await card.enter(attribute, points);
  await card.click("Move the damage");
  gm.card().shows("Odile takes 2 damage. Presence −2");
  expect(lostBy(table, "Odile")).toEqual({ presence: 2 });
});

test("a psychic attack says who prevailed and does no damage, while a clash of wills wears down Resolve", async () => {
  const { table, gm, ana } = await openYard({
    Odile: fighter({ owner: "ana", points: 1 }),
    Mesmer: fighter({ convince: 4 }),
  });
  table.publicDice(4, 4, 3, 3, 4, 4, 3, 3);

  await engage(gm, "Mesmer", "Odile", { how: "psychic" });
  await ana.card().click("Resist");
  ana.card().shows("Resolve +3 Convince +4", "Resolve +3 Ingenuity +3", "Mesmer prevails with a Success.");
  await ana.card().click("Spend 1: win with a Success");
  gm.card().shows("Odile resists with a Success.");
  expect(gm.card().text).not.toContain("damage");

  await engage(gm, "Mesmer", "Odile", { how: "clash" });
  await ana.card().click("Attack");
  ana.card().shows("Mesmer wins with a Good result. Odile takes 3 damage. Resolve −3");
  expect(lostBy(table, "Odile")).toEqual({ resolve: 3 });
});
