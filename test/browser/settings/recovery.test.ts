import { expect, test } from "vitest";
import { Keyring } from "../../../src/referee/secrets/keyring";
import { SeededChance } from "../../../tools/simulation/chance";
import { memorySlot } from "../../../tools/simulation/server";
import { isTold } from "../night/moves";
import { command } from "../support/cards";
import { closeWindow, showTab } from "../support/foundry";
import { click, expectAccessible, openMenu } from "../support/pages";
import { defenceOf, eventually, openBank, shows, start, uuidOf } from "../support/staredown";

test("a GM copies the recovery code, and on another computer only the whole code opens the staredown", async () => {
  const { table, gm } = await openBank();
  await showTab(gm, "combat");
  await start(gm, { Vera: {}, Mags: { situation: 7 } });
  const defence = await defenceOf(gm, "Mags");
  const here = await openMenu(gm, "Copy or enter the code");
  await click(here, "Copy the code");
  await shows(here.getByRole("status"), "Copied.");
  const field = here.getByLabel("Code from your other browser");
  await field.press("ControlOrMeta+V");
  const code = await field.inputValue();
  await here.getByText("Show the code").click();
  expect(await here.locator(".sd-code").innerText()).toBe(code);
  await expectAccessible(here.locator(".window-content"));
  await gm.close();

  const elsewhere = await table.join("Gamemaster");
  const there = await openMenu(elsewhere, "Copy or enter the code");
  await there.getByLabel("Code from your other browser").fill(code.slice(0, -1));
  await click(there, "Use this code");
  await shows(there.getByRole("status"), "not a whole recovery code");
  expect(await elsewhere.locator(".sd-big").count()).toBe(0);
  await eventually(() => there.innerText()).not.toContain("Copy the code");

  const anotherWorlds = new Keyring(memorySlot(), new SeededChance(1), () => {}).recoveryCode();
  await there.getByLabel("Code from your other browser").fill(anotherWorlds);
  await click(there, "Use this code");
  await shows(there.getByRole("status"), "no key that is in use in this world");

  await there.getByLabel("Code from your other browser").fill(code);
  await elsewhere.keyboard.press("Enter");
  await shows(there.getByRole("status"), "Code accepted.");
  await shows(there, "Copy the code");
  await closeWindow(there);
  await showTab(elsewhere, "combat");
  expect(await defenceOf(elsewhere, "Mags")).toBe(defence);
});

test("with only a card locked, the window offers no code of its own", { tags: "release" }, async () => {
  const { table, gm } = await openBank();
  const attack = { how: "melee", who: [uuidOf("Lenny")], targets: [uuidOf("Odile")], plan: { stance: "attack" } };
  await command(gm, { kind: "engage", combat: null, ...attack });
  await gm.close();
  const there = await openMenu(await table.join("Gamemaster"), "Copy or enter the code");
  await there.getByLabel("Code from your other browser").waitFor();
  expect(await there.getByRole("button", { name: "Copy the code" }).count()).toBe(0);
  expect(await there.locator(".sd-code").count()).toBe(0);
});

test("a GM is told when a new key outdates the saved code, and that code is not called accepted", async () => {
  const { table, gm } = await openBank();
  const first = await openMenu(gm, "Copy or enter the code");
  await first.getByText("Show the code").click();
  const code = await first.locator(".sd-code").innerText();
  await eventually(() => gm.evaluate(() => game.settings.get("staredown", "keyNames"))).not.toBe("");
  await gm.close();

  const second = await table.join("Gamemaster");
  await start(second, { Vera: {}, Mags: {} });
  await isTold(second, "any recovery code that you saved earlier is out of date");
  await second.close();

  const third = await openMenu(await table.join("Gamemaster"), "Copy or enter the code");
  await third.getByLabel("Code from your other browser").fill(code);
  await click(third, "Use this code");
  await shows(third.getByRole("status"), "it is out of date");
  expect(await third.innerText()).not.toContain("Copy the code\n");
});
