/** Our screens in the places where Foundry can put them: a detached window, a popout, a laptop. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { KINDS } from "../../tools/paths";
import { STEADY } from "./night/moves";
import { chooseFromMenu, combatantRow, openHud, openSheet, popOutTab, showTab, token } from "./support/foundry";
import { click } from "./support/pages";
import { box, enter, expectOf, expectValue, expectWarning, onTheShelf, vera } from "./support/sheets";
import { atTurn, control, eventually, playTurn, send, shows, stateOf } from "./support/staredown";
import { idOf, openTable, userId } from "./support/table";
import { actorData } from "../../tools/content/actors";

const LAPTOP = { viewport: { width: 1366, height: 768 } };
const NAMES = ["Vera", "Mags", "Lenny", "Silas", "Odile", "Jonah"];
const uuidOf = (name) => `Scene.${idOf("Bank")}.Token.${idOf(name)}`;

/** Six tokens of our own actors. Ana owns Vera. */
function bank(kind) {
  const actors = NAMES.map((name) => ({
    ...actorData(kind, name === "Vera" ? "detective" : "crook"),
    _id: idOf(name),
    name,
    ownership: { default: 0, ...(name === "Vera" && { [userId("Ana")]: 3 }) },
  }));
  const tokens = actors.map(({ _id, name, img }, index) => ({
    ...{ _id, name, actorId: _id, actorLink: true },
    ...{ texture: { src: img }, x: 200 + 100 * index, y: 300 },
  }));
  return { actors, scenes: [{ _id: idOf("Bank"), name: "Bank", active: true, width: 1000, height: 700, tokens }] };
}

async function start(gm: Page, names: string[]) {
  const entrants = names.map((name) => ({ uuid: uuidOf(name), ...STEADY }));
  expect(await send(gm, { kind: "start", combat: null, entrants })).toEqual({ ok: true });
}

/** Moves a window into a browser window of its own, and returns it there. */
async function detach(window: Locator) {
  await click(window, "Toggle Controls");
  const [popup] = await Promise.all([window.page().waitForEvent("popup"), click(window, "Detach")]);
  popup.setDefaultTimeout(20_000);
  return popup.locator("body > .application");
}

/** Scrolls only what a user could scroll, and then asks whether a click would reach the element. */
const isReachable = (target: Locator) =>
  target.evaluate((element) => {
    for (let box = element.parentElement; box; box = box.parentElement) {
      if (!/auto|scroll/.test(getComputedStyle(box).overflowY)) continue;
      box.scrollTop += element.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 2;
    }
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(element.ownerDocument.elementFromPoint(left + width / 2, top + height / 2));
  });

test("the map moves the cast out from behind the staredown's window, unless that is detached", async () => {
  const table = await openTable({ generation: 14, world: bank("system") });
  const [gm, ana] = [await table.join("Gamemaster"), await table.join("Ana", { ...LAPTOP, stage: "brief" })];
  const window = ana.locator(".sd-staredown-window");
  const lookAside = () => ana.evaluate(() => canvas.pan({ x: 800, y: 350, scale: 1 }));
  const leftEdge = async (of: Locator) => (await of.boundingBox()).x;
  await lookAside();
  const hidden = await leftEdge(token(ana, "Vera"));
  await start(gm, ["Vera", "Mags"]);
  const { x, width } = await window.boundingBox();
  expect(hidden).toBeLessThan(x + width);
  await eventually(() => leftEdge(token(ana, "Vera"))).toBeGreaterThan(x + width);

  const detached = await detach(window);
  await lookAside();
  const { combat, staredown } = (await stateOf(gm, "Vera")).at;
  expect(await send(gm, { kind: "end", combat, staredown })).toEqual({ ok: true });
  await start(gm, ["Vera", "Lenny"]);
  await shows(detached, "Lenny");
  await playTurn(gm, { Vera: "defensive", Lenny: "defensive" });
  await shows(detached, "Turn 2");
  expect(await leftEdge(token(ana, "Vera"))).toBe(hidden);
});

