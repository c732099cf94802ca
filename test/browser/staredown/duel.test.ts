import { expect, test } from "vitest";
import { chatCards, closeWindow, notifications, showTab } from "../support/foundry";
import { advanceClock } from "../support/pages";
import {
  atTurn,
  changeActor,
  choose,
  control,
  defenceOf,
  eventually,
  harmTo,
  HOPELESS,
  openBank,
  panel,
  playTurn,
  seat,
  setMentalStrength,
  shows,
  start,
  UNSHAKEABLE,
} from "../support/staredown";

test.each([13, 14])("a staredown is played to a surrender and another to a volley, on v%i", async (generation) => {
  const { gm, ana, ben, cy } = await openBank(["Ana", "Ben", "Cy"], { generation });
  await setMentalStrength(gm, "Vera", UNSHAKEABLE);
  await setMentalStrength(gm, "Lenny", HOPELESS);
  await changeActor(gm, "Mags", { "system.storyPoints": 0 });
  await showTab(cy, "combat");

  await start(gm, { Vera: {}, Lenny: {} });
  await shows(seat(ana, "Vera"), "Mental Strength 14, traits +1");
  expect(await defenceOf(ana, "Vera")).toBe(15);
  await shows(control(seat(ana, "Vera"), "Offensive"), "They lose 3 to 5. Beats Tactical.");
  await shows(control(seat(ana, "Vera"), "Attack"), "Nobody attacks on their first turn.");
  await choose(ana, "Vera", "Defensive");
  await seat(ana, "Vera").getByLabel("Spoken line").fill("Put it down, Lenny.");
  await choose(ana, "Vera", "Offensive");
  await shows(seat(ana, "Vera").getByRole("button", { pressed: true }), /^\s*Offensive/);
  await shows(panel(cy), "Waiting for Lenny.");
  expect(await panel(cy).getByRole("img", { name: "Defence is secret" }).count()).toBe(2);
  expect(await panel(cy).locator(".staredown [data-command*=declare]").count()).toBe(0);
  await choose(gm, "Lenny", "Tactical");
  await shows(chatCards(cy), /Lenny breaks and surrenders.*Vera goes Offensive against Lenny.*Put it down/);
  await shows(panel(ana), "Ended on turn 1");

  await start(gm, { Jonah: { situation: 30 }, Mags: {} });
  await choose(ben, "Jonah", "Defensive");
  await choose(gm, "Mags", "Defensive");
  await shows(seat(ben, "Jonah"), /your Defensive.*(Nobody put pressure on you|did not shake you)/i);
  await choose(ben, "Jonah", "Attack");
  await choose(gm, "Mags", "Offensive");
  await shows(chatCards(cy), /Volley on turn 2.*Defence 41.*Jonah hits Mags/);
  await eventually(() => harmTo(cy, "Mags")).toBeGreaterThan(0);
  expect(await harmTo(cy, "Jonah")).toBe(0);

  await control(panel(gm), "Step back").click();
  await eventually(() => notifications(gm)).toContain("Undo the damage on that turn's card first.");
  await showTab(gm, "chat");
  const volley = chatCards(gm).filter({ hasText: "Volley on turn 2" });
  await control(volley, "Undo").click();
  await eventually(() => harmTo(cy, "Mags")).toBe(0);
  await control(panel(gm), "Step back").click();
  await atTurn(ben, 2);
});

test("reloading any browser in mid-turn loses nothing, and a choice made with no GM counts when one arrives", async () => {
  const { table, gm, ana, ben } = await openBank(["Ana", "Ben"]);
  await start(gm, { Vera: { situation: 20 }, Jonah: { situation: 20 } });
  await seat(ana, "Vera").getByLabel("Spoken line").fill("Your move.");
  await choose(ana, "Vera", "Tactical");

  for (const page of [ana, ben, gm]) await table.reload(page);
  await shows(seat(ana, "Vera").getByRole("button", { pressed: true }), /^\s*Tactical/);
  await shows(seat(ana, "Vera"), "At the reveal: Your move.");
  expect([await defenceOf(ana, "Vera"), await defenceOf(ben, "Jonah")]).toEqual([33, 31]);

  await gm.close();
  await shows(panel(ben), "No GM is connected, so the staredown is paused.");
  await control(seat(ben, "Jonah"), "Defensive").click();
  await shows(panel(ben), "Your choice is kept");
  await table.join("Gamemaster", { sameBrowserAs: gm });
  await atTurn(ben, 2);
  await shows(chatCards(ben), /Vera goes Tactical.*Your move.*Jonah stays Defensive/);
  await eventually(() => panel(ben).locator(".sd-notice").count()).toBe(0);
});

test("a turn is played by keyboard alone, and its reveal is announced", async () => {
  const { gm, ana } = await openBank(["Ana"]);
  // A button is named by its text, and a portrait by its <title>.
  const focused = () =>
    ana.evaluate(() => {
      const control = document.activeElement;
      return control.ariaLabel ?? (control.matches("button, [role=button]") ? control.textContent : "");
    });
  const tabTo = async (name) => {
    for (let presses = 0; presses < 30 && !(await focused()).includes(name); presses++) await ana.keyboard.press("Tab");
    expect(await focused()).toContain(name);
  };
  await start(gm, {
    Vera: { situation: 40 },
    Mags: { situation: 40, temperament: "cautious", side: "robbers" },
    Silas: { situation: 40, temperament: "cautious", side: "robbers" },
  });
  await atTurn(ana, 1, "Threats");

  await ana.keyboard.press("Shift+0");
  await tabTo("Threaten Silas");
  await ana.keyboard.press("Enter");
  await atTurn(ana, 1);
  await tabTo("Spoken line");
  await ana.keyboard.type("Nobody move!");
  await ana.keyboard.press("Tab");
  await ana.keyboard.press("Shift+Digit2");
  await shows(ana.locator(".staredown [aria-live=polite]"), /Vera goes Tactical against Silas.*Nobody move!/);

  await atTurn(ana, 2, "Threats");
  await advanceClock(ana, 5000);
  await ana.keyboard.press("Shift+Digit7");
  await atTurn(ana, 2);
  await shows(panel(ana), "Vera threatens Silas.");
});

test("a player who has closed the window is told when it is their move, and a key brings it back", async () => {
  const { gm, ana } = await openBank(["Ana"]);
  await start(gm, { Vera: { situation: 20 }, Mags: { situation: 20 } });
  await shows(panel(ana), "Your move");
  await closeWindow(panel(ana));
  await ana.locator(".sd-staredown-window").waitFor({ state: "detached" });

  await playTurn(gm, { Vera: "defensive", Mags: "defensive" });
  await shows(ana.locator("#notifications"), "It is your move in the staredown.");
  await ana.keyboard.press("Shift+0");
  await shows(ana.locator(".sd-staredown-window"), "Turn 2");
});
