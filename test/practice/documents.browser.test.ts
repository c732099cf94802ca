import { expect, test } from "vitest";
import { idOf, openTable, userId } from "../browser/support/table";

const hero = (name, more = {}) => ({ _id: idOf(name), name, type: "hero", ...more });
const token = (name, actor, actorLink) => ({ _id: idOf(name), name, actorId: idOf(actor), actorLink });

const world = {
  actors: [
    hero("Rook", { ownership: { [userId("Ana")]: 3 }, system: { skills: { ride: 1, swim: 2 } } }),
    hero("Thug", { items: [{ name: "Club", type: "gear" }] }),
  ],
  scenes: [
    {
      name: "Yard",
      active: true,
      tokens: [token("Rook", "Rook", true), token("Left", "Thug"), token("Right", "Thug")],
    },
  ],
};

async function asGamemaster(options = {}) {
  const table = await openTable({ package: "none", world, ...options });
  return { table, gm: await table.join("Gamemaster") };
}

test("an update is cleaned, merged and sent to everyone as a difference", async () => {
  const { table, gm } = await asGamemaster();
  const ben = await table.join("Ben");
  await ben.evaluate(() => Hooks.on("updateActor", (_, changes) => (globalThis.seen = changes)));

  await gm.evaluate(async () => {
    const rook = game.actors.getName("Rook");
    await rook.update({ name: " Rook ", "system.hp.value": "-3", "system.abilities.agility": 1.6, "system.junk": 1 });
    await rook.update({ "system.hp.value": 0 });
  });

  const seen = await (await ben.waitForFunction(() => globalThis.seen)).jsonValue();
  expect(seen).toEqual({
    _id: idOf("Rook"),
    system: { hp: { value: 0 }, abilities: { agility: 2 } },
    _stats: { lastModifiedBy: userId("Gamemaster"), modifiedTime: expect.any(Number) },
  });
  expect(await ben.evaluate(() => game.actors.getName("Rook").system.armour)).toBe(12);
  expect(table.server.writes).toMatchObject([{ user: "Gamemaster", type: "Actor", action: "update" }]);
});

test("invalid data is reported and not written, and an undeclared type is left out of the world", async () => {
  const { table, gm } = await asGamemaster({
    world: { actors: [hero("Rook"), hero("Ghost", { type: "gone.ghost" })] },
  });
  table.expectError(/is not a valid choice/);

  await gm.evaluate(() => game.actors.getName("Rook").update({ "system.calling": "baker" }));

  expect(table.server.writes).toEqual([]);
  expect(table.errors.join()).toContain("system.calling: baker is not a valid choice");
  const validating = gm.evaluate(() => game.actors.getName("Rook").validate({ changes: { name: "" } }));
  await expect(validating).rejects.toThrow("name: may not be a blank string");
  expect(await gm.evaluate(() => [...game.actors.invalidDocumentIds])).toEqual([idOf("Ghost")]);
});

test.each([13, 14])("keys are deleted and replaced in the way of v%i", async (generation) => {
  const { gm } = await asGamemaster({ generation });

  const skills = await gm.evaluate(async () => {
    const [rook, modern] = [game.actors.getName("Rook"), game.release.generation === 14];
    await rook.update(modern ? { "system.skills.ride": _del } : { "system.skills.-=ride": null });
    const afterDeleting = rook.system.skills;
    await rook.update(modern ? { "system.skills": _replace({ sing: 3 }) } : { "system.==skills": { sing: 3 } });
    await rook.setFlag("world", "note", { a: 1, b: 2 });
    await rook.unsetFlag("world", "note.a");
    return [afterDeleting, rook.system.skills, rook.getFlag("world", "note")];
  });

  expect(skills).toEqual([{ swim: 2 }, { sing: 3 }, { b: 2 }]);
});

test("deprecated calls are errors, unmodelled ones throw, and there is no secure context", async () => {
  const { table, gm } = await asGamemaster({ generation: 14 });
  table.expectError(/^Deprecated/);

  await gm.evaluate(() => [typeof renderTemplate, game.settings.get("core", "rollMode")]);

  expect(table.errors).toHaveLength(2);
  await expect(gm.evaluate(() => foundry.av)).rejects.toThrow("does not model foundry.av");
  const present = await gm.evaluate(() =>
    [crypto.subtle, crypto.randomUUID, navigator.locks, navigator.clipboard].some(Boolean),
  );
  expect(present).toBe(false);
});

