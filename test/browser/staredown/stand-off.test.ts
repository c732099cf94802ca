import { expect, test } from "vitest";
import { chatCards } from "../support/foundry";
import { unfold } from "../support/pages";
import {
  atTurn,
  changeActor,
  choose,
  control,
  declare,
  eventually,
  gmTool,
  harmTo,
  openBank,
  panel,
  playTurn,
  seat,
  setMentalStrength,
  shows,
  start,
  UNSHAKEABLE,
  uuidOf,
} from "../support/staredown";

const STEADY = { situation: 40 };
const WENDELL = { uuid: uuidOf("Wendell") };

test("a stand-off of three sides gains a joiner, and loses someone whom nobody threatens", async () => {
  const { gm, ana, ben } = await openBank(["Ana", "Ben"]);
  await start(gm, { Vera: STEADY, Mags: STEADY, Lenny: STEADY });
  await seat(ana, "Mags").getByRole("button", { name: "Threaten Mags" }).click();
  await choose(gm, "Mags", "Threaten Vera");
  await choose(gm, "Lenny", "Threaten Vera");
  await shows(control(seat(ana, "Vera"), "Leave"), "Nobody can leave while threatened.");

  await unfold(panel(gm), "GM's tools");
  await panel(gm).getByLabel("Someone joins").selectOption({ label: "Jonah" });
  await panel(gm).getByPlaceholder("Their own").last().fill("vera's side");
  await gmTool(gm, "Add to the staredown");
  await shows(seat(ben, "Jonah"), /Enters next turn · Vera's side/);

  await choose(ana, "Vera", "Defensive");
  await choose(gm, "Mags", "Defensive");
  await choose(gm, "Lenny", "Leave");
  await shows(panel(ben), "Lenny has left.");
  await choose(gm, "Mags", "Keep threatening Vera");
  await shows(control(seat(ben, "Jonah"), "Attack"), "Nobody attacks on their first turn.");
  await shows(panel(ben), "Jonah threatens Mags.");
});

test("a hostage is saved by firing first", async () => {
  const { gm, ana } = await openBank(["Ana"]);
  await changeActor(gm, "Mags", { "system.storyPoints": 0 });
  await start(gm, { Vera: STEADY, Mags: { hostage: WENDELL } });
  await shows(panel(ana), "Mags threatens Vera through Wendell.");
  await playTurn(gm, { Vera: "defensive", Mags: "defensive" });

  await choose(ana, "Vera", "Attack");
  await choose(gm, "Mags", "Attack");
  await shows(chatCards(ana).last().locator(".sd-shots"), /^\W*Vera hits Mags\.\s*$/);
  await eventually(() => harmTo(ana, "Mags")).toBeGreaterThan(0);
  expect(await harmTo(ana, "Wendell")).toBe(0);
});

test("a hostage is shot, and the fire is returned", async () => {
  const { gm, ana } = await openBank(["Ana"]);
  for (const name of ["Mags", "Wendell"]) await changeActor(gm, name, { "system.storyPoints": 0 });
  await start(gm, { Vera: {}, Mags: STEADY });
  await unfold(seat(gm, "Mags"));
  await seat(gm, "Mags").getByLabel("Hostage").selectOption({ label: "Wendell" });
  await shows(seat(ana, "Mags"), "holds Wendell");
  await playTurn(gm, { Vera: "defensive", Mags: "defensive" });

  await control(seat(gm, "Mags"), "Always ask").click();
  expect(await seat(gm, "Mags").getByLabel("Threaten through Wendell").isChecked()).toBe(true);
  await choose(gm, "Mags", "Keep threatening Vera");
  await choose(gm, "Mags", "Attack");
  await choose(ana, "Vera", "Tactical");
  await shows(chatCards(ana), /Mags hits the hostage, Wendell\..*Vera hits Mags\./);
  await eventually(() => harmTo(ana, "Wendell")).toBeGreaterThan(0);
  await eventually(() => harmTo(ana, "Mags")).toBeGreaterThan(0);
  expect(await harmTo(ana, "Vera")).toBe(0);
});

test("a player with two characters chooses for each, and the unthreatened one holds fire", async () => {
  const { gm, ana } = await openBank(["Ana"]);
  await setMentalStrength(gm, "Odile", UNSHAKEABLE);
  await start(gm, { Vera: { ...STEADY, side: "law" }, Odile: { side: "law" }, Mags: {} });
  const threat = { kind: "threat", target: "p1", throughHostage: false };
  await declare(gm, "Mags", threat);
  await playTurn(gm, { Vera: "defensive", Odile: "defensive", Mags: "defensive" });
  await declare(gm, "Mags", threat);

  await choose(ana, "Vera", "Attack");
  await choose(ana, "Odile", "Defensive");
  await choose(gm, "Mags", "Defensive");
  await atTurn(ana, 2, "Volley");
  await shows(seat(ana, "Mags"), "Defence 11");
  await choose(ana, "Odile", "Hold back");
  await shows(chatCards(ana), /Volley on turn 2.*Holds back/);
});

test("NPCs play themselves at the GM's word, and the GM can overrule one", async () => {
  const { gm } = await openBank();
  await start(gm, { Mags: { ...STEADY, temperament: "cautious" }, Silas: STEADY });
  await shows(panel(gm), "Waiting for Silas.");
  await unfold(seat(gm, "Silas"));
  await seat(gm, "Silas").getByLabel("Temperament").selectOption("cautious");
  await control(panel(gm), "Play the turn").click();
  await atTurn(gm, 2);

  await seat(gm, "Silas").getByLabel("Temperament").selectOption("none");
  await shows(panel(gm), "Waiting for Silas.");
  expect(await seat(gm, "Mags").innerText()).not.toMatch(/Ready: |Cautious/);
  expect(await seat(gm, "Mags").locator(".sd-choice:visible").count()).toBe(0);
  await unfold(seat(gm, "Mags"));
  await eventually(() => seat(gm, "Mags").locator(".sd-choice[aria-pressed=true]").count()).toBe(1);
  expect(await seat(gm, "Mags").getByLabel("Temperament").inputValue()).toBe("cautious");
  await choose(gm, "Mags", "Yield");
  await choose(gm, "Silas", "Defensive");
  await shows(chatCards(gm), "Mags chooses to surrender.");
});
