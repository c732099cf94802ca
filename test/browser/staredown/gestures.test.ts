import { expect, test } from "vitest";
import { card, engage, fighter, openYard } from "../support/cards";
import { notifications, showTab } from "../support/foundry";
import { buttonOn, click, expectAccessible, unfold } from "../support/pages";
import {
  atTurn,
  control,
  defenceOf,
  eventually,
  openBank,
  panel,
  playTurn,
  seat,
  refereeIsIdle,
  send,
  shows,
  start,
  stateOf,
  uuidOf,
} from "../support/staredown";

const STEADY = { situation: 60 };

/** The second half comes only once the first has had its effect, which is the worst that a slow hand can do. */
async function slowDoubleClick(button, between) {
  const { mouse } = button.page();
  await button.click();
  await between();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await refereeIsIdle(button.page());
}

test("one gesture acts once, on what was seen when it began, and two act twice", async () => {
  const { table, gm, ana } = await openBank(["Ana"]);
  const turn = async () => (await stateOf(gm, "Vera")).turn;
  await start(gm, { Vera: STEADY, Mags: { ...STEADY, temperament: "cautious" } });
  const defensive = control(seat(ana, "Vera"), "Defensive");

  await slowDoubleClick(defensive, () => atTurn(ana, 2));
  expect(await turn()).toBe(2);
  await send(gm, { kind: "arrange", ...(await stateOf(gm, "Mags")).at, temperament: null });
  await playTurn(gm, { Vera: "defensive", Mags: "defensive" });
  await unfold(panel(gm), "GM's tools");
  await atTurn(gm, 3);
  await slowDoubleClick(control(panel(gm), "Step back"), () => atTurn(gm, 2));
  expect(await turn()).toBe(2);

  await atTurn(ana, 2);
  await defensive.hover();
  await ana.mouse.down();
  await playTurn(gm, { Vera: "defensive", Mags: "defensive" });
  await atTurn(ana, 3);
  await ana.mouse.up();
  await eventually(() => notifications(ana)).toContain("Too late: the scene has moved on since that click.");
  expect((await stateOf(gm, "Vera")).locked).toEqual({});

  const saving = table.server.holdWrites({ type: "Combat" });
  const onNextFrame = await defensive.evaluate(async (button) => {
    button.click();
    await new Promise(requestAnimationFrame);
    return [button.ariaPressed, button.ariaBusy, button.getAttribute("aria-description")];
  });
  expect(onNextFrame).toEqual(["true", "true", "Not saved yet"]);
  await saving.reached;
  saving.release();
  await eventually(() => defensive.evaluate(({ ariaPressed, ariaBusy }) => [ariaPressed, ariaBusy])).toEqual([
    "true",
    null,
  ]);

  await unfold(seat(gm, "Mags"));
  const before = await defenceOf(gm, "Mags");
  await seat(gm, "Mags").getByLabel("Move Defence by").fill("−1");
  const adjusting = table.server.holdWrites({ type: "Combat" });
  for (let clicks = 0; clicks < 2; clicks++) await control(seat(gm, "Mags"), "Adjust in secret").click();
  adjusting.release();
  await eventually(() => defenceOf(gm, "Mags")).toBe(before - 2);

  const question = gm.locator("dialog");
  await seat(gm, "Mags").getByLabel("Move Defence by").fill("-200");
  await control(seat(gm, "Mags"), "Adjust in secret").click();
  await shows(question, "they will surrender in front of everyone");
  await click(question, "No");
  await question.waitFor({ state: "detached" });
  await control(seat(gm, "Mags"), "Remove").click();
  await shows(question, "Remove Mags from the staredown?");
  expect(await defenceOf(gm, "Mags")).toBe(before - 2);
  await click(question, "Yes");
  await shows(panel(ana), "Mags is out of it.");
});

test("a panel shows a still of video token art", async () => {
  const { gm, ana } = await openBank(["Ana"]);
  const video = Buffer.from(await gm.evaluate(recordRedVideo));
  for (const page of [gm, ana])
    await page.route("**/mags.webm", (route) => route.fulfill({ body: video, contentType: "video/webm" }));
  await gm.evaluate(
    async (uuid) => void (await fromUuidSync(uuid).update({ "texture.src": "mags.webm" })),
    uuidOf("Mags"),
  );
  await start(gm, { Vera: {}, Mags: {} });

  const face = seat(ana, "Mags").locator("img");
  await eventually(() => face.evaluate(({ src, naturalWidth }) => [src.slice(0, 5), naturalWidth])).toEqual([
    "data:",
    400,
  ]);
  await eventually(() => ana.locator("#chat .sd-ring image[href^=data]").count()).toBe(1);
});

/** Runs in a page. */
async function recordRedVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "red" });
  const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: "video/webm" });
  const parts = [];
  recorder.ondataavailable = ({ data }) => parts.push(data);
  recorder.start(50);
  while (parts.filter(({ size }) => size > 0).length < 3) {
    pen.fillRect(0, 0, 64, 64);
    await new Promise(requestAnimationFrame);
  }
  await new Promise((stopped) => ((recorder.onstop = stopped), recorder.stop()));
  return [...new Uint8Array(await new Blob(parts).arrayBuffer())];
}

test("a card that waits for someone calls them though the chat is out of sight, and a key takes them there", async () => {
  const { gm, ana } = await openYard(fighter("Odile", { owner: "Ana" }), fighter("Guard"));
  const chimes = () => ana.evaluate(() => globalThis.soundsPlayed.length);
  const prompt = ana.locator(".sd-your-move");
  await showTab(ana, "actors");
  const before = await chimes();
  await engage(gm, "Guard", "Odile");

  await shows(prompt, "Your move · Choose for Odile");
  await shows(ana.locator("#notifications"), "It is your move on a card");
  expect(await chimes()).toBe(before + 1);
  expect(await gm.locator(".sd-your-move").count()).toBe(0);
  await expectAccessible(prompt);
  await ana.keyboard.press("Shift+0");
  await shows(card(ana).locator(":focus"), "Attack");

  await showTab(ana, "actors");
  await control(prompt, "Your move").click();
  await buttonOn(card(ana), "Defend").click();
  await eventually(() => prompt.filter({ hasText: "Choose for Odile" }).count()).toBe(0);
});
