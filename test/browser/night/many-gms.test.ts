import { expect, test } from "vitest";
import { chatCards, showTab } from "../support/foundry";
import {
  atTurn,
  bankWorld,
  changeActor,
  choose,
  control,
  defenceOf,
  eventually,
  harmTo,
  refereeIsIdle,
} from "../support/staredown";
import { openBank, panel, playTurn, seat, send, shows, start, uuidOf } from "../support/staredown";
import { DEFAULT_USERS, user, userId } from "../support/table";
import { noNotice, reports, STEADY } from "./moves";

const ASSISTANT = 3;
const OWNER = 3;

/** Dee is an assistant GM, and Ben owns Vera as well as Ana. */
function crowdedBank() {
  const world = bankWorld();
  world.actors[0].ownership[userId("Ben")] = OWNER;
  return { ...world, users: [...DEFAULT_USERS, user("Dee", ASSISTANT)] };
}

test.each([true, false])(
  "with two GM tabs, an assistant and two owners, each reveal, spend and injury happens once (echo: %s)",
  async (echo) => {
    const { table, gm, dee, ana, ben } = await openBank(["Dee", "Ana", "Ben"], { world: crowdedBank(), echo });
    const secondTab = await table.join("Gamemaster", { sameBrowserAs: gm });
    await changeActor(gm, "Vera", { "system.storyPoints": 3 });
    await start(dee, { Vera: { situation: 10 }, Mags: STEADY });

    await choose(ana, "Vera", "Tactical");
    await shows(seat(ben, "Vera").getByRole("button", { pressed: true }), "Tactical");
    await choose(ben, "Vera", "Defensive");
    await choose(gm, "Mags", "Defensive");
    for (const page of [gm, secondTab, dee, ana, ben]) {
      await atTurn(page, 2);
      await eventually(() => defenceOf(page, "Vera")).toBe(23);
    }

    await choose(dee, "Mags", "Attack");
    await choose(ana, "Vera", "Defensive");
    // Both owners press the same button, each before hearing of the other.
    const spend = JSON.parse(await control(chatCards(ana).last(), "Spend 1").getAttribute("data-command"));
    const answers = await Promise.all([ana, ben].map((page) => send(page, spend)));
    expect(answers.map(({ refusal = "obeyed" }) => refusal).sort()).toEqual(["late", "obeyed"]);
    await shows(chatCards(ben).last(), "Vera spends 1");
    await control(chatCards(ben).last(), "Pass").click();
    await refereeIsIdle(ben);

    await eventually(() => harmTo(ben, "Vera")).toBeGreaterThan(0);
    expect(await ben.evaluate((uuid) => fromUuidSync(uuid).actor.system.storyPoints, uuidOf("Vera"))).toBe(2);
    const injuries = table.server.writes.filter(
      (write) => write.type === "Actor" && /"wounds"/.test(JSON.stringify(write.entries[0].system ?? {})),
    );
    expect(injuries).toHaveLength(1);
    expect(reports(table)).toEqual(["opening", "turn 1", "turn 2"]);
  },
);

test("when the referee's tab is closed another takes over, and the keys have passed between GMs", async () => {
  const { table, gm, ana } = await openBank(["Ana"], { world: crowdedBank() });
  await start(gm, { Vera: STEADY, Mags: STEADY });
  await playTurn(gm, { Mags: "defensive" });
  const dee = await table.join("Dee");
  await eventually(() => defenceOf(dee, "Mags")).toBe(51);
  const secondTab = await table.join("Gamemaster", { sameBrowserAs: gm });
  await refereeIsIdle(secondTab);
  const held = table.lease;

  // Dee is left, with keys that she never typed and a lease that is not hers.
  for (const tab of [gm, secondTab]) await tab.close();
  await choose(ana, "Vera", "Defensive");
  await atTurn(ana, 2);
  expect(table.lease).not.toBe(held);
  await shows(chatCards(ana), "Mags stays Defensive");
  await noNotice(ana);
  expect(await defenceOf(ana, "Vera")).toBe(53);
  expect(reports(table)).toEqual(["opening", "turn 1"]);
});

test("a staredown that is locked for one GM opens when a GM who has its key connects", async () => {
  const { table, gm, ana } = await openBank(["Ana"], { world: crowdedBank() });
  await start(gm, { Vera: STEADY, Mags: STEADY });
  await gm.close();
  const dee = await table.join("Dee");
  await showTab(dee, "combat");
  await shows(panel(dee), "This staredown is locked");

  await table.join("Gamemaster", { sameBrowserAs: gm });
  await eventually(() => defenceOf(dee, "Mags")).toBe(51);
  for (const page of [dee, ana]) await noNotice(page);
});
