import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { loadSecretDice } from "../../../tools/driver/dice";
import { chatCards, closeWindow, showTab } from "../support/foundry";
import { click, expectAccessible } from "../support/pages";
import {
  atTurn,
  bankWorld,
  changeActor,
  choose,
  control,
  eventually,
  gmTool,
  panel,
  playTurn,
  seat,
  shows,
  start,
  threaten,
  uuidOf,
} from "../support/staredown";
import { openTable } from "../support/table";

const LAPTOP = { viewport: { width: 1366, height: 768 } };

async function atLaptops() {
  const table = await openTable({ world: bankWorld() });
  return { gm: await table.join("Gamemaster", LAPTOP), ana: await table.join("Ana", LAPTOP) };
}

const boxes = (locator: Locator) =>
  locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const area = ({ width, height }) => width * height;
const overflow = (locator: Locator) =>
  locator.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight);

test("in a duel she reads her opponent, takes a hunch, is led to her Story Points and sees how it ran", async () => {
  const { gm, ana } = await atLaptops();
  await changeActor(gm, "Vera", { "system.storyPoints": 5 });
  await start(gm, { Vera: {}, Mags: { situation: 30, hostage: { uuid: uuidOf("Wendell") } } }, { hunches: true });
  await shows(panel(ana), "Break their nerve: at Defence 0, they surrender.");
  const buttons = seat(ana, "Vera").locator(".sd-choice");
  await buttons.first().waitFor();
  const places = await boxes(buttons);
  expect(await panel(ana).innerText()).not.toMatch(/degree|side: 1/i);
  expect(await panel(ana).locator(".sd-hunch").count()).toBe(0);

  await loadSecretDice(gm, [6, 6, 6, 6]);
  await playTurn(gm, { Vera: "offensive", Mags: "tactical" });
  await shows(seat(ana, "Vera"), /Your Offensive beat Mags's Tactical\. You put [3-5] pressure on Mags\./);
  await shows(seat(ana, "Mags"), /Tactical.*Your pressure: [3-5]/);
  await loadSecretDice(gm, [8]);
  await click(seat(ana, "Mags"), "Hunch about Mags, for Vera");
  await shows(panel(ana).getByRole("status"), "Your gut says that Mags has the upper hand.");
  expect(await panel(ana).locator(".sd-hunch").count()).toBe(0);
  expect(await boxes(buttons)).toEqual(places);
  await expectAccessible(panel(ana).locator(".sd-table"));

  await ana.evaluate(() => ui.sidebar.collapse());
  await playTurn(gm, { Vera: "defensive", Mags: "yield" });
  await shows(panel(ana), /Vera is left standing\..*Mags gives up\. Wendell is free\./);
  await shows(chatCards(ana).last(), "Wendell is free.");

  await control(panel(gm), "Step back").click();
  await atTurn(ana, 2);
  await control(seat(gm, "Mags"), "Attack").waitFor();
  await changeActor(gm, "Wendell", { "system.storyPoints": 0 });
  await gmTool(gm, "End the staredown");
  await shows(panel(ana), "Wendell is still held by Mags.");

  await start(gm, { Vera: {}, Silas: { situation: 30 } });
  await playTurn(gm, { Vera: "defensive", Silas: "defensive" });
  await playTurn(gm, { Vera: "defensive", Silas: "attack" });
  await shows(panel(ana), "Vera is hit by Silas.");
  await shows(panel(gm), "Waiting for Vera's Story Points.");
  await click(panel(ana), "Go to Vera's Story Points");
  await shows(ana.locator("#chat :focus"), /Spend \d/);
  const [[card], [heading]] = await Promise.all([boxes(ana.locator("#chat")), boxes(ana.locator("#chat .sd-prompt"))]);
  expect(heading.left).toBeGreaterThan(card.left);

  await control(panel(gm), "Show how it ran").first().click();
  for (const screen of [panel(ana), chatCards(ana).last()])
    await shows(screen.locator(".sd-chart"), /Vera 13 →.*Silas 4\d →/);
  await expectAccessible(ana.locator(".sd-ended, #chat .sd-report"));

  await control(panel(gm), "Step back").first().click();
  await gmTool(gm, "End the staredown");
  await shows(panel(ana), "Ended by the GM");
  expect(await panel(ana).locator(".sd-chart").count()).toBe(0);
});

test("four fit a laptop's screen, in the window and the tracker, and whoever may hold fire is told who attacked", async () => {
  const { gm, ana } = await atLaptops();
  const [law, robbers] = ["Law", "Robbers"].map((side) => ({ side, situation: 40 }));
  const hostage = { uuid: uuidOf("Wendell") };
  await start(gm, { Vera: law, Jonah: law, Mags: { ...robbers, hostage }, Lenny: robbers }, { hunches: true });
  const takeAim = async () => {
    await choose(ana, "Vera", "Threaten Mags");
    for (const [name, target] of Object.entries({ Jonah: "Lenny", Mags: "Jonah", Lenny: "Jonah" }))
      await threaten(gm, name, target);
  };
  const buttons = seat(ana, "Vera").locator(".sd-choice");
  await takeAim();
  await atTurn(ana, 1);
  const places = await boxes(buttons);
  await playTurn(gm, { Vera: "offensive", Jonah: "tactical", Mags: "offensive", Lenny: "defensive" });
  await takeAim();
  for (const page of [ana, gm]) await atTurn(page, 2);

  expect(await boxes(buttons)).toEqual(places);
  const [face] = await boxes(seat(ana, "Mags").locator(".sd-close-up"));
  for (const place of places) expect(area(face)).toBeGreaterThan(area(place));
  for (const page of [ana, gm]) expect(await overflow(panel(page).locator(".window-content"))).toBe(0);
  await shows(seat(ana, "Mags"), "Robbers · holds Wendell");
  expect(await seat(ana, "Jonah").locator(".sd-hunch").count()).toBe(0);
  await closeWindow(panel(gm));
  await showTab(gm, "combat");
  await shows(seat(gm, "Vera"), /Threatens Mags.*Offensive/);
  expect(await overflow(gm.locator("#combat .sd-tracker"))).toBe(0);
  await closeWindow(panel(ana));
  await shows(ana.locator(".sd-your-move"), "Your move · The staredown");
  await showTab(ana, "combat");
  await eventually(() => ana.locator(".sd-your-move").count()).toBe(0);
  await atTurn(ana, 2);
  expect(await overflow(ana.locator("#combat .sd-tracker"))).toBe(0);

  await playTurn(gm, { Vera: "offensive", Jonah: "tactical", Mags: "attack", Lenny: "defensive" });
  await shows(panel(ana).locator(".sd-headline"), "Mags attacks Jonah.");
  await control(seat(ana, "Vera"), "Hold fire").waitFor();
});
