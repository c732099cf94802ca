import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../tools/paths";
import { openWorld } from "../../tools/practice/server/world";
import { commit } from "../../tools/practice/server/writes";

const gm = { _id: "gm", name: "Gamemaster", role: 4 };
const ana = { _id: "ana", name: "Ana", role: 1 };
const pair = (mine, theirs) => [
  { _id: "mine", ...mine },
  { _id: "theirs", ...theirs },
];
const ofActors = pair({ actorId: "mine" }, { actorId: "theirs" });

const FILES = {
  world: { id: "test", title: "Test", system: "foreign" },
  users: [gm, ana],
  actors: pair({ type: "hero", ownership: { ana: 3 } }, { type: "hero", ownership: { default: 2 } }),
  scenes: [{ _id: "yard", tokens: ofActors }],
  combats: [{ _id: "fight", combatants: ofActors }],
  messages: pair({ author: "ana" }, { author: "gm" }),
};

function dataFolder(files = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), "practice-"));
  const folder = join(dataDir, "Data/worlds/test");
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  cpSync(join(ROOT, "test/fixtures/foreign-system"), join(dataDir, "Data/systems/foreign"), { recursive: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, value] of Object.entries({ ...FILES, ...files })) {
    writeFileSync(join(folder, `${name}.json`), typeof value === "string" ? value : JSON.stringify(value));
  }
  return dataDir;
}

const write = (action, type, entry, parentUuid = null) => ({
  action,
  type,
  entries: [entry].flat(),
  parentUuid,
  pack: null,
  options: {},
});

test.each([
  ["change her own actor", write("update", "Actor", { _id: "mine", name: "Rook" })],
  ["give her actor an item", write("create", "Item", { type: "gear" }, "Actor.mine")],
  ["move her own token", write("update", "Token", { _id: "mine", x: 100 }, "Scene.yard")],
  [
    "change her unlinked token's actor",
    write("update", "Actor", { _id: "mine", name: "Rook" }, "Scene.yard.Token.mine"),
  ],
  ["advance the turn", write("update", "Combat", { _id: "fight", round: 2, turn: 0 })],
  ["set her own initiative", write("update", "Combatant", { _id: "mine", initiative: 3 }, "Combat.fight")],
  ["edit her own message", write("update", "ChatMessage", { _id: "mine", content: "Sorry" })],
  ["flag her own user", write("update", "User", { _id: "ana", flags: { world: { a: 1 } } })],
])("a player may %s", async (_, operation) => {
  expect(commit(await openWorld(dataFolder()), ana, operation).userId).toBe("ana");
});

test.each([
  ["change an actor that she only observes", write("update", "Actor", { _id: "theirs", name: "Fool" })],
  ["change her actor's ownership", write("update", "Actor", { _id: "mine", ownership: { default: 3 } })],
  ["put an effect on another's actor", write("create", "ActiveEffect", {}, "Actor.theirs")],
  ["put an effect on another's token", write("create", "ActiveEffect", {}, "Scene.yard.Token.theirs.Actor.theirs")],
  ["create an actor", write("create", "Actor", { type: "hero", ownership: { ana: 3 } })],
  ["move another's token", write("update", "Token", { _id: "theirs", x: 100 }, "Scene.yard")],
  ["flag a combat", write("update", "Combat", { _id: "fight", round: 2, flags: {} })],
  [
    "set another's initiative",
    write("update", "Combat", { _id: "fight", combatants: [{ _id: "theirs", initiative: 1 }] }),
  ],
  ["edit another's message", write("update", "ChatMessage", { _id: "theirs", content: "Mine" })],
  ["promote herself", write("update", "User", { _id: "ana", role: 4 })],
  ["write a world setting", write("create", "Setting", { key: "foreign.motto", value: "1", user: null })],
])("a player may not %s, but a GM may", async (_, operation) => {
  const world = await openWorld(dataFolder());
  expect(() => commit(world, ana, operation)).toThrow("Ana lacks permission");
  expect(commit(world, gm, operation).userId).toBe("gm");
});

test("a message may name a false author, but its stats name who wrote it", async () => {
  const forged = write("create", "ChatMessage", { author: "gm", _stats: { lastModifiedBy: "gm" } });
  const { entries } = commit(await openWorld(dataFolder()), ana, forged);
  expect(entries).toMatchObject([{ author: "gm", _stats: { lastModifiedBy: "ana" } }]);
});

test("a duplicate id or an undeclared type refuses the whole write", async () => {
  const world = await openWorld(dataFolder());
  expect(() => commit(world, gm, write("create", "ChatMessage", [{ _id: "new" }, { _id: "mine" }]))).toThrow(
    "already exists",
  );
  expect(() => commit(world, gm, write("create", "Actor", { type: "dragon" }))).toThrow("not a valid type");
  expect(world.documents).toMatchObject({ ChatMessage: FILES.messages, Actor: FILES.actors });
});

test("a damaged file stops the world from opening, and is left as it is", async () => {
  const dataDir = dataFolder({ actors: "[{" });
  await expect(openWorld(dataDir)).rejects.toThrow(/Cannot read .*actors\.json/);
  expect(readFileSync(join(dataDir, "Data/worlds/test/actors.json"), "utf8")).toBe("[{");
});