test("an unlinked token keeps its own wounds and items, and follows its base actor otherwise", async () => {
  const { table, gm } = await asGamemaster();
  const thugs = () =>
    gm.evaluate(() =>
      ["Left", "Right"].map((name) => {
        const { system, items, statuses } = game.scenes.active.tokens.getName(name).actor;
        return [system.hp.value, system.abilities.might, items.size, [...statuses]];
      }),
    );

  const uuid = await gm.evaluate(async () => {
    const { actor } = game.scenes.active.tokens.getName("Left");
    await actor.update({ "system.hp.value": 4 });
    await actor.items.getName("Club").delete();
    await actor.toggleStatusEffect("prone", { active: true });
    await game.actors.getName("Thug").update({ "system.abilities.might": 2 });
    return fromUuidSync(actor.uuid) === actor && actor.uuid;
  });

  const expected = [
    [4, 2, 0, ["prone"]],
    [10, 2, 1, []],
  ];
  expect(uuid).toMatch(/^Scene\.\w+\.Token\.Left0+\.Actor\.Thug0+$/);
  expect(await thugs()).toEqual(expected);
  await table.restartServer();
  await table.reload(gm);
  expect(await thugs()).toEqual(expected);
});

test.each([
  [13, { changes: [{ key: "system.abilities.agility", mode: 2, value: "3" }] }],
  [14, { system: { changes: [{ key: "system.abilities.agility", type: "add", value: 3 }] } }],
])("an effect of v%i applies before derived data and leaves the source alone", async (generation, effect) => {
  const { gm } = await asGamemaster({ generation });

  const values = await gm.evaluate(async (effect) => {
    const rook = game.actors.getName("Rook");
    await rook.createEmbeddedDocuments("ActiveEffect", [{ name: "Quick", ...effect }]);
    return [rook.system.armour, rook._source.system.abilities.agility];
  }, effect);

  expect(values).toEqual([13, 0]);
});

test("a combat runs in the order of the system's own class", async () => {
  const { gm } = await asGamemaster();

  const turns = await gm.evaluate(async () => {
    const combat = await Combat.create({ active: true });
    const joined = await TokenDocument.createCombatants(game.scenes.active.tokens.contents, { combat });
    for (const [index, { id }] of joined.entries()) await combat.setInitiative(id, 9 - index);
    await combat.startCombat();
    const turns = [];
    for (let step = 0; step < 4; step++, await combat.nextTurn())
      turns.push(`${combat.round} ${combat.combatant.name}`);
    return turns;
  });

  expect(turns).toEqual(["1 Right", "1 Left", "1 Rook", "2 Right"]);
});

test("a blind roll reaches every browser, and only the GM is shown it", async () => {
  const { table, gm } = await asGamemaster();
  const ana = await table.join("Ana");
  const lastRoll = (page) =>
    page.waitForFunction(
      () => game.messages.contents.map((m) => [m.rolls[0].total, m.rolls[0].formula, m.isContentVisible])[0],
    );

  await ana.evaluate(async () => {
    CONFIG.Dice.randomUniform = () => 0.01;
    await new Roll("2d6[fire] - 2 * floor(@n / 2) + -1", { n: 5 }).toMessage({}, { rollMode: "blindroll" });
  });

  expect(await (await lastRoll(gm)).jsonValue()).toEqual([7, "2d6[fire] - 2 * floor(5 / 2) + - 1", true]);
  expect(await (await lastRoll(ana)).jsonValue()).toEqual([7, expect.any(String), false]);
});

test("a world setting changes everywhere, and a client setting only in its browser", async () => {
  const { table, gm } = await asGamemaster();
  const ana = await table.join("Ana");
  for (const page of [gm, ana]) {
    await page.evaluate(() => {
      const onChange = (value) => (globalThis.changed = value);
      game.settings.register("foreign", "motto", { scope: "world", type: String, default: "", onChange });
      game.settings.register("foreign", "volume", { scope: "client", type: Number, default: 1 });
    });
  }

  await gm.evaluate(() =>
    game.settings.set("foreign", "volume", 5).then(() => game.settings.set("foreign", "motto", "12")),
  );

  await expect
    .poll(() => ana.evaluate(() => [globalThis.changed, game.settings.get("foreign", "volume")]))
    .toEqual(["12", 1]);
  await expect(ana.evaluate(() => game.settings.set("foreign", "motto", "Mine"))).rejects.toThrow("lacks permission");
});
