import { expect, test } from "vitest";
import { chatCards } from "../support/foundry";
import { atTurn, changeActor, control, eventually, harmTo, openBank, panel, refereeIsIdle } from "../support/staredown";
import { playTurn, seat, shows, start, uuidOf } from "../support/staredown";
import { isTold, noNotice, reports, STEADY } from "./moves";

test("with no GM, Ana is told, and her choice outlasts her own reload and counts once", async () => {
  const { table, gm, ana } = await openBank(["Ana"]);
  await start(gm, { Vera: STEADY, Mags: STEADY });
  await playTurn(gm, { Mags: "defensive" });
  await gm.close();
  await shows(panel(ana), "No GM is connected, so the staredown is paused.");

  await control(seat(ana, "Vera"), "Tactical").click();
  await isTold(ana, "No GM is connected. Your choice is kept");
  await table.reload(ana);
  await shows(panel(ana), "Your choice is kept, and will be sent when one arrives.");
  await control(seat(ana, "Vera"), "Tactical").click();

  await table.join("Gamemaster", { sameBrowserAs: gm });
  await atTurn(ana, 2);
  await noNotice(ana);
  await shows(panel(ana), "Waiting for Vera and Mags.");
  expect(reports(table)).toEqual(["opening", "turn 1"]);
});

test.each([
  ["before the turn is saved", { type: "Combat" }],
  ["before its card is posted", { type: "ChatMessage", action: "create" }],
  ["before the injury is written", (write) => JSON.stringify(write).includes('"charge":')],
])("the GM reloads %s, and the volley lands once", async (_when, write) => {
  const { table, gm, ana } = await openBank(["Ana"]);
  await changeActor(gm, "Mags", { "system.storyPoints": 0 });
  await start(gm, { Vera: STEADY, Mags: {} });
  await playTurn(gm, { Vera: "defensive", Mags: "defensive" });
  await playTurn(gm, { Mags: "defensive" });

  const stuck = table.server.holdWrites(write);
  await control(seat(ana, "Vera"), "Attack").click();
  await stuck.reached;
  const address = gm.url();
  await gm.goto("about:blank");
  stuck.refuse();
  await isTold(ana, "No GM is connected. Your choice is kept");
  await gm.goto(address);

  await refereeIsIdle(ana);
  await shows(chatCards(ana), /Volley on turn 2.*Vera hits Mags/);
  await eventually(() => harmTo(ana, "Mags")).toBeGreaterThan(0);
  expect(await ana.evaluate((uuid) => fromUuidSync(uuid).actor.system.ledger, uuidOf("Mags"))).toHaveLength(1);
  expect(reports(table)).toEqual(["opening", "turn 1", "turn 2"]);
});
