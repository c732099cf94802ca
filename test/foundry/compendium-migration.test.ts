import { beforeEach, expect, test, vi } from "vitest";
import { migrateWorld } from "../../src/foundry/data/migration";
import { upgradeSource } from "../../src/foundry/data/upgrade";
import { FORMAT } from "../../src/referee/storage/migrations";
import { getProperty } from "../../tools/practice/common/objects";

let written: string[];
let upgradedTo: number;
let warnings: string[];

/** It is upgraded in memory as it is loaded, as our models do it. */
class Document {
  type = "npc";
  items = [];
  fails = false;

  constructor(
    readonly name: string,
    readonly _source: { system: object },
  ) {}

  async update() {
    if (this.fails) throw new Error("The server could not save the change.");
    written.push(this.name);
  }
}
class Actor extends Document {}
class Item extends Document {}

const actor = (name, more = {}, format = 1) =>
  Object.assign(
    new Actor(name, { system: upgradeSource("actor", { format, stance: "attack", storyPoints: 2 }) }),
    more,
  );
/** No step changes items yet, so this one says for itself that it has been changed. */
const item = (name) => new Item(name, { system: { unsavedUpgrade: { from: 1, fields: [] } } });

function pack(documents, { locked = false, packageType = "world", documentName = "Actor" } = {}) {
  return { locked, metadata: { packageType }, documentName, getDocuments: vi.fn(async () => documents) };
}

async function migrate(packs, mayGoOn = () => true) {
  written = [];
  Object.assign(game, { packs });
  await migrateWorld(mayGoOn);
  return written;
}

beforeEach(() => {
  upgradedTo = 1;
  warnings = [];
  Object.assign(globalThis, {
    Actor,
    Item,
    foundry: { utils: { getProperty } },
    ui: { notifications: { warn: (text) => warnings.push(text) } },
    game: {
      system: { id: "staredown" },
      actors: [],
      items: [],
      scenes: { contents: [] },
      i18n: { format: (key) => key, has: () => true, getListFormatter: () => new Intl.ListFormat("en") },
      settings: { get: () => upgradedTo, set: async (_package, _key, format) => (upgradedTo = format) },
    },
  });
});

test("a world's unlocked compendia are upgraded, with what their actors carry, and are not loaded again", async () => {
  const cast = pack([actor("Mags", { items: [item("Vest")] }), actor("Finch", {}, FORMAT)]);
  const packs = [cast, pack([item("Coat")], { documentName: "Item" })];
  expect(await migrate(packs)).toEqual(["Mags", "Vest", "Coat"]);
  expect(await migrate(packs)).toEqual([]);
  expect([cast.getDocuments.mock.calls.length, warnings]).toEqual([1, []]);
});

test("a locked compendium is left alone, and is upgraded once it has been unlocked", async () => {
  const locked = pack([actor("Mags")], { locked: true });
  expect(await migrate([locked, pack([actor("Lenny")])])).toEqual(["Lenny"]);
  expect(await migrate([{ ...locked, locked: false }])).toEqual(["Mags"]);
});

test("a package's compendia, and those of other documents, are not even loaded", async () => {
  const others = [pack([actor("Mags")], { packageType: "module" }), pack([], { documentName: "Scene" })];
  expect(await migrate(others)).toEqual([]);
  expect(others.flatMap(({ getDocuments }) => getDocuments.mock.calls)).toEqual([]);
  expect(await migrate([pack([actor("Lenny")])])).toEqual(["Lenny"]);
});

test("a run that fails or is stopped leaves the compendia to the next", async () => {
  vi.spyOn(console, "warn").mockImplementation(() => {});
  expect(await migrate([pack([actor("Mags"), actor("Lenny", { fails: true })])])).toEqual(["Mags"]);
  expect(warnings).toEqual(["STAREDOWN.Migration.stopped"]);
  const packs = [pack([actor("Lenny"), actor("Finch")])];
  expect(await migrate(packs, () => written.length === 0)).toEqual(["Lenny"]);
  expect(await migrate(packs)).toContain("Finch");
});
