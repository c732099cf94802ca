import { expect, test } from "vitest";
import { expectAccessible } from "../support/pages";
import { atTurn, bankWorld, control, panel, seat, shows, start, stateOf } from "../support/staredown";
import { openTable } from "../support/table";

test("a first duel is played by touch on a phone, with each hint once, while the room's screen shows no secret", async () => {
  const table = await openTable({ world: bankWorld() });
  const gm = await table.join("Gamemaster", { viewport: { width: 1366, height: 768 } });
  const ana = await table.join("Ana", { viewport: { width: 390, height: 844 } });
  const device = await ana.context().newCDPSession(ana);
  await device.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  const tap = async (target) => {
    const { x, y, width, height } = await target.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
    await device.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
    });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await gm.evaluate(() => game.settings.set("staredown", "sharedScreen", true));
  await start(gm, { Vera: { situation: 60 }, Mags: { situation: 70, temperament: "cautious" } });

  const hints = [];
  for (let turn = 1; turn <= 4; turn++) {
    await atTurn(ana, turn);
    await shows(seat(ana, "Vera"), "Choosing");
    hints.push(...(await ana.locator("[data-hint]").evaluateAll((all) => all.map(({ dataset }) => dataset.hint))));
    if (turn === 2) await tap(seat(ana, "Vera").getByRole("button", { name: "Look Tactical" }));
    await tap(control(seat(ana, "Vera"), ["Offensive", "Tactical", "Defensive"][turn % 3]));
  }
  expect(hints.filter((hint) => hint !== "bluff")).toEqual(["tell", "attack", "talk"]);
  expect(new Set(hints).size).toBe(hints.length);
  expect((await stateOf(ana, "Vera")).history[1].tells.p1).toBe("tactical");
  const { x, width } = await panel(ana).boundingBox();
  expect([x, width]).toEqual([0, 390]);
  expect(
    await panel(ana)
      .locator(".window-content")
      .evaluate((one) => one.scrollWidth - one.clientWidth),
  ).toBe(0);

  await atTurn(gm, 5);
  expect((await panel(gm).boundingBox()).width).toBe(1366);
  expect(await panel(gm).locator(".sd-face-down").count()).toBe(2);
  expect(await gm.locator(".sd-table :is(.sd-big, button, input, details:not(.sd-script))").count()).toBe(0);
  expect(await gm.locator("body").innerText()).not.toMatch(/Cautious|baits|opens at Defence/);
  for (const page of [ana, gm]) await expectAccessible(panel(page).locator(".sd-table"));
});
