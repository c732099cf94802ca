import { expect, test } from "vitest";
import { spoilDrawing } from "../support/spoil";
import { eachCut, holdCuts, nextCut } from "../../../tools/driver/cuts";
import { chatCards, notifications, showTab, token } from "../support/foundry";
import { axeViolations } from "../support/pages";
import {
  atTurn,
  choose,
  control,
  declare,
  eventually,
  openBank,
  panel,
  playTurn,
  start,
  stateOf,
} from "../support/staredown";
import { countTimers, cut, film, runningAnimations, setSetting, sounds } from "./watching";

const DUEL = { Vera: { situation: 60 }, Mags: { situation: 40, temperament: null } };
const QUIET_TURN = { Vera: "defensive", Mags: "defensive" };
const MARKUP = "<img src=x onerror=alert(1)>";
const words = async (locator) => (await locator.innerText()).replace(/\s+/g, " ").trim();

test("a bystander watches a duel from its opening to its volley, and the chat does not tell it first", async () => {
  const { table, gm } = await openBank();
  const cy = await table.join("Cy", { stage: "full" });
  await holdCuts(cy);
  const watch = async (look = async () => {}) => {
    const pictures = [];
    await eachCut(cy, async (kind) => {
      pictures.push(`${kind}: ${await words(cut(cy))}`);
      await look();
    });
    return pictures;
  };

  await cy.locator("#chat textarea").fill("Half a thought");
  await start(gm, DUEL, { pace: "free" });
  expect(await watch()).toEqual(["eyes: VERA", "eyes: MAGS", "lineUp: VERA MAGS STAREDOWN"]);
  expect(await cy.evaluate(() => document.activeElement.value)).toBe("Half a thought");

  await declare(gm, "Vera", { kind: "action", action: "offensive", line: MARKUP });
  await playTurn(gm, { Mags: "tactical" });
  await cut(cy).waitFor();
  await eventually(() => runningAnimations(cy)).toBeLessThanOrEqual(2);
  expect(await axeViolations(film(cy))).toEqual([]);
  expect(await cy.locator('img[src="x"]').count()).toBe(0);
  expect(await watch()).toEqual([`choices: TURN 1 VERA OFFENSIVE MAGS TACTICAL ${MARKUP}`]);

  await playTurn(gm, { Vera: "attack", Mags: "defensive" });
  const card = chatCards(cy).nth(2);
  await card.waitFor();
  const volley = await watch(async () => expect(await words(card)).toBe(""));
  expect(volley).toEqual([
    "choices: TURN 2 VERA ATTACK MAGS DEFENSIVE",
    expect.stringMatching(/^defences: DEFENCE \d+ VERA \d+ MAGS/),
    "wave: SHOT 1 VERA FIRES MAGS HIT Vera hits Mags.",
    "aftermath: THE DUST SETTLES VERA STANDING MAGS HIT",
  ]);
  await eventually(() => words(card)).toContain("Vera hits Mags");
  expect(await sounds(cy)).toEqual(["opening", "lock", "reveal", "lock", "reveal", "reveal", "shot"]);
  // The GM has the stage off, and hears one sound for each beat.
  expect(await sounds(gm)).toEqual(["opening", "lock", "reveal", "lock", "shot"]);

  await table.reload(cy);
  await cy.locator('.sd-map [data-mark="shot"]').waitFor({ state: "attached" });
  expect(await cy.locator(".sd-film, .sd-firing, .sd-bubble, [data-sd-held]").count()).toBe(0);
  expect(await sounds(cy)).toEqual([]);
});

