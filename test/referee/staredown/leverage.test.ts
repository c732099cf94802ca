import { describe, expect, test } from "vitest";
import { lineIdOf } from "../../../src/referee/model/staredown-talk";
import { OK, openTable, refusal } from "../table";
import { actions, duel, FAILS, lastReport, participant, quietTurn, standOff } from "./scenes";

const held = (table, uuid = "vera") => participant(table, uuid).leverage.map(({ source, name }) => name || source);
const give = (table, more = {}) => table.gm.send({ kind: "giveLeverage", ...table.at("vera"), ...more });
const buy = (table) => table.as("ana").send({ kind: "buyLeverage", ...table.at("vera") });
const play = (table, action = "offensive") =>
  table.as("ana").declare("vera", { kind: "action", action, line: "", leverage: true });
const points = (table, uuid = "vera") => table.character(uuid).storyPoints;

async function playATurn(table) {
  expect(await play(table)).toEqual(OK);
  await actions(table, { mags: "defensive" }, FAILS, FAILS, FAILS);
}

describe("leverage", () => {
  test("is brought by name, by number and by traits, up to the limit", async () => {
    const table = await standOff(
      { vera: { leverage: ["the ledger"] }, mags: { leverage: 1 } },
      { vera: { leverage: 2 } },
    );
    expect([held(table), held(table, "mags")]).toEqual([["the ledger", "brought"], ["brought"]]);
    const entrant = { uuid: "lenny", leverage: 3 };
    expect(await table.gm.send({ kind: "join", ...table.at(), entrant })).toEqual(refusal("leverageFull"));
  });

  test("comes once from a line that lands, on the GM's word alone, and everyone sees where from", async () => {
    const table = await duel();
    await table.as("ana").does({ kind: "say", ...table.at("vera"), line: "Well, do you?" });
    const line = table.staredown().moments[0].id;
    expect(await table.as("ana").send({ kind: "giveLeverage", ...table.at("vera") })).toEqual(refusal("gmOnly"));
    expect([await give(table, { line }), await give(table, { line })]).toEqual([OK, refusal("alreadyLanded")]);
    expect(table.staredown().moments.at(-1)).toMatchObject({ who: { uuid: "vera" }, leverage: { source: "line" } });

    await quietTurn(table);
    expect(await give(table, { line: lineIdOf(lastReport(table).turn, "p1") })).toEqual(OK);
    expect(await give(table)).toEqual(refusal("leverageFull"));
  });

  test("adds two dice to a manoeuvre, and is spent only when they are rolled", async () => {
    const table = await standOff({ vera: { leverage: ["the ledger", "a photo"] }, mags: {} });
    expect(await play(table, "yield")).toEqual(refusal("notAManoeuvre"));
    await play(table);
    expect(held(table)).toHaveLength(2);
    await actions(table, { vera: "defensive", mags: "defensive" }, FAILS, FAILS);
    expect(held(table)).toHaveLength(2);

    await playATurn(table);
    expect(table.as("ana").knows("vera").log[1].manoeuvre.dice).toHaveLength(4);
    expect(lastReport(table).turn.spent).toMatchObject({ p1: { name: "the ledger" } });
    expect(held(table)).toEqual(["a photo"]);

    await table.gm.does({ kind: "stepBack", ...table.at() });
    expect(held(table)).toEqual(["the ledger", "a photo"]);
  });

  test("cannot be played by someone who has none", async () => {
    expect(await play(await duel())).toEqual(refusal("noLeverage"));
  });

  test("costs a Story Point once in a staredown, and nothing when it is refused", async () => {
    const table = await standOff({ vera: { leverage: 2 }, mags: {} }, { vera: { storyPoints: 3 } });
    expect([await buy(table), points(table)]).toEqual([refusal("leverageFull"), 3]);
    await playATurn(table);
    expect([await buy(table), points(table)]).toEqual([OK, 2]);
    await playATurn(table);
    expect([await buy(table), points(table)]).toEqual([refusal("alreadyBought"), 2]);
    expect(await buy(await duel())).toEqual(refusal("notEnoughPoints"));
  });

  test("that a step back leaves no room for gives its Story Point back", async () => {
    const table = await standOff({ vera: { leverage: 2 }, mags: {} }, { vera: { storyPoints: 3 } });
    await playATurn(table);
    await buy(table);
    await table.gm.does({ kind: "stepBack", ...table.at() });
    expect([held(table), points(table)]).toEqual([["brought", "brought"], 3]);
    await playATurn(table);
    expect(await buy(table)).toEqual(OK);
  });

  test("is not had afresh by leaving and coming in again", async () => {
    const table = await standOff(
      { vera: { side: "law" }, jonah: { side: "law" }, mags: {} },
      { jonah: { leverage: 1 } },
    );
    await table.gm.threaten("mags", "vera");
    await actions(table, { vera: "defensive", jonah: "leave", mags: "defensive" }, FAILS, FAILS);
    await table.gm.does({ kind: "join", ...table.at(), entrant: { uuid: "jonah" } });
    expect(held(table, "jonah")).toEqual(["brought"]);
  });
});

