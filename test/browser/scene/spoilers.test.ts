import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eachCut, holdCuts } from "../../../tools/driver/cuts";
import {
  atTurn,
  changeActor,
  choose,
  eventually,
  harmTo,
  openBank,
  panel,
  playTurn,
  shows,
  start,
  uuidOf,
} from "../support/staredown";
import { cut, film, marks } from "./watching";

/**
 * Runs in the page. From `noteAdditions()` on, it collects every piece of text, label, picture, class and style that
 * comes onto the page outside the stage, however briefly, and whether or not it can be seen.
 */
const SAMPLER = `{
  const NAMED = ["aria-label", "alt", "src", "class", "data-mark", "data-tooltip", "style", "value"];
  const sample = () => {
    const found = [];
    const walk = (node) => {
      if (node.nodeType === Node.TEXT_NODE) found.push(node.data.trim());
      if (node.nodeType !== Node.ELEMENT_NODE || node.matches(".sd-film, script, .message-header")) return;
      for (const name of NAMED) if (node.hasAttribute(name)) found.push(name + "=" + node.getAttribute(name));
      node.childNodes.forEach(walk);
    };
    walk(document.body);
    return found;
  };
  let known = new Set();
  let added = new Set();
  const note = () => sample().forEach((one) => known.has(one) || added.add(one));
  new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  globalThis.noteAdditions = () => void ([known, added] = [new Set(sample()), new Set()]);
  globalThis.additions = () => (note(), [...added]);
}`;

const additions = (page: Page) => page.evaluate("additions()");

/** What may appear early: that everyone is ready and the reveal is on, a card that lies face down, and where a tick says "has chosen". */
const HARMLESS = /^The moment of truth.$|^Ready$|^class=chat-message |^style=left: [\d.]+px; top: [\d.]+px; $/;

/** Plays a turn, and gives all that came onto each page before its reveal was over, and all that came after. */
async function watch(pages: Page[], play: () => Promise<unknown>, hasArrived: (page: Page) => Promise<unknown>) {
  for (const page of pages) await page.evaluate("noteAdditions()");
  await play();
  const seen = [];
  for (const page of pages) {
    await hasArrived(page);
    await page.locator("#chat [data-sd-held]").waitFor({ state: "attached" });
    let early = [];
    await eachCut(page, async () => (early = await additions(page)));
    seen.push(...early.filter((one) => !HARMLESS.test(one)));
  }
  return seen;
}

const later = (page: Page) => eventually(async () => (await additions(page)).join("\n"));

const hasStatus = (name: string, status: string) => (page: Page) =>
  page.waitForFunction(([uuid, id]) => fromUuidSync(uuid).actor.statuses.has(id), [uuidOf(name), status]);

async function skip(page: Page) {
  await cut(page).waitFor();
  await page.keyboard.press("Escape");
}

test("nothing on a player's or a bystander's page tells a turn, a surrender or a volley before their stage", async () => {
  const { table, gm } = await openBank();
  const pages = [await table.join("Ana", { stage: "full" }), await table.join("Cy", { stage: "full" })];
  const [ana, cy] = pages;
  const frail = Object.fromEntries(
    ["awareness", "coordination", "ingenuity", "presence", "resolve", "strength"].map((key) => [key, { full: 1 }]),
  );
  await changeActor(gm, "Vera", { "system.attributes": frail, "system.storyPoints": 0 });
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ displayBars: 50 })), uuidOf("Vera"));
  for (const page of pages) {
    await holdCuts(page);
    await page.evaluate(SAMPLER);
    await page.evaluate(() => ui.combat.activate());
  }
  const lockIn = async (actions: Record<string, string>) => {
    await playTurn(gm, actions);
    for (const page of pages) await eventually(() => marks(page, "chosen").count()).toBe(1);
    // Her own choice comes in a message of its own, after the tick.
    if (actions.Vera) await shows(ana.locator(".sd-sheet .sd-action-panel"), "Locked in: Defensive");
  };
  const begin = async (rival: string) => {
    await start(gm, { Vera: { situation: 30 }, [rival]: { situation: 60, temperament: null } }, { pace: "free" });
    for (const page of pages) {
      await skip(page);
      await page.locator("#combat [data-do=popOut]").last().dispatchEvent("click");
      await page.locator(".sd-staredown-window").waitFor();
      await atTurn(page, 1);
    }
    await lockIn({ [rival]: "offensive" });
  };
  const turnHasArrived = (page: Page) => cut(page).waitFor();

  await begin("Lenny");
  await ana.evaluate(
    async (uuid) => void (await fromUuidSync(uuid).actor.sheet.render({ force: true })),
    uuidOf("Vera"),
  );
  await ana.locator(".sd-sheet .sd-points").waitFor({ state: "attached" });
  await ana.locator(".sd-sheet .sd-action-panel").waitFor();
  expect(await watch(pages, () => playTurn(gm, { Vera: "tactical" }), turnHasArrived)).toEqual([]);
  for (const page of pages) await atTurn(page, 2);

  await lockIn({ Vera: "defensive" });
  const yields = () => playTurn(gm, { Lenny: "yield" });
  expect(await watch(pages, yields, hasStatus("Lenny", "surrendered"))).toEqual([]);
  for (const page of pages) await later(page).toMatch(/surrendered\.svg/);

  await begin("Mags");
  await playTurn(gm, { Vera: "defensive" });
  for (const page of pages) await skip(page);
  for (const page of pages) await atTurn(page, 2);
  await lockIn({ Vera: "defensive" });
  const fires = () => playTurn(gm, { Mags: "attack" });
  expect(await watch(pages, fires, hasStatus("Vera", "dead"))).toEqual([]);
  expect(await harmTo(cy, "Vera")).toBeGreaterThan(0);
  for (const page of pages) {
    for (const result of [/skull\.svg/, /Mags hits Vera/, /data-mark=shot/, /--share/])
      await later(page).toMatch(result);
  }
  await later(ana).toMatch(/out of the fight/i);
});

test("a tab that is put out of sight ends its reveal, and a macro never waits for one", async () => {
  const { gm } = await openBank([], { stage: "full" });
  await holdCuts(gm);
  const npc = { situation: 40, temperament: null };
  await start(gm, { Mags: npc, Lenny: npc }, { pace: "free" });
  await skip(gm);
  await playTurn(gm, { Mags: "defensive" });
  await choose(gm, "Lenny", "Tactical");
  await cut(gm).waitFor();
  await shows(panel(gm).locator("[aria-pressed=true]"), "Tactical");
  await atTurn(gm, 1);
  expect(await gm.evaluate((uuid) => game.staredown.view(uuid).turn, uuidOf("Mags"))).toBe(2);

  await gm.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await film(gm).waitFor({ state: "detached" });
  await atTurn(gm, 2);
});