test("the stage never gets in a player's way, and each user decides how much of it they get", async () => {
  const { table, gm } = await openBank();
  const ana = await table.join("Ana", { stage: "full", viewport: { width: 1366, height: 768 } });
  await holdCuts(ana);
  await start(gm, DUEL, { pace: "free" });
  await cut(ana).waitFor();
  await panel(ana).locator("[data-command]").first().waitFor();
  const window = await panel(ana).boundingBox();
  for (const name of ["Vera", "Mags"])
    await eventually(async () => (await token(ana, name).boundingBox()).x).toBeGreaterThan(window.x + window.width);
  const covered = () =>
    ana.evaluate(() => {
      const frame = document.querySelector(".sd-frame").getBoundingClientRect();
      return [...document.querySelectorAll(".sd-staredown-window [data-command]")].filter((button) => {
        const { left, right, top, bottom } = button.getBoundingClientRect();
        const isBeneath = left < frame.right && right > frame.left && top < frame.bottom && bottom > frame.top;
        return isBeneath && button.checkVisibility();
      }).length;
    });
  await eventually(covered).toBe(0);

  // One click both skips the opening and makes her choice.
  await choose(ana, "Vera", "Defensive");
  expect(await film(ana).count()).toBe(0);

  await playTurn(gm, { Mags: "defensive" });
  await cut(ana).waitFor();
  await ana.keyboard.press("Escape");
  await film(ana).waitFor({ state: "detached" });
  expect(await ana.locator(".sd-staredown-window").count()).toBe(1);
  expect(await ana.locator("[data-sd-held]").count()).toBe(0);

  // During a reveal the window still shows the turn that is over, so a press there only skips.
  await playTurn(gm, QUIET_TURN);
  await cut(ana).waitFor();
  await control(panel(ana), "Tactical").click();
  await atTurn(ana, 3);
  expect([await film(ana).count(), (await stateOf(gm, "Vera")).locked, await notifications(ana)]).toEqual([0, {}, []]);

  await ana.emulateMedia({ reducedMotion: "reduce" });
  await playTurn(gm, QUIET_TURN);
  await cut(ana).filter({ hasText: "Turn 3" }).waitFor();
  expect(await film(ana).evaluate((stage) => stage.getAnimations({ subtree: true }).length)).toBe(0);
  // A table that has moved on cuts the old turn short.
  await playTurn(gm, QUIET_TURN);
  await cut(ana).filter({ hasText: "Turn 4" }).waitFor();
  expect(await film(ana).count()).toBe(1);
  await nextCut(ana);

  await setSetting(ana, "stage", "off");
  await setSetting(ana, "sounds", false);
  const heard = await sounds(ana);
  await playTurn(gm, QUIET_TURN);
  await eventually(() => chatCards(ana).count()).toBe(6);
  expect([await ana.locator(".sd-film, [data-sd-held]").count(), await sounds(ana)]).toEqual([0, heard]);

  await setSetting(ana, "stage", "brief");
  await setSetting(ana, "sounds", true);
  await ana.evaluate(() => game.settings.set("core", "globalInterfaceVolume", 0.1));
  await playTurn(gm, { Vera: "defensive", Mags: "yield" });
  const brief = [];
  await eachCut(ana, async (kind) => brief.push(kind));
  expect(brief).toEqual(["surrender"]);
  expect(await ana.evaluate(() => soundsPlayed.findLast(({ src }) => src.includes("staredown")))).toEqual({
    src: "systems/staredown/sounds/surrender.wav",
    channel: "interface",
    volume: 0.1,
  });
});

test("a stage that has no room plays over the buttons, and a click on it presses none", async () => {
  const { gm } = await openBank();
  await gm.setViewportSize({ width: 1366, height: 768 });
  await start(gm, DUEL, { pace: "free" });
  const tracker = await showTab(gm, "combat");
  await tracker.getByRole("button", { name: /in a window/ }).click();
  await gm.locator(".sd-staredown-window [data-command]").first().waitFor();
  await setSetting(gm, "stage", "full");
  await holdCuts(gm);
  await playTurn(gm, QUIET_TURN);
  await cut(gm).waitFor();
  expect(await gm.locator(".sd-frame").boundingBox()).toEqual({ x: 0, y: 169, width: 1366, height: 430 });

  const button = control(gm.locator(".sd-staredown-window"), "Offensive");
  await button.evaluate((one) => one.addEventListener("pointerdown", () => (globalThis.wasPressed = true)));
  const { x, y } = await button.boundingBox();
  await gm.mouse.click(x + 10, y + 10);
  await film(gm).waitFor({ state: "detached" });
  await atTurn(gm, 2);
  expect([await gm.evaluate(() => globalThis.wasPressed), (await stateOf(gm, "Mags")).locked]).toEqual([undefined, {}]);
});

test("left alone, a reveal ends by itself and leaves no timer or animation running", async () => {
  const { gm } = await openBank([], { stage: "full" });
  await countTimers(gm);
  await start(gm, DUEL, { pace: "free" });
  await declare(gm, "Vera", { kind: "action", action: "defensive", line: "Easy." });
  await playTurn(gm, { Mags: "defensive" });
  await gm.locator(".sd-bubble").waitFor();
  expect(await gm.evaluate("pendingTimers()")).toBeGreaterThan(0);
  await eventually(() => gm.locator(".sd-film, .sd-bubble").count()).toBe(0);
  await eventually(() => gm.evaluate("pendingTimers()")).toBe(0);
  expect(await runningAnimations(gm)).toBe(0);
});

test("a stage, a map and sounds that all throw do not stop a turn, and the GM is told of each once", async () => {
  const prepare = (data) => spoilDrawing(data, "sd-film", "--sd-pixel");
  const { gm, ana } = await openBank(["Ana"], { prepare, stage: "full" });
  for (const page of [gm, ana]) {
    await page.evaluate(() => {
      foundry.audio.AudioHelper.play = async ({ src }) => {
        if (src.includes("staredown")) throw new Error("No speakers");
      };
    });
  }
  await start(gm, DUEL, { pace: "free" });
  for (const turn of [2, 3]) {
    await choose(ana, "Vera", "Defensive");
    await playTurn(gm, { Mags: "defensive" });
    expect((await stateOf(gm, "Vera")).turn).toBe(turn);
  }
  await eventually(() => words(chatCards(ana).nth(2))).toMatch(/turn 2/i);
  const told = (page) => notifications(page).then((all) => all.filter((text) => text.includes("is not working")));
  await eventually(async () => (await told(gm)).map((text) => /working: ([^.]+)/.exec(text)[1]).sort()).toEqual([
    "the drawing on the map",
    "the sounds",
    "the staged reveal",
  ]);
  expect(await told(ana)).toEqual([]);
});
