import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { refuseLateEntry, registerEntries } from "../../src/foundry/api/entries";
import { entries } from "../../src/foundry/start/wake";
import { askForEntries } from "../../src/foundry/start/entries";
import { temperamentChoices } from "../../src/foundry/base/temperaments";
import { presets } from "../../src/foundry/profile/presets";
import { workOut } from "../../src/foundry/profile/work-out";
import { temperamentCalled, temperaments } from "../../src/referee/model/temperaments";
import { stringsOf } from "../../tools/build/languages";
import { Localization } from "../../tools/practice/client/i18n";
import { actions, awaitedIn, FAILS, lastReport, participant, standOff } from "../referee/staredown/scenes";
import { refusal } from "../referee/table";
import { item, reading } from "./host/presets/reading";

vi.mock("../../src/foundry/start/wake", () => ({ entries: [], ifWoken: (work) => work({ refuseLateEntry }) }));

const i18n = Object.assign(new Localization(), { translations: stringsOf("en") });
vi.spyOn(console, "warn").mockImplementation(() => {});

/** Starts up with these scripts loaded, and gives what the GM is told. */
function startUp(...scripts: (() => void)[]) {
  const [listeners, told] = [[], []];
  Object.assign(globalThis, {
    game: { i18n, ready: true, user: { isGM: true } },
    ui: { notifications: { warn: (text) => told.push(text) } },
    foundry: { utils: { escapeHTML: String } },
    Hooks: {
      on: (hook, listener) => listeners.push({ hook, listener }),
      callAll: (called, given) => listeners.forEach(({ hook, listener }) => hook === called && listener(given)),
    },
  });
  for (const script of scripts) script();
  askForEntries();
  registerEntries(entries.splice(0));
  return told;
}

const listening = (listener) => () => Hooks.on("staredown.register", listener);

const manual = readFileSync("docs/api.md", "utf8").split("## Adding your own")[1];
const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => new Function(code));
const toldOfExamples = startUp(...examples);

test("the manual's preset reads an actor of its system", () => {
  expect([examples.length, toldOfExamples]).toEqual([2, []]);
  const system = { grit: 1, rank: 3, aim: 2, skills: ["menace"], health: { value: 5, max: 8 } };
  const marshal = reading("tin-star", { type: "person", system, items: [item("gun", "Iron", { dice: "2d6" })] });
  expect(marshal).toMatchObject({ mentalStrength: 13, leverage: 1, mind: "person", hitPoints: "health", lacks: [] });
  expect(marshal).toMatchObject({ weapon: "Iron", damage: "2d6+2", ranged: "yes" });
  expect(reading("tin-star", { type: "critter", system }).mind).toBe("animal");
});

test("the manual's temperament plays itself in its own words, and no player's browser is told which it is", async () => {
  const table = await standOff({ vera: {}, mags: { temperament: "zealot" } });
  const { tells, remarks } = temperamentCalled("zealot");
  const { tell, tellLine } = participant(table, "mags");
  expect(tells[tell]).toEqual([tellLine]);

  const said = [];
  for (let turn = 0; turn < 12; turn++) {
    await actions(table, { vera: "defensive" }, FAILS, FAILS);
    const past = lastReport(table).turn;
    expect(tells[past.tells.p2]).toEqual([past.tellLines.p2]);
    if (past.lines.p2) said.push([past.lines.p2, remarks[past.actions.p2][0]]);
  }
  expect(said.length).toBeGreaterThan(1);
  expect(new Set(said.map(([line]) => line)).size).toBe(said.length);
  for (const [line, written] of said) expect(line).toBe(written.replace("{target}", participant(table, "vera").name));

  expect(table.gm.knows("mags").temperament).toBe("zealot");
  const seen = [table.server.documents.combats.get(table.combat).text, table.cards(), table.as("ana").knows("vera")];
  expect(JSON.stringify(seen)).not.toMatch(/zealot/i);
});

test("a tell that the GM shows after taking over is not in the temperament's words", async () => {
  const table = await standOff({ vera: {}, mags: { temperament: "zealot" } });
  await table.gm.does({ kind: "arrange", ...table.at("mags"), temperament: null });
  await actions(table, { vera: "defensive", mags: "defensive" }, FAILS, FAILS);
  await table.gm.does({ kind: "tell", ...table.at("mags"), manoeuvre: "tactical" });
  expect(participant(table, "mags").tellLine).toBeUndefined();
});

