import { expect, test } from "vitest";
import { showTab } from "../support/foundry";
import { atTurn, choose, control, openBank, panel, seat, shows, start } from "../support/staredown";

async function threeWay() {
  const bank = await openBank(["Ana", "Ben"]);
  await showTab(bank.ben, "combat");
  await start(bank.gm, { Vera: {}, Jonah: {}, Mags: {} });
  for (const page of [bank.ana, bank.ben]) await atTurn(page, 1, "Threats");
  return bank;
}

test("a lock-in is ticked once it is saved, and not before", async () => {
  const { table, ana, ben } = await threeWay();
  const saving = table.server.holdWrites({ type: "Combat" });
  await control(seat(ana, "Vera"), "Threaten Mags").click();
  await saving.reached;
  for (const page of [ana, ben]) await shows(seat(page, "Vera"), "Choosing");

  saving.release();
  await shows(panel(ben), "Waiting for Jonah and Mags.");
  const ticked = panel(ben).locator(".sd-place:has(.fa-check)");
  expect(await ticked.evaluateAll((places) => places.map(({ ariaLabel }) => ariaLabel))).toEqual(["Vera"]);
});

test("a lock-in leaves Foundry's tracker alone, and a tick goes when its phase does", async () => {
  const { gm, ana, ben } = await threeWay();
  await choose(gm, "Mags", "Threaten Vera");
  await shows(panel(ben), "Waiting for Vera and Jonah.");
  const row = await ben.locator("#combat .combatant").first().elementHandle();
  await choose(ana, "Vera", "Threaten Mags");
  await choose(ben, "Jonah", "Threaten Mags");

  await atTurn(ben, 1, "Actions");
  expect(await panel(ben).locator(".fa-check").count()).toBe(0);
  expect(await row.evaluate((element) => element.isConnected)).toBe(true);
});

test("a lock-in changes only the panel and the map, and no card is even worked out again", async () => {
  const { gm, ana, ben } = await threeWay();
  await choose(gm, "Mags", "Threaten Vera");
  await shows(panel(ben), "Waiting for Vera and Jonah.");
  await shows(ben.locator("#chat"), "lock eyes");
  const seen = await ben.evaluateHandle(() => {
    const seen = new Set();
    const format = game.i18n.format.bind(game.i18n);
    game.i18n.format = (...args) => {
      const text = format(...args);
      if (text.includes("lock eyes")) seen.add("the opening card");
      return text;
    };
    const placeOf = ({ target }) => target.parentElement?.closest(".sd-tracker, .sd-map") ?? null;
    const note = (records) => records.forEach((record) => seen.add(placeOf(record) ? "panel or map" : "elsewhere"));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  await choose(ana, "Vera", "Threaten Mags");
  await shows(panel(ben), "Waiting for Jonah.");
  expect(await seen.evaluate((all) => [...all])).toEqual(["panel or map"]);

  await choose(ben, "Jonah", "Threaten Mags");
  await atTurn(ben, 1, "Actions");
  expect(await seen.evaluate((all) => [...all])).toContain("the opening card");
});
