import { expect, test } from "vitest";
import { loadDice } from "../../../tools/driver/dice";
import { click, expectAccessible } from "../support/pages";
import { atTurn, bankWorld, choose, eventually, panel, seat, shows, start } from "../support/staredown";
import { openTable } from "../support/table";

const LAPTOP = { viewport: { width: 1366, height: 768 } };
const SPEECH = "You are wondering whether I have counted, and so am I. ".repeat(10).slice(0, 499) + "?";

test("she reads a tell, lands a speech, is helped by a friend and makes a deal, all on a laptop's screen", async () => {
  const table = await openTable({ world: bankWorld() });
  const [gm, ana, ben] = [
    await table.join("Gamemaster", LAPTOP),
    await table.join("Ana", LAPTOP),
    await table.join("Ben", LAPTOP),
  ];
  await start(gm, {
    Vera: { situation: 20, demand: "Put the gun down." },
    Mags: { situation: 30, temperament: "cautious", demand: "A car at the door, and nobody follows." },
  });
  await shows(seat(ana, "Mags").locator(".sd-tell"), /\w.*Looks (Offensive|Tactical|Defensive)/);
  await shows(panel(ana), "Vera: Put the gun down.");
  const places = () =>
    seat(ana, "Vera")
      .locator(".sd-choice")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const before = await places();
  for (const [turn, action] of ["Defensive", "Tactical", "Offensive"].entries()) {
    await choose(ana, "Vera", action);
    await atTurn(ana, turn + 2);
  }

  const box = seat(ana, "Vera").getByLabel("Spoken line");
  await box.fill(SPEECH);
  await box.press("Enter");
  for (const page of [ana, gm]) await shows(panel(page).getByRole("log"), SPEECH);
  await eventually(() => box.inputValue()).toBe("");
  await panel(gm).locator(".sd-heard", { hasText: "counted" }).getByRole("button", { name: "That landed" }).dblclick();
  await seat(ana, "Vera").getByRole("img", { name: "Leverage: 1" }).waitFor();
  await click(seat(ana, "Vera"), "Look Defensive");
  await shows(panel(gm).locator(".sd-face"), "Looks Defensive");
  await box.fill(SPEECH);
  await box.press("Enter");
  await eventually(() => box.inputValue()).toBe("");
  await seat(ana, "Vera").getByLabel("Play leverage").check();
  const overflow = ({ scrollHeight, clientHeight }) => scrollHeight - clientHeight;
  expect(await panel(ana).locator(".window-content").evaluate(overflow)).toBe(0);
  expect(await places()).toEqual(before);
  for (const page of [ana, gm]) await expectAccessible(panel(page).locator(".sd-table"));

  await ben.getByRole("button", { name: /Help someone/ }).click();
  await panel(ben).getByLabel("How").fill("I kick the door in.");
  await loadDice(gm, [6, 6]);
  await panel(ben).getByRole("button", { name: "Help Vera" }).click();
  await seat(ana, "Vera")
    .getByRole("img", { name: /Leverage: 2/ })
    .waitFor();
  await choose(ana, "Vera", "Offensive");
  await atTurn(ana, 5);
  await seat(ana, "Vera")
    .getByRole("img", { name: /Leverage: 1/ })
    .waitFor();

  await box.fill("Leave the bag, and I never saw you.");
  await click(seat(ana, "Vera"), "Offer");
  await shows(panel(ben), "Leave the bag");
  await click(panel(gm), "Accept");
  await shows(panel(ana), "Ended in a deal on turn 5.");
});
