import { expect, test } from "vitest";
import { openHud, token } from "../support/foundry";
import {
  bankWorld,
  declare,
  eventually,
  openBank,
  playTurn,
  start,
  stateOf,
  threaten,
  uuidOf,
} from "../support/staredown";
import { marks, setSetting } from "./watching";

const MARKUP = "<img src=x onerror=alert(1)>";

const changeToken = (gm, name, changes) =>
  gm.evaluate(async ([uuid, data]) => void (await fromUuidSync(uuid).update(data)), [uuidOf(name), changes]);

/** In screen pixels, from the middle of a mark to the middle of a token. */
async function drift(page, mark, name) {
  const middles = [await mark.boundingBox(), await token(page, name).boundingBox()].map((box) => [
    box.x + box.width / 2,
    box.y + box.height / 2,
  ]);
  return Math.hypot(middles[0][0] - middles[1][0], middles[0][1] - middles[1][1]);
}

test.each([13, 14])("on v%i the map shows a stand-off, on the tokens that each viewer can see", async (generation) => {
  const world = bankWorld();
  // Odile, who is also Ana's, has no eyes of her own here.
  for (const one of world.scenes[0].tokens) one.sight = { enabled: one.name === "Vera" };
  const { gm, ana } = await openBank(["Ana"], { world, generation });
  const npc = { temperament: null };
  const cast = { Vera: { situation: 60 }, Mags: { ...npc, situation: 40, hostage: { uuid: uuidOf("Wendell") } } };
  await start(gm, { ...cast, Lenny: { ...npc, situation: 20 } }, { pace: "free" });
  const aim = async () => {
    await threaten(gm, "Mags", "Vera", true);
    await threaten(gm, "Lenny", "Vera");
    await eventually(() => marks(ana, "chosen").count()).toBe(2);
    expect(await marks(ana, "threat").count()).toBe(0);
    await threaten(ana, "Vera", "Lenny");
  };
  await aim();
  await eventually(() => marks(ana, "threat").count()).toBe(3);
  expect(await marks(ana, "onward").count()).toBe(1);

  const hostage = marks(ana, "hostage");
  expect(await drift(ana, hostage, "Wendell")).toBeLessThan(2);
  await changeToken(gm, "Wendell", { x: 700, y: 600 });
  await ana.waitForFunction((uuid) => fromUuidSync(uuid).y === 600, uuidOf("Wendell"));
  await eventually(() => drift(ana, hostage, "Wendell")).toBeLessThan(2);
  const before = await hostage.boundingBox();
  await ana.evaluate(() => canvas.pan({ x: 600, y: 500, scale: 1.5 }));
  expect((await hostage.boundingBox()).width).toBeGreaterThan(before.width * 1.5);
  expect(await drift(ana, hostage, "Wendell")).toBeLessThan(2);

  // A wall comes between Vera and both Mags and the hostage, who are then out of her sight.
  await changeToken(gm, "Mags", { x: 800, y: 600 });
  await gm.evaluate(() => canvas.scene.createEmbeddedDocuments("Wall", [{ c: [0, 550, 2000, 550] }]).then(() => null));
  await eventually(() => marks(ana, "threat").count()).toBe(2);
  const unseen = async (page) => Promise.all(["hostage", "onward"].map((kind) => marks(page, kind).count()));
  expect([await unseen(ana), await unseen(gm)]).toEqual([
    [0, 0],
    [1, 1],
  ]);
  expect(await marks(ana, "participant").count()).toBe(2);

  await declare(gm, "Mags", { kind: "action", action: "defensive", line: "You cannot see me." });
  await declare(gm, "Lenny", { kind: "action", action: "defensive", line: MARKUP });
  const bubbles = ana.waitForFunction(() => {
    const texts = [...document.querySelectorAll("#hud .sd-bubble")].map(({ textContent }) => textContent);
    return texts.length > 0 && { texts, images: document.querySelectorAll("#hud .sd-map img").length };
  });
  await playTurn(ana, { Vera: "defensive" });
  expect(await (await bubbles).jsonValue()).toEqual({ texts: [MARKUP], images: 0 });

  await threaten(gm, "Mags", "Vera", true);
  await threaten(gm, "Lenny", "Mags");
  await threaten(ana, "Vera", "Lenny");
  await playTurn(gm, { Vera: "attack", Mags: "attack", Lenny: "attack" });
  const orders = (page) => page.locator('.sd-label[data-mark="order"]').allTextContents();
  await eventually(async () => (await orders(gm)).map(Number)).toEqual([1, 2]);
  await eventually(async () => (await orders(ana)).map(Number)).toEqual([1]);

  await setSetting(ana, "map", false);
  await ana.locator(".sd-map").waitFor({ state: "detached" });

  // Another scene empties the heads-up layer, and the marks come back with their own scene.
  const bank = await gm.evaluate(() => canvas.scene.id);
  await gm.evaluate(async () => void (await (await Scene.create({ name: "Street" })).view()));
  await eventually(() => orders(gm)).toEqual([]);
  await gm.evaluate(async (id) => void (await game.scenes.get(id).view()), bank);
  await eventually(async () => (await orders(gm)).length).toBe(2);
  await gm.evaluate(() => game.combat.nextRound().then(() => null));
  await eventually(() => orders(gm)).toEqual([]);

  // The shots also give way to the next staredown, though it is in another encounter.
  await gm.evaluate(() => game.combat.previousRound().then(() => null));
  await eventually(async () => (await orders(gm)).length).toBe(2);
  const combat = await gm.evaluate(async () => (await Combat.create({ active: true })).id);
  await start(gm, { Jonah: {}, Silas: npc }, { combat, pace: "free" });
  expect((await stateOf(gm, "Jonah")).at.combat).toBe(combat);
  await eventually(() => orders(gm)).toEqual([]);
  await playTurn(gm, { Jonah: "defensive", Silas: "yield" });
  await eventually(() => marks(gm, "participant").count()).toBe(0);
  expect(await orders(gm)).toEqual([]);
});

test("the token's panel stays on the screen, at one size, however the map is panned and zoomed", async () => {
  const { table } = await openBank();
  const ana = await table.join("Ana", { viewport: { width: 1366, height: 768 } });
  const panel = (await openHud(ana, "Vera")).locator(".sd-hud");
  await panel.locator("button").first().waitFor();
  const fit = async () => {
    const { x, y, width, height } = await panel.boundingBox();
    const own = await token(ana, "Vera").boundingBox();
    return {
      width: Math.round(width),
      isOnScreen: x >= 0 && y >= 0 && x + width <= 1366 && y + height <= 768,
      coversToken: x < own.x + own.width && x + width > own.x,
    };
  };
  const views = [0.2, 1, 3].flatMap((scale) =>
    [-330, -80, 330].map((aside) => ({ scale, x: 550 - aside / scale, y: 350 - aside / scale })),
  );
  for (const view of views) {
    await ana.evaluate((to) => canvas.pan(to), view);
    await expect
      .poll(fit, { message: JSON.stringify(view) })
      .toEqual({ width: 288, isOnScreen: true, coversToken: false });
  }
});
