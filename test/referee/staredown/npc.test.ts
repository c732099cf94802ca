import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { upgrade } from "../../../src/referee/storage/migrations";
import { MANOEUVRES } from "../../../src/rules/staredown/actions";
import { TEMPERAMENTS } from "../../../src/rules/staredown/sight";
import { everyRemarkKey } from "../../../src/rules/staredown/stock-remarks";
import { ROOT } from "../../../tools/paths";
import { actions, FAILS, lastReport, participant, standOff } from "./scenes";

const againstMags = (mags = {}, figures = {}) =>
  standOff({ vera: { situation: 0 }, mags: { temperament: "cautious", situation: 0, ...mags } }, figures);

test("an NPC shows a tell before anyone has chosen, and the history keeps it beside what followed", async () => {
  const table = await againstMags();
  const { tell } = participant(table, "mags");
  const { action } = table.gm.knows("mags").choice;
  expect([tell, participant(table, "vera").tell]).toEqual([expect.toBeOneOf([...MANOEUVRES]), null]);
  await actions(table, { vera: "defensive" }, FAILS, FAILS);
  expect(lastReport(table).turn).toMatchObject({ tells: { p2: tell }, actions: { p2: action } });
});

test("an NPC that has to choose again keeps to its tell and its manoeuvre", async () => {
  const table = await againstMags();
  const stance = () => [participant(table, "mags").tell, table.gm.knows("mags").choice.action];
  const before = stance();
  for (let again = 0; again < 8; again++) {
    await table.gm.does({ kind: "arrange", ...table.at("mags"), mayLeave: again % 2 === 0 });
    expect(stance()).toEqual(before);
  }
});

test("only a GM knows whether an NPC baits, even if a player owns it", async () => {
  const table = await againstMags({}, { mags: { owners: ["ben"] } });
  expect(table.gm.knows("mags").baits).toEqual(expect.any(Boolean));
  expect(table.as("ben").knows("mags").baits).toBeNull();
});

test("a wolf growls, and says nothing", async () => {
  const table = await againstMags({}, { mags: { mind: "animal" } });
  await actions(table, { vera: "defensive" }, FAILS, FAILS);
  expect(lastReport(table).turn.remarks.p2).toMatch(/^animal\./);
});

test.each(TEMPERAMENTS)("two %s NPCs that differ only in Defence show the same tells", async (temperament) => {
  const tellsAt = async (situation: number) => {
    const table = await againstMags({ temperament, situation });
    const tells = [];
    while (tells.length < 6 && table.staredown().phase.kind === "actions") {
      tells.push(participant(table, "mags").tell);
      await actions(table, { vera: MANOEUVRES[tells.length % 3] }, FAILS, FAILS);
    }
    return tells;
  };
  const [weak, average, strong] = [await tellsAt(-9), await tellsAt(0), await tellsAt(30)];
  expect(average).toHaveLength(6);
  for (const tells of [weak, strong]) {
    expect(tells.length).toBeGreaterThan(1);
    expect(tells).toEqual(average.slice(0, tells.length));
  }
});

function savedStaredown(format: number) {
  const combats = JSON.parse(
    readFileSync(join(ROOT, `test/fixtures/saved-world-${format}/world/combats.json`), "utf8"),
  );
  const texts = combats
    .filter(({ flags }) => flags?.staredown)
    .flatMap(
      ({ flags: { staredown } }) => staredown.record ?? Object.values(staredown.records).map(({ text }) => text),
    );
  return texts.flatMap((text) => upgrade("encounter", text).data.body.staredowns).at(-1);
}

test.each([1, 2])("a staredown saved in format %i keeps its numbers, and nobody in it is rattled", (format) => {
  const old = { offensivePressure: 3, tacticalPressure: 2, tacticalRegain: 1, defensiveCounter: 2, rattledShare: 0 };
  expect(savedStaredown(format).tuning).toMatchObject(old);
});

test("a remark on a card of format 2 still has its words", () => {
  const turn = { lines: { p1: "bully.attack.1" }, remarks: { p2: "bully.attack.1" } };
  const { data } = upgrade("card", JSON.stringify({ format: 2, body: { parts: [], report: { turn } } }));
  expect(data.body.report.turn.lines).toEqual(turn.lines);
  expect(everyRemarkKey()).toContain(data.body.report.turn.remarks.p2);
});
