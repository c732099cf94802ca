import { expect, test } from "vitest";
import { command } from "../support/cards";
import { chatCards, showTab, windowTitled } from "../support/foundry";
import { unfold } from "../support/pages";
import {
  atTurn,
  choose,
  control,
  declare,
  defenceOf,
  eventually,
  openBank,
  panel,
  threaten,
} from "../support/staredown";
import { playTurn, seat, shows, start, stateOf, uuidOf } from "../support/staredown";
import { isTold, noNotice, reports, STEADY } from "./moves";

const LINE = "Last chance, Mags.";

async function takeAim(gm) {
  for (const [name, other] of Object.entries({ Vera: "Mags", Jonah: "Mags", Mags: "Vera" })) {
    const { locked, at } = await stateOf(gm, name);
    if (!locked[at.who]) await threaten(gm, name, other);
  }
}

/** Turn 3, with Vera's and Mags's choices locked and Jonah's awaited. */
async function midTurn() {
  const night = await openBank(["Ana", "Ben"]);
  const { gm, ana } = night;
  await start(gm, { Vera: STEADY, Jonah: STEADY, Mags: STEADY });
  for (let turn = 1; turn < 3; turn++) {
    await takeAim(gm);
    await playTurn(gm, { Vera: "offensive", Jonah: "tactical", Mags: "offensive" });
  }
  await takeAim(gm);
  await declare(gm, "Mags", { kind: "action", action: "defensive", line: "" });
  await declare(ana, "Vera", { kind: "action", action: "tactical", line: LINE });
  await shows(seat(ana, "Vera").getByRole("button", { pressed: true }), "Tactical");
  await shows(panel(gm), "Waiting for Jonah.");
  return night;
}

const places = (page) => panel(page).locator(".sd-place").allInnerTexts();

async function staysSecretThenResolves({ table, ana, ben }) {
  expect(table.frames(ben).join()).not.toContain(LINE);
  expect(JSON.stringify(table.server.documents)).not.toContain(LINE);
  expect(await panel(ben).getByRole("img", { name: "Defence is secret" }).count()).toBe(2);
  await choose(ben, "Jonah", "Defensive");
  await shows(chatCards(ana).last(), /Vera goes Tactical.*Last chance, Mags.*Mags stays Defensive/);
  expect(reports(table)).toEqual(["opening", "turn 1", "turn 2", "turn 3"]);
}

test("in turn 3 with two choices locked, reloads and a server restart leave all as it was", async () => {
  const night = await midTurn();
  const { table, gm, ana, ben } = night;
  const pages = [gm, ana, ben];
  await shows(panel(ben), "Waiting for Jonah.");
  const before = await Promise.all(pages.map(places));
  const isAsItWas = () => eventually(() => Promise.all(pages.map(places))).toEqual(before);

  for (const page of pages) await table.reload(page);
  await isAsItWas();

  await table.restartServer();
  await isAsItWas();
  await staysSecretThenResolves(night);
});

test("a GM on another computer gets the staredown back with the recovery code", async () => {
  const night = await midTurn();
  const { table, gm, ana, ben } = night;
  const before = await places(gm);
  await gm.evaluate(() => void new (game.settings.menus.get("staredown.recovery").type)().render({ force: true }));
  await unfold(windowTitled(gm, "Recovery code"), "Show the code");
  const code = await gm.locator(".sd-code").innerText();
  await gm.close();

  const laptop = await table.join("Gamemaster");
  await shows(panel(laptop), "This staredown is locked: the key to its secrets is not in this browser.");
  await shows(panel(ben), "The GM needs to enter the recovery code.");
  await control(panel(laptop), "Enter the recovery code").click();
  const recovery = windowTitled(laptop, "Recovery code");
  for (const [typed, answer] of [
    [code.slice(0, -1), "That is not a whole recovery code"],
    [` ${code.toUpperCase()} `, "Code accepted."],
  ]) {
    await recovery.getByLabel("Code from your other browser").fill(typed);
    await control(recovery, "Use this code").click();
    await shows(recovery, answer);
  }

  await eventually(() => places(laptop)).toEqual(before);
  for (const page of [ana, ben]) await noNotice(page);
  await staysSecretThenResolves(night);
});

test("without the code, the GM enters Defences afresh and voids the open card, and play goes on", async () => {
  const { table, gm, ana } = await openBank(["Ana"]);
  await start(gm, { Vera: {}, Mags: {} }, { pace: "free" });
  const attack = { how: "melee", who: [uuidOf("Lenny")], targets: [uuidOf("Odile")], plan: { stance: "attack" } };
  await command(gm, { kind: "engage", combat: null, ...attack });
  await gm.close();
  const laptop = await table.join("Gamemaster");
  await shows(chatCards(laptop).last(), "The GM needs to enter the recovery code.");
  await showTab(ana, "chat");
  await control(chatCards(ana).last(), "Defend").click();
  await isTold(ana, "The GM needs to enter the recovery code.");

  await unfold(panel(laptop), "No code?");
  await panel(laptop).getByRole("textbox", { name: "Vera" }).fill("27");
  expect(await panel(laptop).getByRole("textbox", { name: "Mags" }).getAttribute("placeholder")).toMatch(/\d \+ roll/);
  await panel(laptop).getByRole("textbox", { name: "Mags" }).fill("29");
  await control(panel(laptop), "Use these Defences").and(laptop.locator("[data-command*=':29}']")).click();
  await eventually(() => defenceOf(ana, "Vera")).toBe(27);
  await choose(ana, "Vera", "Defensive");
  await choose(laptop, "Mags", "Defensive");
  await atTurn(ana, 2);

  await showTab(laptop, "chat");
  const melee = (page) => chatCards(page).nth(1);
  await unfold(melee(laptop), "Correct or void");
  await control(melee(laptop), "Void the card").click();
  await shows(melee(ana), "Void.");
  await eventually(() => melee(laptop).getByRole("alert").count()).toBe(0);
});
