import { describe, expect, test } from "vitest";
import { OK, refusal } from "../table";
import { actions, duel, FAILS, GOOD, quietTurn, standOff, SUCCEEDS, threats, threeWay } from "./scenes";

const accountOf = (table) => table.as("ana").knows("vera").accounts.at(-1);

describe("the account of a turn", () => {
  test.each([
    ["tactical", SUCCEEDS, SUCCEEDS, { outcome: "beat", pressure: 3, rattles: true, lost: 0 }],
    ["defensive", SUCCEEDS, GOOD, { outcome: "beaten", pressure: 0, lost: 6, rattled: 3 }],
    ["defensive", GOOD, FAILS, { outcome: "slippedPast", pressure: 4, lost: 0 }],
    ["offensive", SUCCEEDS, GOOD, { outcome: "landed", pressure: 3, lost: 4 }],
    ["tactical", FAILS, SUCCEEDS, { outcome: "failed", pressure: 0, lost: 2 }],
  ])("tells Vera how her Offensive fared against %s", async (theirs, own, other, expected) => {
    const table = await duel();
    await actions(table, { vera: "offensive", mags: theirs }, own, other);
    expect(accountOf(table)).toMatchObject({ ...expected, against: theirs, pressedBy: [{ id: "p2", action: theirs }] });
  });

  test("gives the whole pressure, so it does not tell how little the other had left", async () => {
    const table = await standOff({ vera: {}, mags: { situation: -9 } });
    await actions(table, { vera: "offensive", mags: "tactical" }, GOOD, FAILS);
    expect(table.as("ana").knows("vera").pressure).toEqual({ p2: 4 });
  });

  test("counts no pressure on someone who yielded, nor from a Defensive that faces nobody", async () => {
    const table = await threeWay();
    await threats(table, { vera: "mags", jonah: "vera", mags: "jonah" });
    await actions(table, { vera: "offensive", jonah: "defensive", mags: "yield" }, GOOD, GOOD);
    expect(accountOf(table)).toMatchObject({ pressure: 0, against: null, pressedBy: [] });
  });

  test("pressure adds up beyond the turns that are remembered, and a step back takes its share off", async () => {
    const table = await standOff({ vera: {}, mags: { situation: 90 } });
    for (let turn = 0; turn < 12; turn++)
      await actions(table, { vera: "offensive", mags: "offensive" }, SUCCEEDS, FAILS);
    expect(table.as("ana").knows("vera").pressure).toEqual({ p2: 36 });
    await table.gm.does({ kind: "stepBack", ...table.at() });
    expect(table.as("ana").knows("vera").pressure).toEqual({ p2: 33 });
    expect(table.staredown().history.slice(-2)).toMatchObject(
      [10, 11].map((turn) => ({ turn, actions: { p2: "offensive" } })),
    );
  });
});

describe("hunches", () => {
  const withHunches = (entrants = { vera: { situation: 2 }, mags: {} }) => standOff(entrants, {}, { hunches: true });
  const hunch = (table, user = "ana", who = "vera", about = "mags") =>
    table.as(user).send({ kind: "hunch", ...table.at(who), about: table.idOf(about) });

  test("are off unless the world or the GM switches them on", async () => {
    const table = await duel();
    await quietTurn(table);
    expect(await hunch(table)).toEqual(refusal("noHunches"));
    await table.gm.does({ kind: "hunches", ...table.at(), on: true });
    expect(await hunch(table)).toEqual(OK);
  });

  test("the GM's switch for one staredown beats the world's default", async () => {
    const table = await withHunches();
    const entrants = [{ uuid: "jonah" }, { uuid: "lenny" }];
    await table.gm.does({ kind: "start", combat: null, entrants, hunches: false });
    expect([table.staredown("vera").hunches, table.staredown("jonah").hunches]).toEqual([true, false]);
  });

  test.each([
    [1, "close"],
    [2, "behind"],
    [3, "ahead"],
  ])("on a %i someone who leads by 2 feels %s, and only a GM sees the die", async (die, answer) => {
    const table = await withHunches();
    await quietTurn(table);
    table.secretDice(die);
    await hunch(table);
    expect(table.as("ana").knows("vera").hunch).toEqual({ about: "p2", answer, turn: 2, die: null });
    expect(table.gm.knows("vera").hunch.die).toBe(die);
  });

  test("one comes from the second turn on, costs no action, and is not returned by stepping back", async () => {
    const table = await withHunches();
    expect(await hunch(table)).toEqual(refusal("hunchTooSoon"));
    await quietTurn(table);
    await actions(table, { vera: "tactical" });
    expect(await hunch(table, "ben")).toEqual(refusal("notYours"));
    expect(await hunch(table, "ana", "vera", "vera")).toEqual(refusal("badHunch"));
    expect(await hunch(table)).toEqual(OK);
    expect(table.as("ana").knows("vera").choice.action).toBe("tactical");
    await table.gm.does({ kind: "stepBack", ...table.at() });
    await quietTurn(table);
    expect(await hunch(table)).toEqual(refusal("hunchTaken"));
  });

  test("none is taken while threats are being chosen, or by an NPC who plays itself", async () => {
    const table = await withHunches({ vera: {}, jonah: {}, mags: {} });
    await quietTurn(table, { vera: "mags", jonah: "mags", mags: "vera" });
    expect(await hunch(table)).toEqual(refusal("hunchNotNow"));
    await threats(table, { vera: "mags", jonah: "mags", mags: "vera" });
    await table.gm.does({ kind: "arrange", ...table.at("mags"), temperament: "cautious" });
    expect(await hunch(table, "gm", "mags", "vera")).toEqual(refusal("playsItself"));
  });
});
