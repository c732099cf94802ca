import { expect, test } from "vitest";
import { engage, expectShown, fighter, figure, loadDice, yard } from "../support/cards";
import { beginCombat, exchanges, shootingOrder } from "../support/combat";
import { combatantRow, notifications, showTab } from "../support/foundry";
import { expectAccessible } from "../support/pages";
import { openTable } from "../support/table";

const GUARDS = ["Abe", "Bo", "Cal", "Dot", "Eli"];
const MISS = [1, 1];

test("rows sort by what people mean to do, show wounds and cover, and five NPCs' second round takes one click", async () => {
  const world = yard(
    fighter("Vera", { owner: "Ana", ranged: true }),
    fighter("Jonah", { owner: "Ben" }),
    fighter("Guard", { tokens: GUARDS, ranged: true }),
  );
  const table = await openTable({ world });
  const viewport = { width: 1366, height: 768 };
  const [gm, ana] = await Promise.all(["Gamemaster", "Ana"].map((name) => table.join(name, { viewport })));
  const [tracker] = await Promise.all([gm, ana].map((page) => showTab(page, "combat")));
  await beginCombat(gm, "Vera", "Jonah", ...GUARDS);
  const vera = combatantRow(ana, "Vera");

  await combatantRow(gm, "Eli").getByLabel("What Eli means to do").selectOption("Talk");
  await vera.getByLabel("What Vera means to do").selectOption("Move");
  await vera.getByRole("button", { name: "Cover and details of Vera" }).click();
  await vera.getByLabel("Cover of Vera").selectOption("Cover +4");
  await expect
    .poll(async () => (await shootingOrder(ana)).slice(0, 2))
    .toEqual(["1 Eli: Coordination 3 Talk", "2 Vera: Coordination 3 Cover +4"]);
  expect(await combatantRow(ana, "Eli").locator("select, button").count()).toBe(0);

  await loadDice(gm, 4, 4, ...GUARDS.flatMap(() => MISS));
  await engage(ana, "Vera", "Abe", { how: "shot" });
  await expectShown(combatantRow(gm, "Abe"), "Lost 2 of 18");
  await expectShown(combatantRow(ana, "Abe"), "Wounded");
  for (const guard of GUARDS)
    await engage(gm, guard, guard === "Eli" ? "Jonah" : "Vera", { how: "shot", unaware: true });
  const again = tracker.getByRole("button", { name: "NPCs again" });
  await expect.poll(() => again.count()).toBe(0);

  await gm.getByRole("button", { name: "Next Round" }).click();
  await expect.poll(() => vera.getByLabel("What Vera means to do").inputValue()).toBe("fight");
  await expectShown(again, "(5)");
  await expectAccessible(tracker.locator(".staredown"));
  await gm.evaluate((uuid) => fromUuidSync(uuid).actor.toggleStatusEffect("dead"), figure("Jonah"));
  await again.dblclick();
  await expect.poll(() => notifications(gm)).toEqual(["Eli did not act. Their target is out of the fight."]);
  const shots = (await exchanges(gm)).slice(6);
  expect(shots.map(({ sides }) => sides.map(({ members }) => members[0].name).join(" at ")).toSorted()).toEqual(
    GUARDS.slice(0, 4).map((guard) => `${guard} at Vera`),
  );
  for (const { sides } of shots) expect(sides[0].difficulty).toContainEqual(["cover", 4]);
  await expectShown(again, "(1)");

  await loadDice(gm, ...MISS);
  await vera.getByRole("button", { name: "Again Shoot: Abe" }).dblclick();
  await expectShown(vera, "Acted");
  expect(await exchanges(gm)).toHaveLength(11);
});
