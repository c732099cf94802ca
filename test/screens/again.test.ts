import { expect, test } from "vitest";
import { againWidget } from "../../src/foundry/tracker/again";
import { engage, fighter, openYard } from "./support/yard";

/** In round 1 the guard has shot at Vera with a modifier of 3, and hit. */
async function afterAShot() {
  const screens = await openYard({
    Vera: fighter({ owner: "ana" }),
    Guard: fighter({ ranged: true, damage: "1" }),
    Friend: fighter(),
  });
  const { table, gm, ana } = screens;
  await table.addCombat(["Vera", "Guard", "Friend"]);
  await engage(gm, "Guard", "Vera", { how: "shot", plan: { stance: "attack", modifier: 3 } });
  table.publicDice(4, 4);
  await ana.tab.does({ kind: "lock", ...table.on(), side: 1, plan: { stance: "stand" } });
  await table.nextRound();
  const again = () => gm.row("Guard").view.row.controls.again;
  const forAll = () => gm.screen(() => againWidget(table.combat)).view.count;
  const surrender = (who: string) =>
    table.change((documents) => documents.update("actors", `Actor.${who}`, { statuses: ["surrendered"] }));
  return { ...screens, again, forAll, surrender };
}

test("Again aims at the one who was meant, with the modifier as the GM corrected it", async () => {
  const { table, gm, again } = await afterAShot();
  await gm.tab.does({ kind: "correct", ...table.on(), victim: "Friend", modifiers: [1, 0] });
  expect(again().what).toBe("Shoot: Vera");
  expect(JSON.parse(again().command)).toMatchObject({ targets: ["Vera"], plan: { modifier: 1 } });
});

test("Again repeats a test with the modifier and the Difficulty as the GM corrected them", async () => {
  const { table, gm, again } = await afterAShot();
  await gm.tab.does({ kind: "test", who: "Guard", using: ["awareness", "craft"], modifier: 5, visibility: "public" });
  await gm.tab.does({ kind: "correct", ...table.on(), modifiers: [-1, 0], difficulty: 15 });
  expect(JSON.parse(again().command)).toMatchObject({ kind: "test", modifier: -1, difficulty: 15 });
});

test("Again is barred while the last shot waits", async () => {
  const { gm, again, forAll } = await afterAShot();
  expect(forAll()).toBe(1);
  await gm.tab.does(JSON.parse(again().command));
  expect([again().why, forAll()]).toEqual(["Their last action is still waiting on its card.", 0]);
});

test("Again passes over an NPC who has surrendered", async () => {
  const { again, forAll, surrender } = await afterAShot();
  await surrender("Guard");
  expect([again().why, forAll()]).toEqual(["That character has surrendered.", 0]);
});

test("Again shoots at nobody who has surrendered", async () => {
  const { again, surrender } = await afterAShot();
  await surrender("Vera");
  expect(again().why).toBe("Their target has surrendered.");
});

test("the GM is asked about a participant who is marked as surrendered in the middle of a staredown", async () => {
  const { gm, surrender } = await afterAShot();
  await gm.tab.start("Vera", "Friend");
  await surrender("Friend");
  gm.panel().shows("Friend is marked as having surrendered. Are they out of the staredown?");
});
