import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../module.json";
import { STEADY } from "./night/moves";
import { combatantRow, notifications, openHud, showTab } from "./support/foundry";
import { openSelfCheck } from "./support/host";
import { spoilDrawing } from "./support/spoil";
import { choose, openBank, shows, start } from "./support/staredown";

const ours = (data, path) => join(data, "systems/staredown", path);

async function playATurnFromTheWindow(gm, ana) {
  await start(gm, { Vera: STEADY, Mags: STEADY });
  for (const page of [gm, ana]) await page.locator(".sd-staredown-window").waitFor();
  await choose(gm, "Mags", "Defensive");
  await choose(ana, "Vera", "Tactical");
  await shows(ana.locator(".sd-staredown-window"), "Turn 2");
}

async function warningsOf(page) {
  const shown = await notifications(page);
  return shown.flatMap((text) => /is not working: ([^.]+)\./.exec(text)?.[1] ?? []).sort();
}

async function reportOf(gm) {
  // The warnings stay until they are clicked away.
  for (let left = (await warningsOf(gm)).length; left > 0; left--) await gm.getByText("is not working").first().click();
  return (await openSelfCheck(gm)).getByRole("textbox").inputValue();
}

test("when the tracker and the token menu cannot be drawn, the GM is told once and play goes on in the window", async () => {
  const prepare = (data) => spoilDrawing(data, '"sd-signs"', '"sd-action-panel"');
  const { gm, ana } = await openBank(["Ana"], { prepare });
  await showTab(gm, "combat");
  for (const name of ["Mags", "Lenny"]) await openHud(gm, name);
  await gm.keyboard.press("Escape");
  await gm.evaluate(
    async () => void (await TokenDocument.createCombatants([game.scenes.active.tokens.getName("Lenny")])),
  );
  await combatantRow(gm, "Lenny").waitFor();
  await playATurnFromTheWindow(gm, ana);

  expect(await warningsOf(gm)).toEqual(["the combat tracker's panel", "the token menu"]);
  expect(await warningsOf(ana)).toEqual([]);
  const report = await reportOf(gm);
  expect(report).toMatch(/^A check failed/);
  expect(report).toMatch(/Failed: .*the combat tracker's panel.*Spoilt "sd-signs"/);
  expect(report).toMatch(/Failed: .*the token menu.*Spoilt "sd-action-panel"/);
});

test("when the tracker and the token menu cannot even be registered, all that follows them still is", async () => {
  const refuse = `
    Object.defineProperty(CONFIG.ui, "combat", { writable: false });
    const on = Hooks.on;
    Hooks.on = function (hook, ...rest) {
      if (hook === "renderTokenHUD") throw new Error("No room in the HUD");
      return on.call(this, hook, ...rest);
    };`;
  const { gm, ana } = await openBank(["Ana"], {
    prepare: (data) => appendFileSync(ours(data, manifest.esmodules[0]), refuse),
  });
  await showTab(gm, "combat");
  await playATurnFromTheWindow(gm, ana);
  await shows(ana.locator("#chat .chat-message .staredown"), "Turn 1");

  expect(await warningsOf(gm)).toEqual(["the combat tracker's panel", "the token menu"]);
  const report = await reportOf(gm);
  expect(report).toMatch(/Failed: .*the combat tracker's panel.*TypeError.*read only/);
  expect(report).toMatch(/Failed: .*the token menu.*No room in the HUD/);
});
