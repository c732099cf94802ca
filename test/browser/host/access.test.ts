import { expect, test } from "vitest";
import { openProfile, preview, saloon } from "../support/host";
import { click, expectAccessible } from "../support/pages";
import { shows } from "../support/staredown";
import { openTable } from "../support/table";

test("the profile takes a formula by keyboard, and passes axe with one", async () => {
  const gm = await (await openTable({ package: "module", world: saloon() })).join("Gamemaster");
  const profile = await openProfile(gm, "Vera");
  await click(profile, "D&D 5e");
  await profile.getByLabel("Cool").focus();
  await profile.getByLabel("Cool").selectOption("Formula…");
  await gm.waitForSelector('input[name="cool"]:focus');
  await gm.keyboard.press("End");
  await gm.keyboard.type("abilities.will");
  await shows(preview(profile, "cool"), /^Yes$/);
  await expectAccessible(profile.locator(".window-content"));
  await click(profile, "Clear all");
  await shows(preview(profile, "cool"), /^No$/);
  await shows(preview(profile, "mentalStrength"), /^10$/);
  expect(await profile.getByLabel("Mental Strength").inputValue()).toBe("");
});
