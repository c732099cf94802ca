import { expect, test } from "vitest";
import { call, openSaloon, profileFlags, saloon } from "../support/host";
import {
  atTurn,
  control,
  eventually,
  openBank,
  panel,
  seat,
  refereeIsIdle,
  shows,
  start,
  stateOf,
  uuidOf,
} from "../support/staredown";

const selfOf = async (page, name) => (await call(page, "view", uuidOf(name)))?.self;
const answer = (page, button) => page.getByRole("button", { name: button, exact: true }).click();

test("the GM is warned of a mistyped adjustment, takes it back, and at the end clears the encounter away", async () => {
  const { gm, ana } = await openBank(["Ana"]);
  await start(gm, { Vera: { situation: 7 }, Mags: { temperament: null } });
  await atTurn(ana, 1);
  await eventually(() => selfOf(ana, "Vera")).toMatchObject({ defence: 20, ceiling: 20 });

  await panel(gm).locator("summary", { hasText: "Vera" }).click();
  await seat(gm, "Vera").getByLabel("Move Defence by").fill("−22");
  await control(seat(gm, "Vera"), "Adjust in secret").click();
  await shows(gm.locator("dialog"), /Vera.*surrender/);
  expect((await selfOf(gm, "Vera")).defence).toBe(20);
  await answer(gm, "Yes");
  await shows(ana.locator("#chat"), "Vera breaks and surrenders.");
  await control(panel(gm), "Put back Vera").click();
  await eventually(() => selfOf(ana, "Vera")).toMatchObject({ defence: 20, ceiling: 20, out: null });

  // A key plays only the staredown on the scene that its user is looking at.
  await gm.evaluate(async () => void (await (await Scene.implementation.create({ name: "Elsewhere" })).activate()));
  await eventually(() => ana.evaluate(() => canvas.ready && canvas.scene.name)).toBe("Elsewhere");
  await ana.keyboard.press("Shift+Digit3");
  await refereeIsIdle(ana);
  expect((await stateOf(ana, "Vera")).locked).toEqual({});
  await gm.evaluate(async () => void (await game.scenes.getName("Bank").activate()));
  await eventually(() => ana.evaluate(() => canvas.ready && canvas.scene.name)).toBe("Bank");
  await ana.keyboard.press("Shift+Digit3");
  await eventually(async () => (await stateOf(ana, "Vera")).locked).toEqual({ p1: "own" });

  await call(gm, "declare", uuidOf("Mags"), { action: "yield" });
  await control(panel(gm), "Clear the encounter away").click();
  expect(await gm.evaluate(() => game.combats.size)).toBe(1);
  await answer(gm, "Yes");
  await eventually(() => ana.evaluate(() => game.combats.size)).toBe(0);
});

test("in another system a player names a hostage as she starts, and the GM says how her roll against an animal went", async () => {
  const { gm, ana } = await openSaloon(["Ana"], {
    world: saloon({ Mags: { flags: profileFlags({ mind: "animal" }) } }),
  });
  await ana.evaluate((uuid) => canvas.hud.token.bind(fromUuidSync(uuid).object), uuidOf("Vera"));
  const actions = ana.getByRole("group", { name: /Vera/ });
  await actions.getByLabel("Opponent").selectOption({ label: "Mags" });
  await actions.getByText("Holding a hostage?").click();
  await actions.getByLabel("Or an object").fill("<i>the bone</i>");
  await shows(actions, "Holding <i>the bone</i>");
  await control(actions, "Start a staredown").click();

  await gm.evaluate(() => ui.chat.activate());
  const card = gm.locator("#chat .chat-message").first();
  await shows(card, "Vera is holding <i>the bone</i>.");
  await card.locator('[data-key$="confirm"]').click();
  await shows(ana.locator("#chat"), "must first pass a Survival or animal handling roll");
  await control(card, "It passed").click();
  await control(card, "It passed").waitFor({ state: "detached" });
  await control(card, "Staredown").click();
  await eventually(async () => (await selfOf(gm, "Vera"))?.name).toBe("Vera");
  expect((await stateOf(gm, "Vera")).participants[0].hostage.name).toBe("<i>the bone</i>");
});
