import axe from "axe-core";
import { expect, test } from "vitest";
import { closeWindow } from "../support/foundry";
import { click, openProfile, openSelfCheck, preview, saloon } from "../support/host";
import { shows } from "../support/staredown";
import { openTable } from "../support/table";

test.each(["light", "dark"])("the profile and the self-check pass axe in the %s theme", async (theme) => {
  const gm = await (await openTable({ package: "module", world: saloon() })).join("Gamemaster", { theme });
  await gm.evaluate(axe.source);
  const expectAccessible = async (window) => {
    const { violations } = await window.locator(".window-content").evaluate((content) => globalThis.axe.run(content));
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    expect(await window.innerHTML()).not.toContain("STAREDOWN.");
  };

  const profile = await openProfile(gm, "Vera");
  await click(profile, "D&D 5e");
  await profile.getByLabel("Cool").focus();
  await profile.getByLabel("Cool").selectOption("Formula…");
  await gm.waitForSelector('input[name="cool"]:focus');
  await gm.keyboard.press("End");
  await gm.keyboard.type("abilities.will");
  await shows(preview(profile, "cool"), /^Yes$/);
  await expectAccessible(profile);
  await click(profile, "Clear all");
  await shows(preview(profile, "cool"), /^No$/);
  await shows(preview(profile, "mentalStrength"), /^10$/);
  expect(await profile.getByLabel("Mental Strength").inputValue()).toBe("");
  await closeWindow(profile);

  await expectAccessible(await openSelfCheck(gm));
});
