import { expect, test } from "vitest";
import { click, expectAccessible, openMenu } from "../support/pages";
import { openBank, shows, start, stateOf } from "../support/staredown";
import { notifications, showTab } from "../support/foundry";
import { openTable } from "../support/table";

const NERVE = "Difficulty of a nerve roll";
const stored = (gm) => gm.evaluate(() => game.settings.get("staredown", "tuning"));

test("the tuning page saves nothing while a number is bad, and reset brings the defaults back", async () => {
  const { gm } = await openBank();
  const page = await openMenu(gm, "Edit the numbers");
  await page.getByLabel("Normal Difficulty").fill("14");
  const causes = { "": "is empty", 0: "below the limit of 1", 41: "above the limit of 40", 2.5: "has a fraction" };
  for (const [bad, cause] of Object.entries(causes)) {
    await page.getByLabel(NERVE).fill(bad);
    await click(page, "Save");
    await shows(page.getByRole("status"), "Nothing was saved");
    await shows(page, cause);
    expect(await page.getByLabel(NERVE).inputValue()).toBe(bad);
    expect(await stored(gm)).toEqual({});
  }
  await expectAccessible(page.locator(".window-content"));

  await page.getByLabel(NERVE).fill(" ＋１８");
  await click(page, "Save");
  await shows(page.getByRole("status"), "Saved.");
  expect(await stored(gm)).toEqual({ difficulty: 14, nerveDifficulty: 18 });

  await click(page, "Reset to the defaults");
  await shows(page.getByRole("status"), "The defaults are back.");
  expect(await stored(gm)).toEqual({});
  expect(await page.getByLabel(NERVE).inputValue()).toBe("16");
});

test("a running staredown keeps the tuning that it began with, and the next one takes the new", async () => {
  const { gm } = await openBank();
  await showTab(gm, "combat");
  await start(gm, { Vera: {}, Mags: {} });
  const page = await openMenu(gm, "Edit the numbers");
  await page.getByLabel(NERVE).fill("30");
  await click(page, "Save");
  await shows(page.getByRole("status"), "Saved.");
  await start(gm, { Jonah: {}, Lenny: {} });

  expect((await stateOf(gm, "Vera")).tuning.nerveDifficulty).toBe(16);
  expect((await stateOf(gm, "Jonah")).tuning.nerveDifficulty).toBe(30);
});

test("a macro cannot set a number outside its range", async () => {
  const table = await openTable({ world: { settings: [{ key: "staredown.tuning", value: '{"difficulty":15}' }] } });
  const gm = await table.join("Gamemaster", { noCanvas: true });
  const afterSetting = (...given) =>
    gm.evaluate(async ([key, value]) => {
      await game.settings.set("staredown", key, value);
      return game.settings.get("staredown", key);
    }, given);
  for (const wrong of [1.5, 0, 11]) expect(await afterSetting("hostMultiplier", wrong)).toBe(2);
  expect([await afterSetting("hostMultiplier", 10), await afterSetting("hostMultiplier", 11)]).toEqual([10, 10]);
  expect(await afterSetting("tuning", { difficulty: 41 })).toEqual({ difficulty: 15 });
  expect((await notifications(gm)).join()).toContain("hostMultiplier takes a whole number from 1 to 10, and not 1.5.");
});
