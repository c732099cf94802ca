import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openSaloon, openSelfCheck, saloon } from "../support/host";
import { click } from "../support/pages";
import { openBank, shows } from "../support/staredown";
import { openTable, userId } from "../support/table";

const CHECKS = [
  "delivery",
  "bystander",
  "sender",
  "secondTab",
  "lastWriter",
  "catchUp",
  "tracker",
  "trackerMenu",
  "tokenMenu",
];

const sayHello = (page) => page.evaluate(async () => void (await ChatMessage.create({ content: "Hello" })));

/** The checks that did not pass. */
async function shortfalls(window) {
  const results = await window.locator("li .sd-tag").allInnerTexts();
  expect(results).toHaveLength(CHECKS.length);
  return Object.fromEntries(results.flatMap((result, index) => (result === "Passed" ? [] : [[CHECKS[index], result]])));
}

test.each([
  ["system", openBank, { generation: 13, echo: true }],
  ["module", openSaloon, { generation: 14, echo: false }],
])("the %s's self-check passes with two players and a second tab, and writes nothing", async (_, open, options) => {
  const { table, gm } = await open(["Ana", "Ben"], options);
  await table.join("Gamemaster", { sameBrowserAs: gm });
  await gm.bringToFront();
  await sayHello(gm);
  const window = await openSelfCheck(gm);
  expect(await shortfalls(window)).toEqual({});

  const writes = table.server.writes.length;
  await click(window, "Run again");
  await shows(window, "Checking…");
  await shows(window, "Every check passed.");
  expect(table.server.writes).toHaveLength(writes);
  expect(await gm.locator("#token-hud").count()).toBe(0);

  await gm.evaluate(() => void (game.clipboard.copyPlainText = async (text) => void (globalThis.copied = text)));
  await click(window, "Copy the report");
  await shows(window, "Copied");
  expect(await gm.evaluate("copied")).toMatch(
    new RegExp(`- Passed: A message for one player.*Foundry: ${options.generation}.*staredown \\d`, "s"),
  );
});

test("it fails on a server that sends a targeted message to everyone", { tags: "release" }, async () => {
  const { gm } = await openSaloon(["Ana", "Ben"], { broadcastTargeted: true });
  await sayHello(gm);
  const window = await openSelfCheck(gm);
  expect(await shortfalls(window)).toEqual({ bystander: "Failed", secondTab: "Not run" });
  await shows(window, /A check failed.*Defence is not secret/);
});

test("it fails on a server that does not name the sender", { tags: "release" }, async () => {
  const { gm } = await openSaloon(["Ana"], { omitSenderId: true });
  await sayHello(gm);
  const window = await openSelfCheck(gm);
  expect(await shortfalls(window)).toEqual({ bystander: "Not run", sender: "Failed", secondTab: "Not run" });
});

test("it fails when a GM's message does not say who wrote it, and when the server does not list the chat", async () => {
  const messages = [{ author: userId("Gamemaster"), content: "Hello" }];
  const { gm } = await openSaloon([], { world: { ...saloon(), messages } });
  await gm.evaluate(() => {
    const { get } = CONFIG.DatabaseBackend;
    CONFIG.DatabaseBackend.get = async (type, operation) => (operation.index ? [] : get(type, operation));
  });
  const window = await openSelfCheck(gm);
  expect(await shortfalls(window)).toMatchObject({ lastWriter: "Failed", catchUp: "Failed" });
  await shows(window, "cards will show as plain text");
});

test("a GM alone and without a canvas is told what could not be checked", { tags: "release" }, async () => {
  const table = await openTable({ package: "module" });
  const window = await openSelfCheck(await table.join("Gamemaster", { noCanvas: true }));
  const notRun = ["delivery", "bystander", "sender", "secondTab", "lastWriter", "catchUp", "tokenMenu"];
  expect(await shortfalls(window)).toEqual(Object.fromEntries(notRun.map((name) => [name, "Not run"])));
  await shows(window, "Nothing failed, but some checks could not be run.");
});

test("it fails when another module takes the tracker's place", { tags: "release" }, async () => {
  const takeBack = `Hooks.once("i18nInit", () => Hooks.once("setup", () => (CONFIG.ui.combat = ForeignTracker)));`;
  const prepare = (data) => appendFileSync(join(data, "systems/foreign/foreign.mjs"), takeBack);
  const { gm } = await openSaloon([], { prepare });
  expect(await shortfalls(await openSelfCheck(gm))).toMatchObject({ tracker: "Failed", trackerMenu: "Failed" });
});
