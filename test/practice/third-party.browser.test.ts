import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/paths";
import { notifications, openSheet, showTab } from "../browser/support/foundry";
import { enableModules } from "../browser/support/host";
import { idOf, openTable, type OpenOptions } from "../browser/support/table";

function openSystem(id: string, options: OpenOptions = {}) {
  const folder = join(ROOT, `test/fixtures/${id}-system`);
  return openTable({ package: "module", host: { id, folder }, systemFolder: folder, ...options });
}

/** A module that reaches for what the system beside it is lent. */
const PRYING = `
  const failureOf = (read) => { try { read(); } catch (error) { return error.message; } };
  globalThis.pry = () => [() => foundry.appv1, () => CONFIG.TextEditor, () => game.omens, () => RollTable].map(failureOf);
  globalThis.useDeprecated = () => void loadTemplates;`;

function addPryingModule(data: string) {
  const folder = join(data, "modules/prying");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "module.json"), JSON.stringify({ id: "prying", esmodules: ["prying.mjs"] }));
  writeFileSync(join(folder, "prying.mjs"), PRYING);
  enableModules(data, ["staredown", "prying"]);
}

test("a system with a template.json and V1 sheets runs, and a module beside it is let off nothing", async () => {
  const table = await openSystem("elder", { prepare: addPryingModule });
  const gm = await table.join("Gamemaster");
  expect(await gm.evaluate(() => elder)).toEqual({ order: ["script", "module"], hasOmens: false });
  expect(await gm.evaluate(() => game.packs.get("elder.relics").index.size)).toBe(0);

  const made = await gm.evaluate(async () => {
    const items = [{ name: "Sling", type: "weapon" }];
    const actor = await Actor.create({ name: "Zoë O'Dell", type: "wanderer", system: { home: "Fen" }, items });
    return [actor.system, actor.items.contents[0].system];
  });
  expect(made).toEqual([
    { health: { value: 8, max: 12 }, home: "Fen", handle: "zoe-odell" },
    { damage: "1d4", equipped: true },
  ]);
  expect(await (await showTab(gm, "actors")).innerText()).toContain("Cast lots");

  const sheet = await openSheet(gm, "Zoë O'Dell");
  expect(await sheet.innerText()).toContain("Items: Sling");
  await sheet.getByLabel("health.value").fill("5");
  await sheet.getByLabel("health.value").blur();
  await expect.poll(() => table.server.documents.Actor[0].system.health).toEqual({ value: 5, max: 12 });
  await sheet.getByRole("button", { name: "Toggle Controls" }).click();
  await sheet.getByRole("button", { name: "Staredown profile" }).waitFor();

  await gm.getByRole("button", { name: "Create Actor" }).click();
  await gm.locator("dialog").getByLabel("Name").fill("Second");
  await gm.keyboard.press("Enter");
  await expect.poll(() => table.server.documents.Actor.map(({ type }) => type)).toEqual(["wanderer", "wanderer"]);

  await gm.evaluate(() => void new (game.settings.menus.get("elder.almanac").type)().render(true));
  expect(await notifications(gm)).toContain("The practice table cannot draw the game system's Almanac.");
  expect(table.errors).toEqual([]);

  expect(await gm.evaluate(() => pry())).toEqual(
    ["foundry.appv1", "CONFIG.TextEditor", "game.omens", "the global RollTable"].map(
      (name) => `The practice table does not model ${name}.`,
    ),
  );
  table.expectError(/Deprecated: the global loadTemplates/);
  await gm.evaluate(() => useDeprecated());
  await expect.poll(() => table.errors).toEqual([expect.stringContaining("Deprecated: the global loadTemplates")]);
});

test.each([13, 14])("on v%i a system's own fields, models and effects keep its data", async (generation) => {
  const changes = [
    { key: "system.charge", mode: 2, value: "1d6" },
    { key: "system.charge", mode: 2, value: "2" },
    { key: "system.wards", mode: 2, value: "cold" },
  ];
  const rider = {
    name: "Imre",
    type: "cavalier",
    system: { title: null, purse: { shillings: 2 }, tack: { mount: idOf("Bay") }, wards: ["fire"] },
    items: [{ _id: idOf("Bay"), name: "Bay", type: "horse" }],
    effects: [{ _id: idOf("Spurs"), name: "Spurs", changes }],
  };
  const table = await openSystem("layered", { generation, world: { actors: [rider] } });
  const gm = await table.join("Gamemaster");

  const read = await gm.evaluate(() => {
    const { title, purse, tack, charge, wards } = game.actors.mounted[0].system;
    return [title, purse.pence, purse.isEmpty, tack.mount.name, charge, [...wards]];
  });
  expect(read).toEqual(["Rider", 24, false, "Bay", "1d6 + 2", ["fire", "cold"]]);

  const refusal = gm.evaluate(() => game.actors.getName("Imre").updateSource({ "system.charge": "2" }));
  await expect(refusal).rejects.toThrow("needs a DiceTerm");

  const posted = await gm.evaluate(async () => {
    const message = await (await new Roll("(1 + 2)d4 + 1").evaluate({ maximize: true })).toMessage();
    return message.rolls.map(({ total }) => total);
  });
  expect(posted).toEqual([13]);
  expect(await (await openSheet(gm, "Imre")).innerText()).toContain("does not draw the sheets of Layered System");
});

test("a table with a system of our own loads none of what a third party's is lent", async () => {
  const gm = await (await openTable({ package: "none" })).join("Gamemaster");
  const loaded = await gm.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(loaded.filter((url) => /\.m?js$/.test(url)).map((url) => new URL(url).pathname)).toEqual([
    "/table.js",
    "/systems/foreign/foreign.mjs",
  ]);
});
