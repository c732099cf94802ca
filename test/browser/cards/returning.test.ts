import { expect, test } from "vitest";
import { STEADY } from "../night/moves";
import { chatCards, showTab } from "../support/foundry";
import { openBank, playTurn, refereeIsIdle, send, shows, start, stateOf } from "../support/staredown";

test("a card that was off the page for a long while catches up when it is put back", async () => {
  const { gm } = await openBank();
  await start(gm, { Vera: STEADY, Mags: STEADY });
  await playTurn(gm, { Vera: "defensive", Mags: "defensive" });
  await showTab(gm, "chat");
  await shows(chatCards(gm).nth(1), "Vera stays Defensive");
  const root = await chatCards(gm).nth(1).locator(".staredown").first().elementHandle();
  await refereeIsIdle(gm);
  await root.evaluate(async (element) => {
    element.remove();
    await game.settings.set("staredown", "manualDamage", true);
    await new Promise((resolve) => setTimeout(resolve));
    // Past its time of grace, but not so far that the socket takes the server for dead.
    const { now } = Date;
    Date.now = () => now() + 6000;
  });
  const before = await root.textContent();
  await send(gm, { kind: "stepBack", ...(await stateOf(gm, "Vera")).at });
  await refereeIsIdle(gm);
  expect(await root.textContent()).toBe(before);
  await root.evaluate((element) => document.body.append(element));
  await expect.poll(() => root.textContent()).not.toBe(before);
});
