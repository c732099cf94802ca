import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cutOff } from "../access/inspect";
import { click, expectAccessible, openMenu } from "../support/pages";
import { atTurn, control, panel, seat, send, shows } from "../support/staredown";
import { openTable } from "../support/table";

const SCENES = {
  "Start the duel": ["Vera Calloway", "Silas Crane"],
  "Start the bank hold-up": ["Vera Calloway", "Jonah Pike", "Mags Dunmore", "Lenny Quill"],
  "Start the three-way stand-off": ["Vera Calloway", "Jonah Pike", expect.stringContaining("Brandt")],
  "Start the interrogation": ["Hester Kade", "Ambrose Lisle"],
};

const welcome = (page) => page.locator(".sd-welcome");

const staredowns = (page) =>
  page.evaluate(() =>
    game.combats.contents.flatMap(({ id, flags }) =>
      JSON.parse(Object.values(flags.staredown.records).at(-1).text).body.staredowns.map((staredown) => ({
        ...staredown,
        combat: id,
      })),
    ),
  );

const census = (page) =>
  page.evaluate(() => ({ actors: game.actors.size, tokens: game.scenes.map(({ tokens }) => tokens.size) }));

async function startScene(gm, label) {
  await click(await openMenu(gm, "Open the welcome"), label);
  await welcome(gm).waitFor({ state: "detached" });
}

test("from an empty world the GM resolves a staredown's first turn in at most 6 clicks", async () => {
  const table = await openTable({ firstRun: true });
  const [gm, ana] = await Promise.all([table.join("Gamemaster"), table.join("Ana")]);
  await gm.evaluate(() => {
    globalThis.clicks = 0;
    addEventListener("pointerdown", () => globalThis.clicks++, true);
  });
  await shows(welcome(gm), "Everyone chooses in secret");
  await expectAccessible(welcome(gm).locator(".window-content"));
  expect(await welcome(ana).count()).toBe(0);

  await click(welcome(gm), "Start the duel");
  await control(seat(gm, "Vera Calloway"), "Defensive").click();
  await expect.poll(async () => (await staredowns(gm))[0].history.length).toBe(1);
  expect(await gm.evaluate(() => globalThis.clicks)).toBe(2);

  // The second turn adds a record of tells and a button to the tracker's low picture.
  const picture = panel(gm).locator(".sd-line-up");
  await shows(picture, "Hunch");
  expect(await cutOff(picture)).toEqual([]);
  await picture.locator(".sd-hunch").click({ trial: true });

  await table.reload(gm);
  await shows(gm.locator("#chat"), "Turn 1");
  expect(await welcome(gm).count()).toBe(0);
});

test.each([
  ["system", 13, ["character", "npc"]],
  ["system", 14, ["character", "npc"]],
  ["module", 13, ["hero"]],
  ["module", 14, ["hero"]],
])("each ready scene starts in one step in the %s on v%i", async (kind, generation, types) => {
  const gm = await (await openTable({ package: kind, generation })).join("Gamemaster");
  for (const [label, names] of Object.entries(SCENES)) {
    await startScene(gm, label);
    const { participants } = (await staredowns(gm)).at(-1);
    expect(participants.map(({ name }) => name)).toEqual(names);
    await shows(panel(gm), names[1]);
    expect(await gm.locator("#board").innerHTML()).toMatch(`${kind}s/staredown/scenes/`);
    const { tokens, levels } = await gm.evaluate(() => game.scenes.active.toObject());
    expect(new Set(tokens.map(({ level }) => level))).toEqual(new Set([levels?.[0]._id]));
  }
  expect((await staredowns(gm))[1].participants[2]).toMatchObject({
    hostage: { name: "Wendell Finch" },
    weapon: { damage: "5", ranged: true },
  });
  const [, bank, , interrogation] = await staredowns(gm);
  expect(bank.demands.map(({ side }) => side)).toEqual(["Law", "Robbers"]);
  expect(interrogation).toMatchObject({
    stakes: "words",
    participants: [{ leverage: [{ name: "the cloakroom ticket" }] }, { linesGiven: 9, mayLeave: false }],
  });
  expect(await gm.evaluate(() => [...new Set(game.actors.map(({ type }) => type))].sort())).toEqual(types);
});

test("under Simple Worldbuilding a ready scene uses our own actors", async () => {
  const table = await openTable({ package: "module", prepare: renameHost("worldbuilding"), firstRun: true });
  const gm = await table.join("Gamemaster");
  await click(welcome(gm), "Start the duel");
  await atTurn(gm, 1);
  expect(await gm.evaluate(() => game.actors.map(({ type }) => type))).toEqual([
    "staredown.character",
    "staredown.npc",
  ]);
});

test("starting a scene twice goes back to its staredown, and once that has ended sets it up afresh", async () => {
  const gm = await (await openTable({ firstRun: true })).join("Gamemaster");
  await welcome(gm).getByRole("button", { name: "Start the duel" }).dblclick();
  await atTurn(gm, 1);
  const [first] = await staredowns(gm);
  await startScene(gm, "Start the duel");
  expect(await staredowns(gm)).toMatchObject([{ id: first.id, combat: first.combat, phase: first.phase }]);

  await send(gm, { kind: "end", combat: first.combat, staredown: first.id });
  await gm.evaluate((uuid) => fromUuidSync(uuid).actor.toggleStatusEffect("dead"), first.participants[0].uuid);
  await gm.evaluate(async () => {
    const vera = game.actors.getName("Vera Calloway");
    await vera.update({ system: { attributes: { strength: { lost: 2 } }, stun: 1 } });
    await vera.toggleStatusEffect("unconscious");
  });
  await startScene(gm, "Start the duel");
  await atTurn(gm, 1);
  expect((await staredowns(gm)).filter(({ phase }) => phase.kind !== "ended")).toHaveLength(1);
  expect(await census(gm)).toEqual({ actors: 2, tokens: [2] });
  expect(await gm.evaluate("game.combats.size"), "the last attempt's encounter is gone").toBe(1);
  const harm = (actor) =>
    `(({ system, statuses }) => [system.vitals.lost.strength, system.stun, statuses.size])(${actor})`;
  expect(await gm.evaluate(harm(`game.scenes.active.tokens.getName("Vera Calloway").actor`))).toEqual([0, 0, 0]);
  expect(await gm.evaluate(harm(`game.actors.getName("Vera Calloway")`))).toEqual([2, 1, 1]);
});

function renameHost(id) {
  return (data) => {
    const edit = (file, changes) =>
      writeFileSync(
        join(data, file),
        JSON.stringify({ ...JSON.parse(readFileSync(join(data, file), "utf8")), ...changes }),
      );
    cpSync(join(data, "systems/foreign"), join(data, "systems", id), { recursive: true });
    edit(`systems/${id}/system.json`, { id });
    edit("worlds/test/world.json", { system: id });
  };
}
