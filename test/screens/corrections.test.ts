import { expect, test } from "vitest";
import { engage, fighter, lostBy, openYard } from "./support/yard";

const A_GOOD_HIT = { strength: 2, coordination: 1, resolve: 1 };

const openRange = () =>
  openYard({ Vera: fighter({ owner: "ana", ranged: true }), First: fighter(), Second: fighter(), Third: fighter() });

async function correct(card, entries: Record<string, string | boolean>) {
  card.unfold("Correct or void");
  for (const [label, entry] of Object.entries(entries)) await card.enter(label, entry);
  await card.click("Correct without a reroll");
}

test("forgotten cover changes a resolved shot's result but not its dice, and the card says so", async () => {
  const { table, gm, ana } = await openRange();
  table.publicDice(6, 4);
  const id = await engage(ana, "Vera", "First", { how: "shot" });
  expect(lostBy(table, "First")).toEqual(A_GOOD_HIT);

  await correct(gm.card(), { Cover: "4" });

  ana
    .card()
    .shows(
      "6 4 Coordination +3 Marksman +3 Against 16 Difficulty 12 Cover +4",
      "Vera hits with a Success. First takes 2 damage.",
      "The GM corrected the cover.",
    );
  expect(lostBy(table, "First")).toEqual({ strength: 1, coordination: 1 });
  expect(table.server.documents.messages.get(id).rolls.map((roll) => JSON.parse(roll).total)).toEqual([10]);
});

test("the GM sets a degree, the damage and the victim, and waives what is barred", async () => {
  const { table, gm, ana } = await openRange();
  table.publicDice(1, 1, 3, 3, 2, 2, 6, 6, 1, 1);
  await engage(ana, "Vera", "First", { how: "shot" });
  await correct(gm.card(), { Result: "Fantastic" });
  ana.card().shows("Vera hits with a Fantastic result. First takes 6 damage.", "The GM set the result.");
  await correct(gm.card(), { Damage: "1", Victim: "Third" });
  ana.card().shows("Third takes 1 damage.", "The GM set the damage.", "The GM chose the victim.");
  expect([lostBy(table, "First"), lostBy(table, "Third")]).toEqual([{}, { strength: 1 }]);

  await engage(ana, "Vera", "First", { plan: { stance: "defend" } });
  ana.card().shows("Vera must defend again next round.");
  await table.nextRound();
  await engage(gm, "First", "Vera");
  ana.card().shows("Attack After a narrow defence, this character must defend again this round.");
  gm.card().unfold("Act for Vera");
  const stance = gm.card().within("Stance for Vera");
  stance.unfold("Options");
  await stance.enter("Waive what bars a stance", true);
  await stance.click("Attack");
  ana.card().shows("Vera Attack");

  await ana.tab.does({ kind: "propose", combat: null, who: "Vera", targets: ["Third"] });
  ana.card().shows("Too far away");
  await gm.card().click("Allow it anyway");
  ana.card().shows("A staredown is possible.");
});

test("a GM who applies damage closes the card, can apply it again after an undo, and rules on a trick", async () => {
  const fighters = { Odile: fighter({ owner: "ana" }), Guard: fighter() };
  const { table, gm, ana } = await openYard(fighters, { manualDamage: true });
  table.publicDice(6, 4, 2, 3);
  await engage(gm, "Guard", "Odile", { plan: { stance: "attack", modifier: -10 } });
  const [hers, his] = [ana.card(), gm.card()];
  hers.unfold("Options");
  await hers.enter("Kind of trick", "Shove");
  await hers.click("Trick");
  hers.shows("Odile wins with a Good result. The trick works: Shove.");

  await correct(his, { "The trick needs": "Fantastic" });
  hers.shows("That is not enough for the trick: Shove.");
  await correct(his, { "The trick also does damage": true, "The trick needs": "Good" });
  hers.shows("Guard is about to take 4 damage.", "Waiting for the GM to apply it.");
  await his.click("Close and apply");
  await his.click("Undo");
  expect(lostBy(table, "Guard")).toEqual({});
  await his.click("Apply again");
  expect(lostBy(table, "Guard")).toEqual(A_GOOD_HIT);

  await correct(his, { "Lethal or Stun": "Stun" });
  hers.shows("Guard takes a Stun.");
  expect(lostBy(table, "Guard")).toEqual({});
});
