import { describe, expect, test } from "vitest";
import { outcomeOf } from "../../../src/rules/exchange/outcome";
import { DEFAULT_TUNING } from "../../../src/rules/tuning";
import { OK, refusal } from "../table";
import { escape, faces, fight, healAll, lost, part, pool } from "./scenes";

const PARTY = ["vera", "jonah"];
const undo = (table, card?: string, index = 0) => table.gm.send({ kind: "undo", ...table.on(card, index) });

describe("a called roll", () => {
  const call = (table, more = {}) =>
    table.gm.does({ kind: "call", who: PARTY, using: ["awareness", "resolve"], difficulty: 15, ...more });
  const answer = (table, user, index, more = {}) =>
    table.as(user).send({ kind: "answerCall", ...table.on(undefined, index), ...more });
  const winners = (table) =>
    table.card().parts.map((one) => (one.status === "open" ? "open" : outcomeOf(one, DEFAULT_TUNING).winner));

  test("is one card on which each rolls for themselves, once, and the GM for the absent", async () => {
    const table = await fight({ vera: { storyPoints: 3 } });
    await call(table, { who: [...PARTY, "vera"] });
    table.publicDice(1, 1, 2, 2, ...faces(9));
    const early = table.on();
    expect(await answer(table, "ben", 0)).toEqual(refusal("notYours"));
    expect([await answer(table, "ana", 0, { extraDice: true }), winners(table)]).toEqual([OK, [1, "open"]]);
    expect(await table.as("ana").send({ kind: "answerCall", ...early })).toEqual(refusal("late"));
    await table.gm.does({ kind: "rollForRest", card: table.card().id });
    await table.as("ana").does({ kind: "spend", ...table.on(), who: "vera", spend: "shift", points: 1 });
    expect([winners(table), pool(table, "vera"), table.card().parts[1].sides[0].byGm]).toEqual([[0, 0], 1, true]);
    expect([table.cards().length, table.server.documents.combats.size]).toEqual([1, 0]);
  });

  test("keeps a hidden Difficulty to the GMs, through a correction for all, until it is shown", async () => {
    const table = await fight();
    await call(table, { difficulty: 137, hidden: true });
    table.publicDice(...faces(7, 9));
    await table.gm.does({ kind: "rollForRest", card: table.card().id });
    expect([table.gm.cardView().sides[0].difficulty, table.as("ana").cardView().sides[0].difficulty]).toEqual([
      137,
      undefined,
    ]);
    expect(JSON.stringify(table.card().parts)).not.toContain(",137");
    await table.gm.does({ kind: "correct", ...table.on(), difficulty: 14 });
    expect([winners(table), part(table).sides[0].difficulty]).toEqual([[1, 0], []]);
    await table.gm.does({ kind: "showDifficulty", card: table.card().id });
    expect([part(table).sides[0].difficulty, table.card().seal]).toEqual([[["difficulty", 14]], null]);
  });

  test("passes over someone who has been deleted", async () => {
    const table = await fight();
    await call(table);
    await table.change(({ actors }) => actors.delete("Actor.vera"));
    await table.gm.does({ kind: "rollForRest", card: table.card().id });
    expect(table.card().parts.map(({ status }) => status)).toEqual(["open", "rolled"]);
  });
});

