import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { expect, test } from "vitest";
import { idOf, openTable, userId } from "../browser/support/table";

async function listeners(options) {
  const table = await openTable({ package: "none", ...options });
  const pages = await Promise.all(["Gamemaster", "Ana", "Ben"].map((name) => table.join(name)));
  for (const page of pages) {
    await page.evaluate(() => {
      globalThis.heard = [];
      for (const channel of ["system.foreign", "module.undeclared"]) {
        game.socket.on(channel, (word, sender) => heard.push(`${word} from ${game.users.get(sender)?.name}`));
      }
    });
  }
  return pages;
}

/** Each connection keeps its order, so a page that has the closing message has all that was sent before it. */
async function heardAfter(pages, emits) {
  await pages[1].evaluate(async (emits) => {
    for (const emit of emits) game.socket.emit(...emit);
    await ChatMessage.create({ content: "That is all." });
  }, emits);
  return Promise.all(
    pages.map(async (page) => (await page.waitForFunction(() => game.messages.size && heard)).jsonValue()),
  );
}

const secret = ["system.foreign", "secret", { recipients: [userId("Gamemaster"), userId("Ana")] }];

test("a targeted emit reaches only its recipients, an empty list everyone else, and an undeclared channel no one", async () => {
  const emits = [secret, ["system.foreign", "shout", { recipients: [] }], ["module.undeclared", "lost"]];
  expect(await heardAfter(await listeners(), emits)).toEqual([
    ["secret from Ana", "shout from Ana"],
    [],
    ["shout from Ana"],
  ]);
});

test("the server can echo, ignore recipients and leave out the sender", async () => {
  const pages = await listeners({ echo: true, broadcastTargeted: true, omitSenderId: true });
  expect(await heardAfter(pages, [secret])).toEqual(pages.map(() => ["secret from undefined"]));
});

test("a user is active until their last tab closes", async () => {
  const table = await openTable({ package: "none" });
  const ana = await table.join("Ana");
  const first = await table.join("Gamemaster");
  const second = await table.join("Gamemaster", { sameBrowserAs: first });

  await first.close();
  await second.evaluate(() => ChatMessage.create({ content: "Still here." }));
  await ana.waitForFunction(() => game.messages.size === 1);
  expect(await ana.evaluate(() => game.users.activeGM?.name)).toBe("Gamemaster");

  await second.close();
  await expect.poll(() => ana.evaluate(() => game.users.activeGM === null)).toBe(true);
});

test("a browser misses what is written while it is away, until it reloads", async () => {
  const table = await openTable({ package: "none" });
  const [gm, ana] = await Promise.all([table.join("Gamemaster"), table.join("Ana")]);
  const said = () => ana.evaluate(() => game.messages.map((message) => message.content));

  const outage = table.server.dropConnection("Ana");
  await ana.waitForFunction(() => !game.socket.connected);
  await gm.evaluate(() => ChatMessage.create({ content: "Missed" }));
  outage.restore();
  await ana.evaluate(() => ChatMessage.create({ content: "Back" }));

  expect(await said()).toEqual(["Back"]);
  await table.reload(ana);
  expect(await said()).toEqual(["Missed", "Back"]);
});

test("a test can hold a write, and make one fail", async () => {
  const table = await openTable({ package: "none" });
  const gm = await table.join("Gamemaster");
  const say = () => gm.evaluate(() => ChatMessage.create({ content: "Hello" }).then(() => game.messages.size));

  const hold = table.server.holdWrites({ type: "ChatMessage" });
  const saying = say();
  await hold.reached;
  expect(table.server.writes).toEqual([]);
  hold.release();
  expect(await saying).toBe(1);

  table.server.failWrites({ user: "Gamemaster" });
  await expect(say()).rejects.toThrow("could not save");
});

async function addPacks(data) {
  const [folder, _id] = [join(data, "systems/foreign"), idOf("Rope")];
  const pack = { type: "Item", label: "Gear", path: "gear" };
  const packs = [
    { ...pack, name: "gear", system: "foreign" },
    { ...pack, name: "alien", system: "another" },
  ];
  mkdirSync(join(folder, "source"));
  writeFileSync(
    join(folder, "source/rope.json"),
    JSON.stringify({ _id, _key: `!items!${_id}`, name: "Rope", type: "gear" }),
  );
  await compilePack(join(folder, "source"), join(folder, "gear"));
  writeFileSync(
    join(folder, "system.json"),
    JSON.stringify({ id: "foreign", documentTypes: { Item: { gear: {} } }, packs }),
  );
}

test("a pack can be read and imported, changes only when unlocked, and is hidden from another system", async () => {
  const table = await openTable({ package: "none", prepare: addPacks });
  const gm = await table.join("Gamemaster");
  const uuid = `Compendium.foreign.gear.Item.${idOf("Rope")}`;
  const rename = () => gm.evaluate(async (uuid) => (await (await fromUuid(uuid)).update({ name: "Cord" })).name, uuid);

  expect(await gm.evaluate(() => game.packs.map((pack) => pack.index.map((entry) => entry.uuid)))).toEqual([[uuid]]);
  await gm.evaluate((id) => game.items.importFromCompendium(game.packs.get("foreign.gear"), id), idOf("Rope"));
  expect(table.server.documents.Item).toMatchObject([{ name: "Rope", _stats: { compendiumSource: uuid } }]);

  await expect(rename()).rejects.toThrow("locked");
  await gm.evaluate(() => game.packs.get("foreign.gear").configure({ locked: false }));
  expect(await rename()).toBe("Cord");
});

test("a language without a translation falls back to English", async () => {
  const table = await openTable({ package: "none" });
  const ana = await table.join("Ana", { language: "fr" });
  const label = await ana.evaluate(() => [
    game.i18n.lang,
    CONFIG.Actor.dataModels.hero.schema.getField("hp.value").label,
  ]);
  expect(label).toEqual(["fr", "Hit points"]);
});
