import { expect, test } from "vitest";
import manifest from "../../../module.json";
import { isTold } from "../night/moves";
import { cut, film } from "../scene/watching";
import { chatCards, combatantRow, showTab } from "../support/foundry";
import { call, defenceSeen, saloon } from "../support/host";
import { atTurn, choose, eventually, shows, uuidOf } from "../support/staredown";
import { openTable } from "../support/table";

const REST = /scripts\/awake-[\w-]+\.js$/;
const [vera, mags] = ["Vera", "Mags"].map(uuidOf);
const CAST = [vera, mags].map((who) => ({ who, modifier: 40 }));

/** Files that come from the browser's cache cannot be held up, so this table has none. */
const openSaloon = () => openTable({ package: "module", world: saloon(), prepare: () => {} });

const scriptsOf = (page) =>
  page.evaluate(() =>
    performance.getEntriesByType("resource").flatMap(({ name }) => /\/staredown\/(.*\.js)$/.exec(name)?.[1] ?? []),
  );

/** Keeps the rest of our code from a page until `release` is called. */
function holdRest() {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  return { release, beforeLoad: (page) => page.route(REST, (route) => released.then(() => route.continue())) };
}

const listen = (page) =>
  page.evaluate(() => {
    globalThis.heard = [];
    for (const name of ["start", "say", "turn"]) Hooks.on(`staredown.${name}`, () => heard.push(name));
  });

test("a player of another system loads only the start until a staredown begins, and then plays it", async () => {
  const table = await openSaloon();
  const gm = await table.join("Gamemaster");
  const ana = await table.join("Ana", { stage: "brief" });
  await gm.evaluate(async () => {
    await TokenDocument.createCombatants([game.scenes.active.tokens.getName("Jonah")]);
    await game.combat.startCombat();
    await game.actors.getName("Vera").update({ "system.hp.value": 1 });
    await ChatMessage.create({ content: "A quiet night." });
  });
  await shows(chatCards(ana), "A quiet night.");
  await showTab(ana, "combat");
  await combatantRow(ana, "Jonah").waitFor();
  expect(await call(ana, "view", vera)).toBe(null);
  expect(await call(ana, "view", "nobody")).toBe("unknownFigure");
  expect(await scriptsOf(ana)).toEqual([manifest.esmodules[0], expect.stringMatching(/^scripts\/start-/)]);

  await Promise.all([cut(ana).waitFor(), call(gm, "start", CAST)]);
  await atTurn(ana, 1);
  expect(await ana.locator(".sd-staredown-window").count()).toBe(0);
  await choose(ana, "Vera", "Defensive");
  await call(gm, "declare", mags, { action: "defensive" });
  await atTurn(ana, 2);
});

test("what happens while the rest is on its way is neither lost nor told twice", async () => {
  const table = await openSaloon();
  const gm = await table.join("Gamemaster");
  const { release, beforeLoad } = holdRest();
  const ana = await table.join("Ana", { stage: "brief", beforeLoad });
  await listen(ana);
  await call(gm, "start", CAST);
  await call(gm, "say", mags, "Hands up.");
  await shows(chatCards(ana), "Vera and Mags lock eyes.");
  expect(await call(ana, "view", vera)).toMatchObject({
    turn: 1,
    self: { name: "Vera", awaited: true, defence: null },
  });
  const declared = call(ana, "declare", vera, { action: "defensive" });

  await Promise.all([cut(ana).waitFor(), release(), declared]);
  await eventually(() => defenceSeen(ana, "Vera")).toBe(50);
  await call(gm, "declare", mags, { action: "defensive" });
  await atTurn(ana, 2);
  await eventually(() => ana.evaluate("heard.toSorted()")).toEqual(["say", "start", "turn"]);
});

test("a GM whose code comes late takes over, and obeys the command that waited", async () => {
  const table = await openSaloon();
  const first = await table.join("Gamemaster");
  const ana = await table.join("Ana");
  await call(first, "start", CAST);
  await atTurn(ana, 1);
  const { release, beforeLoad } = holdRest();
  const gm = await table.join("Gamemaster", { sameBrowserAs: first, stage: "full", beforeLoad, early: true });
  await first.close();
  await listen(gm);
  const said = call(ana, "say", vera, "Anyone there?");
  expect(await call(gm, "view", mags)).toMatchObject({ turn: 1 });

  await Promise.all([release(), said]);
  await eventually(() => gm.evaluate("heard")).toEqual(["say"]);
  await eventually(() => defenceSeen(gm, "Mags")).toBe(50);
  expect(await film(gm).count()).toBe(0);
});

test("a player whose browser could not fetch the rest is told to reload, and then plays", async () => {
  const table = await openSaloon();
  table.expectError(/awake-/);
  const gm = await table.join("Gamemaster");
  const ana = await table.join("Ana", { beforeLoad: (page) => page.route(REST, (route) => route.abort()) });
  await call(gm, "start", CAST);
  await isTold(ana, "only a reload brings back");
  await shows(chatCards(ana), "Vera and Mags lock eyes.");

  await ana.unroute(REST);
  await table.reload(ana);
  await choose(ana, "Vera", "Defensive");
});