describe("harm from outside a fight", () => {
  const harm = (table, more) => table.gm.send({ kind: "harm", who: PARTY, reason: "A fall", ...more });

  test.each(["1000", "1 000", "2/5/1000", "1d6+1000"])("of %s is past the limit", async (damage) => {
    const table = await fight();
    expect([(await harm(table, { damage })).ok, table.cards()]).toEqual([false, []]);
    expect((await harm(table, { damage: "999" })).ok).toBe(true);
  });

  test("lands on each, can be escaped and undone, and starts no encounter", async () => {
    const table = await fight({ vera: { storyPoints: 1 }, jonah: { armour: 2 } });
    await harm(table, { damage: "4" });
    expect([lost(table, "vera"), lost(table, "jonah")]).toEqual([0, 4]);
    await escape(table, "vera", 1);
    await undo(table, undefined, 1);
    expect([lost(table, "vera"), lost(table, "jonah"), table.server.documents.combats.size]).toEqual([2, 0, 0]);
  });

  test("rolls dice for each, with the steps and the armour that the GM says", async () => {
    const table = await fight({ jonah: { armour: 2 } });
    table.publicDice(2, 4);
    await harm(table, { damage: "d6", steps: 3, armour: true });
    expect([lost(table, "vera"), lost(table, "jonah")]).toEqual([3, 4]);
    await table.gm.does({ kind: "correct", ...table.on(), standing: null });
    expect(lost(table, "vera")).toBe(3);
  });

  test.each(["", "lots", "Str+2"])("refuses the damage %j", async (damage) => {
    const table = await fight();
    expect([await harm(table, { damage }), table.cards()]).toEqual([refusal("badDamage"), []]);
  });
});

describe("healing", () => {
  async function hurtThenHealed(points, damage = "6", wakes = false) {
    const table = await fight();
    await table.gm.does({ kind: "harm", who: ["vera"], damage });
    const fall = table.card().id;
    await table.gm.does({ kind: "heal", who: ["vera"], points, wakes });
    return { table, fall };
  }

  test("gives back no more than was lost, and its undo lets the hit be undone whole", async () => {
    const { table, fall } = await hurtThenHealed(50);
    expect(lost(table, "vera")).toBe(0);
    await undo(table);
    expect(lost(table, "vera")).toBe(6);
    await undo(table, fall);
    expect(lost(table, "vera")).toBe(0);
  });

  test.each([
    [8, 2],
    [3, 0],
  ])("is taken back though the hit has since been corrected to %i", async (harm, unhealed) => {
    const { table, fall } = await hurtThenHealed(6);
    await table.gm.does({ kind: "correct", ...table.on(fall), harm });
    expect(lost(table, "vera")).toBe(unhealed);
    await undo(table);
    expect(lost(table, "vera")).toBe(harm);
    await undo(table, fall);
    expect(lost(table, "vera")).toBe(0);
    await table.gm.does({ kind: "close", ...table.on(fall) });
    expect(lost(table, "vera")).toBe(harm);
  });

  test.each([
    ["6", 4, 6, []],
    ["S", 0, 0, ["stunned"]],
  ])("counts for nothing once it and the hit of %s are both undone", async (damage, points, whole, statuses) => {
    const { table, fall } = await hurtThenHealed(points, damage, true);
    await undo(table, fall);
    await undo(table);
    expect([lost(table, "vera"), table.card(fall).parts[0].healed]).toEqual([0, undefined]);
    await table.gm.does({ kind: "close", ...table.on(fall) });
    expect([lost(table, "vera"), table.statuses("vera")]).toEqual([whole, statuses]);
  });

  test("ends a Stun if the GM says so", async () => {
    const { table } = await hurtThenHealed(0, "S", true);
    expect(table.statuses("vera")).toEqual([]);
    await undo(table);
    expect(table.statuses("vera")).toEqual(["stunned"]);
  });

  test.each([
    ["the hit has been undone", ({ table, fall }) => undo(table, fall)],
    ["the rest has healed", ({ table }) => healAll(table, "vera")],
  ])("wounds nobody when it is undone after %s", async (_, meanwhile) => {
    const scene = await hurtThenHealed(2);
    await meanwhile(scene);
    expect([await undo(scene.table), lost(scene.table, "vera")]).toEqual([OK, 0]);
  });
});

test.each([
  { kind: "call", who: PARTY, using: ["awareness", "resolve"] },
  { kind: "harm", who: ["mags"], damage: "9" },
  { kind: "heal", who: ["vera"], points: 9 },
])("only a GM may $kind", async (command) => {
  const table = await fight();
  expect(await table.as("ana").send(command)).toEqual(refusal("gmOnly"));
});