describe.each(KINDS)("in the %s", (kind) => {
  test("sheets, the staredown and the chat work when they are detached on v14", async () => {
    const world = bank(kind);
    world.actors.push(vera({ name: "Twin" }, kind));
    const table = await openTable({
      package: kind,
      generation: 14,
      world: { ...world, items: [onTheShelf("pistol", kind)] },
    });
    const [gm, ana] = [await table.join("Gamemaster"), await table.join("Ana")];

    const sheet = await detach(await openSheet(ana, "Twin"));
    await enter(sheet, "Full Strength", "5");
    await expectOf(gm, "Twin", "system.attributes.strength.full").toBe(5);
    // This box has been drawn since the sheet moved.
    await enter(sheet, "Full Resolve", "4");
    await expectOf(gm, "Twin", "system.attributes.resolve.full").toBe(4);
    await enter(sheet, "Full Resolve", "lots");
    await expectWarning(ana).toContain("Resolve");
    await expectValue(sheet, "Full Resolve").toBe("4");
    await box(sheet, "Full Presence").fill("6");
    await gm.evaluate(
      async () => void (await game.actors.getName("Twin").update({ "system.attributes.strength.full": 2 })),
    );
    await expectValue(sheet, "Full Strength").toBe("2");
    await expectValue(sheet, "Full Presence").toBe("6");

    const item = await detach(await openSheet(gm, await gm.evaluate(() => game.items.contents[0].name), "items"));
    await enter(item, "Name", "Old Faithful");
    await eventually(() => ana.evaluate(() => game.items.contents[0].name)).toBe("Old Faithful");

    await start(gm, ["Vera", "Mags"]);
    const staredown = await detach(ana.locator(".sd-staredown-window"));
    await playTurn(gm, { Mags: "defensive" });
    await control(staredown, "Tactical").click();
    await shows(staredown, "Turn 2");
    await control(staredown, "Offensive").press("Enter");
    await playTurn(gm, { Mags: "defensive" });
    await shows(staredown, "Turn 3");

    const tracker = await detach(await popOutTab(gm, "combat"));
    await control(tracker.getByRole("group", { name: "Mags", exact: true }), "Defensive").click();
    await control(staredown, "Defensive").click();
    await shows(tracker, "Turn 4");
    await tracker.getByText("More for Mags").click();
    await tracker.getByRole("button", { name: "Remove" }).first().click();
    const question = tracker.page().locator("dialog:modal");
    await shows(question, "Mags");
    await click(question, "No");
    await question.waitFor({ state: "detached" });
    await shows((await detach(await popOutTab(ana, "chat"))).locator(".chat-message").last(), /Turn 3/);
  });

  test("the popped-out tracker cuts nothing off, and a key works while one of our buttons has the focus", async () => {
    const table = await openTable({ package: kind, world: bank(kind) });
    const [gm, ana] = [await table.join("Gamemaster", LAPTOP), await table.join("Ana", LAPTOP)];
    const popout = await popOutTab(gm, "combat");
    await start(gm, NAMES);
    await shows(popout, "Turn 1");
    for (const part of [".sd-tracker button:visible", ".combatant .name", ".combat-controls button"])
      for (const one of [popout.locator(part).first(), popout.locator(part).last()])
        expect(await isReachable(one), `${part}: ${await one.textContent()}`).toBe(true);

    const sheet = await openSheet(ana, "Vera");
    await ana.locator(".sd-staredown-window").getByRole("button", { name: "Close Window" }).press("Enter");
    await ana.locator(".sd-staredown-window").waitFor({ state: "detached" });
    await sheet.locator(".window-content button:visible").first().focus();
    await ana.keyboard.press("Shift+Digit0");
    await ana.locator(".sd-staredown-window").waitFor();
  });

  test("token art that is a video shows as a picture, no hook can spoil a later create call, and no distant token's actor is built", async () => {
    const world = bank(kind);
    const tokens = world.scenes[0].tokens.map((token) => ({ ...token, actorLink: false }));
    world.scenes.push({ _id: idOf("Elsewhere"), name: "Elsewhere", tokens });
    const table = await openTable({ package: kind, world });
    const gm = await table.join("Gamemaster");
    writeFileSync(join(table.dataDir, "Data/worlds/test/art.webm"), Buffer.from(await gm.evaluate(recordVideo)));
    await gm.evaluate(async () => {
      for (const token of game.scenes.active.tokens) await token.update({ "texture.src": "worlds/test/art.webm" });
      globalThis.reused = [];
      const seen = new WeakSet();
      for (const hook of ["preCreateCombat", "preCreateChatMessage"])
        Hooks.on(hook, (_document, _data, options) => void (seen.has(options) ? reused.push(hook) : seen.add(options)));
    });
    await showTab(gm, "combat");
    await start(gm, ["Vera", "Mags"]);
    await playTurn(gm, { Vera: "defensive", Mags: "defensive" });
    await atTurn(gm, 2);
    await openHud(gm, "Vera");

    const pictures = gm.locator(".staredown :is(img, image)");
    const sources = () => pictures.evaluateAll((all) => all.map((one) => (one.src ?? one.href.baseVal).slice(0, 5)));
    await eventually(async () => [...new Set(await sources())]).toEqual(["data:"]);
    expect(await gm.evaluate("reused")).toEqual([]);
    expect(await gm.evaluate("TokenDocument.actorsBuilt")).toBe(0);
  });
});

test("in the system, Begin Combat gives nobody the turn, and Reroll Initiative says that there is none", async () => {
  const table = await openTable({ world: bank("system") });
  const gm = await table.join("Gamemaster");
  await gm.evaluate(async () => void (await TokenDocument.createCombatants(game.scenes.active.tokens.contents)));
  const tracker = await showTab(gm, "combat");
  await click(tracker, "Begin Combat");
  await shows(tracker, "Round 1");
  await click(tracker, "Next Round");
  await shows(tracker, "Round 2");
  expect(await gm.locator(".turn-marker").count()).toBe(0);
  await chooseFromMenu(combatantRow(gm, "Mags").locator(".name"), "Reroll Initiative");
  await expectWarning(gm).toContain("Nobody rolls initiative");
  expect(table.server.documents.ChatMessage).toEqual([]);

  await gm.evaluate(async () => void (await game.combat.update({ turn: 0 })));
  await gm.locator(".turn-marker").waitFor();
});

/** Runs in the page. */
async function recordVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 32, height: 32 });
  const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: "video/webm" });
  const parts = [];
  recorder.ondataavailable = ({ data }) => parts.push(data);
  recorder.start(20);
  while (new Blob(parts).size < 400) {
    Object.assign(canvas.getContext("2d"), { fillStyle: `hsl(${performance.now()} 80% 50%)` }).fillRect(0, 0, 32, 32);
    await new Promise(requestAnimationFrame);
  }
  await new Promise((resolve) => ((recorder.onstop = resolve), recorder.stop()));
  return [...new Uint8Array(await new Blob(parts).arrayBuffer())];
}
