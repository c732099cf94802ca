import { expect, test } from "vitest";
import { LIMITS } from "../../../src/referee/model/limits";
import { refusal } from "../table";
import { actions, FAILS, lastReport, standOff } from "./scenes";

const againstMags = (mags = {}, figures = {}) =>
  standOff({ vera: {}, mags: { temperament: "cautious", mayLeave: false, ...mags } }, figures);

async function playTurns(table, count: number) {
  const turns = [];
  while (turns.length < count) {
    await actions(table, { vera: "defensive" }, FAILS, FAILS);
    turns.push(lastReport(table).turn);
  }
  return turns;
}

test("an NPC who plays itself sometimes makes a remark that suits the moment, and never the same twice", async () => {
  const turns = await playTurns(await againstMags(), 24);
  const spoken = turns.filter(({ remarks }) => remarks.p2);
  for (const { remarks, actions } of spoken)
    expect(remarks.p2).toMatch(RegExp(`${actions.p2}|won|lost|fooled|repeated`));
  expect(turns.some(({ remarks }) => remarks.p2?.includes("repeated"))).toBe(true);
  expect(new Set(spoken.map(({ remarks }) => remarks.p2)).size).toBe(spoken.length);
  expect(spoken.length).toBeGreaterThan(4);
  expect(turns.some(({ remarks }) => !remarks.p2)).toBe(true);
});

test("the GM's lines come first, each once, and one for an attack waits for an attack", async () => {
  const table = await againstMags({ lines: ["Attack: Goodnight.", "Note: this is mine.", "", "Second."] });
  expect(table.server.documents.combats.get(table.combat).text).not.toContain("Second.");
  const turns = await playTurns(table, 3);
  expect(turns.map(({ lines }) => lines.p2)).toEqual(["Note: this is mine.", "Second.", undefined]);
});

test("a line that was heard is not said again after a step back, or after the GM adds another", async () => {
  const table = await againstMags({}, { mags: { lines: ["First."] } });
  expect((await playTurns(table, 1))[0].lines).toEqual({ p2: "First." });
  await table.gm.does({ kind: "stepBack", ...table.at() });
  await table.gm.does({ kind: "arrange", ...table.at("mags"), lines: ["First.", "Second."] });
  expect((await playTurns(table, 1))[0].lines).toEqual({ p2: "Second." });
});

test("an NPC whose choice the GM overrules says only what the GM typed", async () => {
  const table = await againstMags({ lines: ["Mine."] });
  await actions(table, { mags: "tactical", vera: "defensive" }, FAILS, FAILS);
  const { lines, remarks } = lastReport(table).turn;
  expect([lines, remarks]).toEqual([{}, {}]);
});

test("too many lines are refused", async () => {
  const table = await againstMags();
  const lines = Array(LIMITS.npcLines + 1).fill("Hm.");
  expect(await table.gm.send({ kind: "arrange", ...table.at("mags"), lines })).toEqual(refusal("tooLarge"));
});
