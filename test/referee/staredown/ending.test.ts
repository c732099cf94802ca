import { describe, expect, test } from "vitest";
import { refusal } from "../table";
import { actions, duel, FAILS, GOOD, lastReport, quietTurn, standOff, SUCCEEDS, threats, threeWay } from "./scenes";

const HOSTAGE = { hostage: { uuid: "finch" } };
const outcomes = (table) =>
  lastReport(table).outcomes.map(({ name, fate, shot, hostage }) => [name, fate, shot, hostage?.fate].filter(Boolean));

describe("the closing card", () => {
  test("says that a surrender frees the hostage, and remembers who left earlier", async () => {
    const table = await standOff({ vera: {}, jonah: {}, mags: HOSTAGE });
    await threats(table, { vera: "mags", jonah: "mags", mags: "vera" });
    await actions(table, { vera: "defensive", jonah: "leave", mags: "defensive" }, FAILS, FAILS);
    expect(outcomes(table)).toEqual([]);
    await actions(table, { vera: "defensive", mags: "yield" }, FAILS);
    expect(outcomes(table)).toEqual([
      ["vera", "standing"],
      ["jonah", "left"],
      ["mags", "yielded", "free"],
    ]);
  });

  test.each([
    [1, ["vera", "standing", "fired"], ["mags", "hit", "tooSlow", "spared"]],
    [-1, ["vera", "standing", "fired"], ["mags", "hit", "fired", "hit"]],
  ])("says what a volley did to a hostage and their holder when Vera leads by %i", async (situation, ...expected) => {
    const table = await standOff({ vera: { situation }, mags: HOSTAGE });
    await quietTurn(table);
    await actions(table, { vera: "attack", mags: "offensive" });
    expect(outcomes(table)).toEqual(expected);
  });

  test("says that a hostage is still held after a truce", async () => {
    const table = await standOff({ vera: {}, mags: HOSTAGE });
    await table.gm.does({ kind: "end", ...table.at() });
    expect(outcomes(table)[1]).toEqual(["mags", "standing", "held"]);
  });
});

test("a staredown that outlasts three later ones can still be stepped back into when it ends", async () => {
  const table = await duel();
  for (let count = 0; count < 3; count++) {
    const entrants = [{ uuid: "lenny" }, { uuid: "finch" }];
    await table.gm.does({ kind: "start", combat: table.combat, entrants });
    await table.gm.does({ kind: "end", ...table.at() });
  }
  await actions(table, { vera: "defensive", mags: "yield" }, FAILS);
  await table.gm.does({ kind: "stepBack", ...table.at("vera") });
  expect(table.staredown("vera").phase.kind).toBe("actions");
});

describe("how it ran", () => {
  const show = (table) => table.gm.send({ kind: "showCourse", ...table.at() });

  test("is shown only once it is over, and once", async () => {
    const table = await duel();
    await actions(table, { vera: "offensive", mags: "offensive" }, GOOD, SUCCEEDS);
    expect(await show(table)).toEqual(refusal("stillRunning"));
    await actions(table, { vera: "offensive", mags: "tactical" }, GOOD, FAILS);
    await show(table);
    expect(lastReport(table)).toMatchObject({
      kind: "course",
      fromTurn: 1,
      defences: { p1: [10, 7, 7], p2: [10, 6, 0] },
    });
    expect(await show(table)).toEqual(refusal("alreadyShown"));
  });

  test("covers every turn of a long staredown, with gaps for those who came late or went early", async () => {
    const table = await threeWay();
    await threats(table, { vera: "mags", jonah: "mags", mags: "vera" });
    await actions(table, { vera: "offensive", jonah: "leave", mags: "defensive" }, SUCCEEDS, FAILS);
    for (let turn = 2; turn <= 12; turn++) await quietTurn(table);
    await table.gm.does({ kind: "join", ...table.at(), entrant: { uuid: "lenny", situation: 0 } });
    await quietTurn(table, { vera: "mags", mags: "vera", lenny: "vera" });
    await table.gm.does({ kind: "end", ...table.at() });
    await show(table);
    expect(lastReport(table).defences).toEqual({
      p1: Array(14).fill(10),
      p2: [10, 10, ...Array(12).fill(null)],
      p3: [10, ...Array(13).fill(7)],
      p4: [...Array(12).fill(null), 10, 10],
    });
  });
});