test("an NPC whose temperament is missing keeps its name and falls to the GM, until it is back", async () => {
  const table = await standOff({ vera: {}, mags: {} }, { mags: { temperament: "x".repeat(32) } });
  expect([awaitedIn(table), table.gm.knows("mags").temperament]).toEqual([["vera", "mags"], "x".repeat(32)]);
  await actions(table, { vera: "defensive", mags: "defensive" }, FAILS, FAILS);

  startUp(listening((register) => register.temperament({ id: "x".repeat(32), label: "Stoic", like: "professional" })));
  await actions(table, { vera: "defensive" }, FAILS, FAILS);
  expect(table.staredown().turn).toBe(3);
});

test("a list offers a missing temperament only to whoever has it, and a command cannot hand one out", async () => {
  expect(temperamentChoices("ghost")).toMatchObject({ bully: "Bully", ghost: "ghost (missing: the GM chooses)" });
  expect(temperamentChoices("zealot")).not.toHaveProperty("ghost");
  const table = await standOff({ vera: {}, mags: {} });
  const arrange = { kind: "arrange", ...table.at("mags"), temperament: "buly" };
  expect(await table.gm.send(arrange)).toEqual(refusal("unknownTemperament"));
});

test("a profile names an added temperament, and with a missing one the GM plays", () => {
  startUp(listening((register) => register.temperament({ id: "old-hand", label: "Old hand", like: "bully" })));
  const read = (temperament) => workOut({ type: "npc", system: {}, items: [] }, { temperament }, {});
  expect(["Old-Hand ", "zealot", "ghost"].map((id) => read(id).values.temperament)).toEqual([
    "old-hand",
    "zealot",
    "none",
  ]);
  expect(read("ghost").problems.temperament).toMatchObject({ kind: "word", text: "ghost" });
});

const stoic = { id: "stoic", label: "Stoic", like: "bully" };
const someGame = { system: "some-game", label: "Some game" };

test.each([
  ["temperament", null, "It is not an object."],
  ["temperament", { ...stoic, id: "bully" }, "Another already has the id “bully”."],
  ["temperament", { ...stoic, id: "none" }, "Its id cannot be used."],
  ["temperament", { ...stoic, id: "y".repeat(33) }, "Expected <=32"],
  ["temperament", { ...stoic, id: "Stoic one" }, "Use small letters"],
  ["temperament", { ...stoic, like: "saint" }, "like “saint”"],
  ["temperament", { ...stoic, like: undefined }, "It lacks habits.mix."],
  ["temperament", { ...stoic, habits: { baits: 101 } }, "Its habits.baits cannot be used."],
  ["temperament", { ...stoic, habits: { mix: { offensive: 1, tactical: 1, defensive: 1 } } }, "add up to 100"],
  ["temperament", { ...stoic, remarks: { winning: ["Ha."] } }, "no such field as remarks.winning"],
  ["temperament", { ...stoic, tells: { tactical: ["z".repeat(141)] } }, "Its tells.tactical.0 cannot be used."],
  ["preset", { label: "Some game" }, "It lacks system."],
  ["preset", { ...someGame, rows: { nerve: "10" } }, "no such field as rows.nerve"],
  ["preset", { ...someGame, rows: { mentalStrength: "10 +" } }, "In rows.mentalStrength, “10 +” is not a formula."],
  ["preset", { ...someGame, rows: { mentalStrength: "flor(@will)" } }, "“flor(@will)” is not a formula."],
  ["preset", { ...someGame, rows: { mind: "robot" } }, "“robot” is not the name of an earlier step."],
  ["preset", { ...someGame, rows: { mind: [{ when: "1", is: "'animal'" }] } }, "the last has none"],
  ["preset", { ...someGame, steps: { loop: "loop + 1" } }, "In steps.loop, “loop” is not the name of an earlier step."],
  ["preset", { ...someGame, weapons: [{ when: "has(@item.type, gun)", damage: [] }] }, "In weapons.0, “gun”"],
])("a bad %s is refused with its cause: %#", (kind, entry, cause) => {
  const before = [temperaments(), [...presets().keys()]];
  const told = startUp(listening((register) => register[kind](entry)));
  expect(told).toEqual([expect.stringContaining(cause)]);
  expect([temperaments(), [...presets().keys()]]).toEqual(before);
});

test("a bad entry does not stop the next, and none comes in once the hook has ended", () => {
  const kept = [];
  const told = startUp(listening((register) => kept.push(register, register.preset({}), register.preset(someGame))));
  expect([told.length, presets().has(someGame.system)]).toEqual([1, true]);
  kept[0].temperament(stoic);
  expect([entries, temperamentCalled("stoic")]).toEqual([[], undefined]);
  expect(told[1]).toMatch(/“stoic”.*came after the hook/);
});