describe("a friend's help", () => {
  const [PASSES, MISSES] = [
    [6, 6],
    [2, 3],
  ];
  function help(table, dice: number[] = [], { user = "ben", ...more } = {}) {
    table.publicDice(...dice);
    const { combat, staredown } = table.at();
    const attempt = { friend: "jonah", helps: "p1", how: "He drops a tray", using: ["presence", "convince"], ...more };
    return table.as(user).send({ kind: "help", combat, staredown, ...attempt });
  }

  test("is an ordinary test that wins leverage, and each friend tries once", async () => {
    const table = await duel();
    expect(await help(table, PASSES)).toEqual(OK);
    expect(table.card()).toMatchObject({ reason: "He drops a tray", combat: table.combat, parts: [{ kind: "test" }] });
    expect(held(table)).toEqual(["jonah"]);
    expect(await help(table)).toEqual(refusal("alreadyHelped"));
  });

  test("is an extra action for a friend who has already acted this round", async () => {
    const table = await duel();
    await table.change(({ combats }) => combats.get(table.combat).members.push("jonah"));
    await table.as("ben").does({ kind: "test", who: "jonah", using: ["presence", "convince"], visibility: "public" });
    await help(table, PASSES);
    expect(table.card().parts[0].sides[0].terms).toContainEqual(["extraAction", -2]);
  });

  test("follows its card through a Story Point, a correction and a void", async () => {
    const table = await duel({ jonah: { storyPoints: 5 } });
    await help(table, MISSES);
    expect(held(table)).toEqual([]);
    await table.as("ben").does({ kind: "spend", ...table.on(), who: "jonah", spend: "shift", points: 2 });
    expect(held(table)).toEqual(["jonah"]);
    await table.gm.does({ kind: "correct", ...table.on(), standing: { winner: 1, degree: 1 } });
    expect(held(table)).toEqual([]);
    await table.gm.does({ kind: "void", card: table.card().id });
    expect([points(table, "jonah"), table.staredown().moments]).toEqual([5, []]);
    expect(await help(table, PASSES)).toEqual(OK);
  });

  test("takes no Story Points once it could win nothing", async () => {
    const table = await duel({ jonah: { storyPoints: 5 } });
    await help(table, MISSES);
    const spend = () => table.as("ben").send({ kind: "spend", ...table.on(), who: "jonah", spend: "shift", points: 2 });
    await give(table);
    await give(table);
    expect(await spend()).toEqual(refusal("leverageFull"));
    await table.gm.does({ kind: "end", ...table.at() });
    expect([await spend(), points(table, "jonah")]).toEqual([refusal("ended"), 5]);
  });

  test("that has been played is not won again by correcting its card back and forth", async () => {
    const table = await duel();
    await help(table, PASSES);
    const card = table.card().id;
    await playATurn(table);
    for (const difficulty of [40, 12]) await table.gm.does({ kind: "correct", ...table.on(card), difficulty });
    expect(held(table)).toEqual([]);
  });

  test("comes from someone who is out, but not from someone who is in, down or another's", async () => {
    const table = await standOff({ vera: { side: "law" }, jonah: { side: "law" }, mags: {} });
    expect(await help(table)).toEqual(refusal("helperIsIn"));
    await table.gm.threaten("mags", "vera");
    await actions(table, { vera: "defensive", jonah: "yield", mags: "defensive" }, FAILS, FAILS);
    expect(await help(table, [], { user: "ana" })).toEqual(refusal("notYours"));
    expect(await help(table, [], { using: undefined })).toEqual(refusal("needsPair"));
    expect(await help(table, PASSES)).toEqual(OK);
    await table.gm.does({ kind: "harm", who: ["finch"], damage: "L" });
    expect(await help(table, [], { user: "gm", friend: "finch" })).toEqual(refusal("defeated"));
  });

  test("in another game system waits for the GM to say how it went, which can be said again", async () => {
    const table = await duel({ jonah: { foreign: true } });
    await help(table, [], { using: undefined });
    const [{ id, state }] = table.staredown().helps;
    const judge = (user: string, worked: boolean) =>
      table.as(user).send({ kind: "judgeHelp", ...table.at(), help: id, worked });
    expect([state, await judge("ben", true)]).toEqual(["trying", refusal("gmOnly")]);
    await judge("gm", true);
    await judge("gm", true);
    expect(held(table)).toEqual(["jonah"]);
    await judge("gm", false);
    expect(held(table)).toEqual([]);
  });
});

test.each([0, 1, 2, 3])(
  "a Story Point for leverage is not taken for one on the card that made the encounter, after %i changes of mind",
  async (changes) => {
    const figures = { vera: { owners: ["ana"], storyPoints: 5 }, mags: {}, lenny: { owners: ["ben"] } };
    const table = await openTable({ figures });
    const plan = { stance: "attack", extraDice: true };
    await table.gm.does({ kind: "engage", how: "melee", combat: null, who: ["vera"], targets: ["lenny"], plan });
    for (let change = 0; change < changes; change++) {
      await table.gm.does({ kind: "lock", ...table.on(), side: 0, plan });
    }
    table.publicDice(6, 6, 6, 6, 1, 1);
    await table.gm.does({ kind: "lock", ...table.on(), side: 1, plan: { stance: "defend" } });
    expect(table.card().id).toBe(table.combat);

    await table.gm.does({ kind: "start", combat: table.combat, entrants: [{ uuid: "vera" }, { uuid: "mags" }] });
    expect(await buy(table)).toEqual(OK);
    expect(points(table)).toBe(3);
  },
);
