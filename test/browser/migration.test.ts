import { join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { FORMAT } from "../../src/referee/storage/migrations";
import { ROOT } from "../../tools/paths";
import { notifications } from "./support/foundry";
import { idOf, openTable } from "./support/table";

const actor = (name, system = {}) => ({
  _id: idOf(name),
  name,
  type: "npc",
  system: { format: 1, storyPoints: 2, ...system },
});
const armour = (name) => ({ _id: idOf(name), name, type: "armour", system: { format: 1, armour: 1 } });
const npc = (name, system = {}) => actor(name, { stance: "attack", ...system });
const guard = { actorId: idOf("Guard"), actorLink: false };
const world = {
  actors: [{ ...npc("Guard"), items: [armour("Vest")] }, npc("Mags", { storyPoints: 3 })],
  items: [armour("Coat")],
  scenes: [
    {
      name: "Bank",
      active: true,
      tokens: [
        { ...guard, name: "Plain" },
        { ...guard, name: "Lucky", delta: { system: { storyPoints: 5 } } },
      ],
    },
  ],
};
const stored = (table) => table.server.documents.Actor.map(({ system }) => [system.format, system.usualStoryPoints]);

test.each([13, 14])(
  "on v%i old actors are upgraded once, even if cut short, and nothing else is written",
  async (generation) => {
    const table = await openTable({ generation, world });
    const outage = table.server.failWrites(({ type, entries }) => type === "Actor" && entries[0]._id === idOf("Mags"));
    const gm = await table.join("Gamemaster");
    await expect.poll(() => notifications(gm)).toContainEqual(expect.stringContaining("could not finish"));
    expect(stored(table)).toEqual([
      [FORMAT, 2],
      [1, undefined],
    ]);
    expect(await gm.evaluate(() => game.actors.map(({ system }) => system.usualStoryPoints))).toEqual([2, 3]);

    outage.release();
    await gm.evaluate(() =>
      game.actors
        .getName("Guard")
        .update({ "system.storyPoints": 0 })
        .then(() => {}),
    );
    await table.reload(gm);
    await expect
      .poll(() => stored(table))
      .toEqual([
        [FORMAT, 2],
        [FORMAT, 3],
      ]);
    expect(table.server.writes.map(({ type }) => type).filter((type) => type !== "Setting")).toEqual([
      "Actor",
      "Actor",
      "Actor",
    ]);

    // An old actor that is imported in mid-game is stored in today's format.
    await gm.evaluate((old) => Actor.create(old).then(() => {}), npc("Finch", { storyPoints: 4 }));
    expect(table.server.documents.Actor.at(-1).system).toMatchObject({
      format: FORMAT,
      usualStoryPoints: 4,
      unsavedUpgrade: null,
    });
  },
);

test("a step for tokens changes what each overrides, once", async () => {
  const table = await openTable({ world });
  // While the actors stay old, every run finds their tokens again.
  table.server.failWrites({ type: "Actor" });
  const gm = await table.join("Gamemaster");
  // Today's format has no such step, so the migration is bundled by itself and given one.
  const step = "token: (data) => ({ ...data, storyPoints: data.storyPoints * 2 }), actor:";
  const plugin = {
    name: "step",
    transform: (code, id) => (id.endsWith("to-format-2.ts") ? code.replace("actor:", step) : null),
  };
  const lib = { entry: join(ROOT, "src/foundry/data/migration.ts"), formats: ["es"] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "silent",
    plugins: [plugin],
    build: { lib, write: false },
  });
  await gm.evaluate(`(async () => {
    const url = URL.createObjectURL(new Blob([${JSON.stringify(output[0].code)}], { type: "text/javascript" }));
    const { migrateWorld } = await import(url);
    await migrateWorld(() => true);
    await migrateWorld(() => true);
  })()`);
  const points = await gm.evaluate(() => game.scenes.active.tokens.map(({ actor }) => actor.system.storyPoints));
  expect(points).toEqual([2, 10]);
});

test("the GM is told of an actor from a newer version, which cannot be changed", async () => {
  const name = "<b>Mags</b>";
  const table = await openTable({ world: { actors: [actor(name, { format: 99 })] } });
  const gm = await table.join("Gamemaster");
  await expect.poll(() => notifications(gm)).toContainEqual(expect.stringContaining(`left untouched: ${name}`));
  await gm.evaluate(() => game.actors.contents[0].update({ "system.storyPoints": 9 }));
  await expect.poll(() => notifications(gm)).toContainEqual(expect.stringContaining("cannot be changed here"));
  const roll = { kind: "test", who: `Actor.${idOf(name)}`, using: ["resolve", "craft"], visibility: "public" };
  expect(await gm.evaluate((command) => game.staredown.send(command), roll)).toEqual({ ok: false, refusal: "newer" });
  expect(table.server.writes.filter(({ type }) => type === "Actor")).toEqual([]);
});
