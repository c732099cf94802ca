import { expect, test } from "vitest";
import { beginCombat } from "../support/combat";
import { chooseFromMenu, closeWindow, combatantRow, selectTokens, showTab, windowTitled } from "../support/foundry";
import { unfold } from "../support/pages";
import { control, defenceOf, openBank, seat, shows, stateOf, uuidOf } from "../support/staredown";

test("the GM sets up a stand-off from a list, with sides, secret modifiers, a hostage and a temperament", async () => {
  const { gm } = await openBank();
  await beginCombat(gm, "Mags");
  await showTab(gm, "combat");
  await chooseFromMenu(combatantRow(gm, "Mags"), "Start a staredown");
  const setup = windowTitled(gm, "Set up a staredown");
  const entrant = (name) => setup.getByRole("group", { name, exact: true });
  const sides = () => setup.getByLabel("Side").evaluateAll((inputs) => inputs.map(({ value }) => value));
  await shows(control(setup, "Start"), "A staredown needs at least two sides.");

  await control(setup, "Lenny").click();
  await expect.poll(sides).toEqual(["", ""]);
  for (const name of ["Vera", "Jonah"]) await control(setup, name).click();
  await setup.getByRole("button", { name: "Remove Jonah" }).click();
  await expect.poll(sides).toEqual(["Opponents", "Opponents", "Heroes"]);

  await entrant("Mags").getByLabel("Secret modifier").fill("-3");
  await entrant("Mags").getByLabel("Hostage").selectOption({ label: "Wendell" });
  await entrant("Lenny").getByLabel("Side").fill("himself");
  await entrant("Lenny").getByLabel("Temperament").selectOption("bully");
  await entrant("Lenny").getByLabel("Or an object").fill("the takings");
  const blankMeans = (name) => entrant(name).getByLabel("Secret modifier").getAttribute("placeholder");
  expect([await blankMeans("Lenny"), await blankMeans("Vera")]).toEqual(["Rolled in secret", "0"]);
  await setup.getByLabel("Allow hunches").check();
  await unfold(entrant("Lenny"), "Lines to say");
  const lines = entrant("Lenny").locator("textarea");
  await lines.fill("Go on.\n".repeat(13));
  await shows(control(setup, "Start"), "An NPC can be given at most 12 lines.");
  await lines.fill("Go on.\n\n attack: Draw! ");
  await control(setup, "Rehearse").click();
  const rehearsal = windowTitled(gm, "Rehearsal");
  await shows(rehearsal, /Mags.*Lenny.*Vera/);
  await closeWindow(rehearsal);
  await control(setup, "Start").click();
  await setup.waitFor({ state: "detached" });

  await shows(seat(gm, "Lenny"), /Bully · himself · holds the takings/);
  expect((await stateOf(gm, "Mags")).hunches).toBe(true);
  await unfold(seat(gm, "Lenny"));
  expect(await seat(gm, "Lenny").locator("textarea").inputValue()).toBe("Go on.\nattack: Draw!");
  expect(await defenceOf(gm, "Mags")).toBe(8);
  expect(Math.abs((await defenceOf(gm, "Vera")) - 13)).toBeLessThanOrEqual(5);
  expect((await stateOf(gm, "Mags")).participants[0].hostage.uuid).toBe(uuidOf("Wendell"));
});

test("the list of people to add opens by itself when too few are left", async () => {
  const { gm } = await openBank();
  await selectTokens(gm, "Vera", "Mags");
  await control(await showTab(gm, "combat"), "Staredown").click();
  const setup = windowTitled(gm, "Set up a staredown");
  const remove = setup.getByRole("button", { name: "Remove Mags" });
  await remove.waitFor();
  expect(await control(setup, "Lenny").count()).toBe(0);
  await remove.click();
  await expect.poll(() => control(setup, "Lenny").count()).toBe(1);
});
