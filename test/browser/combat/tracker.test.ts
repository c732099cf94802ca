import { expect, test } from "vitest";
import { expectPoints, expectShown, fighter, figure, yard } from "../support/cards";
import { beginCombat, move, shootingOrder, trackerActions } from "../support/combat";
import { combatantRow, popOutTab, showTab } from "../support/foundry";
import { openBank, panel, seat, start } from "../support/staredown";
import { openTable } from "../support/table";

async function watchTracker(world, ...names: string[]) {
  const table = await openTable({ world });
  const pages = await Promise.all(["Gamemaster", ...names].map((name) => table.join(name)));
  for (const page of pages) await showTab(page, "combat");
  return pages;
}

test("the tracker gives the shooting order and its reasons, whatever anyone's Defence, with no initiative", async () => {
  const { gm, ana } = await openBank(["Ana"]);
  await beginCombat(gm, "Lenny", "Jonah", "Mags", "Vera", "Odile", "Silas");
  const order = [
    "1 Silas: Quick Reflexes, Coordination 5",
    "2 Odile: Coordination 5",
    "3 Vera: Coordination 4, Awareness 4",
    "4 Jonah: Coordination 4, Awareness 3 Simultaneous",
    "4 Mags: Coordination 4, Awareness 3 Simultaneous",
    "5 Lenny: Coordination 3",
  ];
  for (const page of [gm, ana]) {
    const tracker = await showTab(page, "combat");
    await expect.poll(async () => (await shootingOrder(page)).toSorted()).toEqual(order);
    expect((await shootingOrder(page)).map((row) => row[0]).join("")).toBe("123445");
    expect(await tracker.getByRole("button", { name: /Roll|Next Turn/ }).count()).toBe(0);
  }

  const before = await shootingOrder(ana);
  await start(gm, { Lenny: { situation: 20 }, Silas: { situation: -20 } });
  await panel(ana).locator(".sd-line-up").waitFor();
  expect(await shootingOrder(ana)).toEqual(before);
});

test("rows use the token's name, and a hidden combatant is neither listed nor counted", async () => {
  const quick = { attributes: { coordination: { full: 6, lost: 0 } } };
  const world = yard(
    fighter("Vera", { owner: "Ana" }),
    fighter("The Traitor", { tokens: ["Waiter"] }),
    fighter("Sniper", quick),
  );
  const [gm, ana] = await watchTracker(world, "Ana");
  await beginCombat(gm, "Vera", "Waiter", "Sniper");
  await expect.poll(() => shootingOrder(ana)).toContain("1 Sniper: Coordination 6");
  const actions = await trackerActions(ana, "Vera");
  await expectShown(actions, "Waiter");

  await combatantRow(gm, "Sniper").getByRole("button", { name: "Toggle Visibility" }).click();
  await expect
    .poll(async () => (await shootingOrder(ana)).toSorted())
    .toEqual(["Vera", "Waiter"].map((name) => `1 ${name}: Coordination 3, Awareness 3 Simultaneous`));
  expect(await shootingOrder(gm)).toHaveLength(3);
  expect((await ana.innerHTML("#combat")) + (await actions.innerHTML())).not.toMatch(/Sniper|Traitor/);

  await gm.evaluate((uuid) => void fromUuidSync(uuid).update({ hidden: true }), figure("Waiter"));
  await expect.poll(() => shootingOrder(ana)).toEqual(["1 Vera: Coordination 3"]);
});

test("the GM awards and resets the party's Story Points in one step each", async () => {
  const party = [fighter("Vera", { owner: "Ana", points: 3 }), fighter("Jonah", { owner: "Ben" })];
  const [gm, ana] = await watchTracker(yard(...party, fighter("Guard", { points: 1 })), "Ana");
  const tracker = gm.locator("#combat");
  const expectPools = async (...pools: number[]) => {
    for (const [index, name] of ["Vera", "Jonah", "Guard"].entries()) await expectPoints(ana, name).toBe(pools[index]);
  };
  await tracker.getByText("Story Points for the party").click();

  for (const amount of ["", "1.5", "-4", "2"]) {
    await tracker.getByLabel("Points", { exact: true }).fill(amount);
    await move(tracker, "Award to everyone").click({ force: true });
  }
  await expectPools(5, 2, 1);
  await expectShown(tracker, "Vera: 5 · Jonah: 2");

  await move(tracker, "Reset to their usual").click();
  await expectPools(12, 12, 1);
  expect(await ana.locator("#combat").innerText()).not.toContain("Story Points");
});

test("the popped-out tracker agrees with the sidebar's, and a redraw keeps focus and a half-typed line", async () => {
  const { gm, ana } = await openBank(["Ana"]);
  await showTab(ana, "combat");
  await start(gm, { Vera: {}, Mags: {} });
  const popout = await popOutTab(ana, "combat");
  const redraw = () => ana.evaluate(async () => void (await ui.combat.render()));

  await popout.getByRole("textbox").pressSequentially("Drop");
  await redraw();
  await ana.keyboard.type(" it");
  expect(await popout.getByRole("textbox").inputValue()).toBe("Drop it");
  await move(popout, "Tactical").click();
  await expect.poll(() => move(seat(ana, "Vera"), "Tactical").getAttribute("aria-pressed")).toBe("true");

  await popout.getByRole("button", { name: "Act: Vera" }).focus();
  // Even behind panels that are slow to draw, the focus is back before the page could take a key.
  const focused = await ana.evaluate(async () => {
    const { localize } = Handlebars.helpers;
    Handlebars.registerHelper("localize", (...given) => {
      for (const until = performance.now() + 25; given[0].endsWith("Panel.line") && performance.now() < until;);
      return localize(...given);
    });
    for (const box of document.querySelectorAll(".sd-line")) box.dispatchEvent(new Event("input", { bubbles: true }));
    await ui.combat.render();
    return scheduler.postTask(() => document.activeElement.ariaLabel, { priority: "user-blocking" });
  });
  expect(focused).toBe("Act: Vera");
  await ana.keyboard.press("Enter");
  await ana.getByRole("group", { name: "Actions of Vera" }).locator(":focus").waitFor();
});

test("the shooting order stays drawn when an encounter that the tracker is not showing changes", async () => {
  const { gm } = await openBank([]);
  await showTab(gm, "combat");
  await beginCombat(gm, "Lenny", "Odile");
  const order = ["1 Odile: Coordination 5", "2 Lenny: Coordination 3"];
  await expect.poll(() => shootingOrder(gm)).toEqual(order);
  await gm.evaluate(async () => {
    const other = await Combat.implementation.create({});
    await ui.combat.render({ renderData: [{ _id: other.id, round: 2 }] });
  });
  expect(await shootingOrder(gm)).toEqual(order);
});
