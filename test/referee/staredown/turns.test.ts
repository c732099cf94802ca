import { describe, expect, test } from "vitest";
import { DEFAULT_TUNING } from "../../../src/rules/tuning";
import { OK, openTable, refusal } from "../table";
import {
  actions,
  awaitedIn,
  defenceOf,
  duel,
  FAILS,
  GOOD,
  lastReport,
  participant,
  quietTurn,
  standOff,
  SUCCEEDS,
  threats,
  threeWay,
} from "./scenes";

describe("opening", () => {
  test("Defence is Mental Strength, traits and the GM's modifier, and its owner sees the parts", async () => {
    const table = await standOff({ vera: { situation: -2 }, mags: {} }, { vera: { traits: ["cool", "cool"] } });
    expect(table.as("ana").knows("vera")).toMatchObject({
      defence: 13,
      ceiling: 13,
      parts: [
        ["mentalStrength", 10],
        ["cool", 5],
        ["situation", -2],
      ],
    });
    expect(lastReport(table)).toMatchObject({ kind: "opening", cast: [{ name: "vera" }, { name: "mags" }] });
  });

  test("a rolled modifier is one die less another", async () => {
    const table = await openTable({ figures: { vera: {}, mags: {} } });
    table.secretDice(2, 6);
    await table.gm.does({
      kind: "start",
      combat: null,
      entrants: [{ uuid: "vera", situation: "roll" }, { uuid: "mags" }],
    });
    expect(defenceOf(table, "vera")).toBe(6);
  });

  test.each([
    [
      "needsTwoSides",
      [
        { uuid: "vera", side: "Law" },
        { uuid: "mags", side: "Law" },
      ],
    ],
    ["twice", [{ uuid: "vera" }, { uuid: "vera" }]],
    ["unknownFigure", [{ uuid: "vera" }, { uuid: "nobody" }]],
    ["hiddenFigure", [{ uuid: "vera" }, { uuid: "lurker" }]],
    ["badHostage", [{ uuid: "vera", hostage: { uuid: "mags" } }, { uuid: "mags" }]],
    ["badHostage", [{ uuid: "vera" }, { uuid: "mags", hostage: { uuid: "vera" } }]],
  ])("a cast that cannot face off is refused as %s, and nothing is made", async (why, entrants) => {
    const table = await openTable({ figures: { vera: {}, mags: {}, lurker: { hidden: true } } });
    expect(await table.gm.send({ kind: "start", combat: null, entrants })).toEqual(refusal(why));
    expect(table.server.documents.combats.size).toBe(0);
  });

  test("nobody is in two staredowns, and only a GM sets one up", async () => {
    const table = await duel();
    const start = { kind: "start", combat: null, entrants: [{ uuid: "vera" }, { uuid: "jonah" }] };
    expect(await table.as("ana").send(start)).toEqual(refusal("gmOnly"));
    expect(await table.gm.send(start)).toEqual(refusal("inStaredown"));
  });

  test("a running staredown keeps the tuning that it began with", async () => {
    const table = await duel();
    await table.change(({ settings }) => (settings.tuning = { ...DEFAULT_TUNING, offensivePressure: 8 }));
    await actions(table, { vera: "offensive", mags: "tactical" }, SUCCEEDS, FAILS);
    expect(defenceOf(table, "mags")).toBe(4);
  });
});

describe("threats", () => {
  test("someone with one opponent threatens them unasked, and the outnumbered one chooses", async () => {
    const table = await standOff({ vera: {}, mags: { side: "Gang" }, lenny: { side: "Gang" } });
    expect(awaitedIn(table)).toEqual(["vera"]);
    await threats(table, { vera: "lenny" });
    expect(table.staredown().phase.threats).toMatchObject({
      p1: { target: "p3" },
      p2: { target: "p1" },
      p3: { target: "p1" },
    });
  });

  test("asking to choose lets someone turn on an ally, and disturbs nobody else's lock", async () => {
    const table = await standOff({ vera: { side: "Law" }, jonah: { side: "Law" }, mags: {} });
    const { phase } = table.at();
    await table.as("ana").does({ kind: "chooseThreats", ...table.at("vera"), on: true });
    expect(table.at().phase).toBe(phase);
    await threats(table, { mags: "vera", vera: "jonah" });
    expect(table.staredown().phase.threats.p1.target).toBe("p2");
  });

  test("in a duel, asking to choose takes the turn back to its threats", async () => {
    const table = await duel();
    await table.as("ana").does({ kind: "chooseThreats", ...table.at("vera"), on: true });
    expect(table.staredown().phase.kind).toBe("threats");
    expect(awaitedIn(table)).toEqual(["vera"]);
  });

  test("a threat names another participant, and runs only through a hostage whom one holds", async () => {
    const table = await threeWay();
    expect(await table.as("ana").threaten("vera", "vera")).toEqual(refusal("badTarget"));
    expect(await table.as("ana").threaten("vera", "mags", true)).toEqual(refusal("noHostage"));
    expect(await table.as("ana").act("vera", "offensive")).toEqual(refusal("late"));
  });

  test("a locked threat shows only as ready, even to a GM who declares for NPCs", async () => {
    const table = await threeWay();
    await threats(table, { vera: "mags", mags: "jonah" });
    expect(table.staredown().locked).toEqual({ p1: "own", p3: "own" });
    expect(table.as("ana").knows("vera").choice).toMatchObject({ target: "p3" });
    expect(table.as("ben").knows("vera")).toBeUndefined();
    expect(table.gm.knows("vera").choice).toBeNull();
    expect(table.gm.knows("mags").choice).toMatchObject({ target: "p2" });
  });
});

describe("actions", () => {
  test("a fall in Defence is known to the GM and the owner alone", async () => {
    const table = await duel();
    await actions(table, { vera: "offensive", mags: "tactical" }, GOOD, GOOD);
    expect(table.gm.knows("mags")).toMatchObject({ defence: 3, log: [{ manoeuvre: { cancelled: true, lost: 7 } }] });
    expect(table.as("ana").knows("vera").log).toMatchObject([{ manoeuvre: { dice: GOOD, degree: 2 } }]);
    expect(table.as("ana").knows("mags")).toBeUndefined();
    expect(table.as("cy").knows("mags")).toBeUndefined();
  });

  test("a choice can be changed until the reveal, which shows the last one with its spoken line", async () => {
    const table = await duel();
    await table.as("ana").act("vera", "yield", "All right.");
    await table.as("ana").act("vera", "tactical", "Your move.");
    await actions(table, { mags: "defensive" }, FAILS, FAILS);
    expect(lastReport(table).turn).toMatchObject({ actions: { p1: "tactical" }, lines: { p1: "Your move." } });
  });

  test("nobody attacks on the first turn or leaves under threat, unless the GM waives it", async () => {
    const table = await duel();
    const attack = {
      kind: "declare",
      ...table.at("vera"),
      choice: { kind: "action", action: "attack", line: "" },
      waive: true,
    };
    expect(await table.as("ana").act("vera", "attack")).toEqual(refusal("firstTurn"));
    expect(await table.as("ana").act("vera", "leave")).toEqual(refusal("threatened"));
    expect(await table.as("ana").send(attack)).toEqual(refusal("gmOnly"));
    expect(await table.gm.send(attack)).toEqual(OK);
  });

  test("nobody chooses for another's character", async () => {
    const table = await duel();
    expect(await table.as("cy").act("vera", "yield")).toEqual(refusal("notYours"));
    expect(await table.as("ana").act("mags", "yield")).toEqual(refusal("notYours"));
  });

  test("locks made at the same moment all count, and a click from the last turn is refused", async () => {
    const table = await threeWay();
    await threats(table, { vera: "mags", jonah: "mags", mags: "vera" });
    const leftOver = { kind: "declare", ...table.at("vera"), choice: { kind: "action", action: "yield", line: "" } };
    table.secretDice(...FAILS, ...FAILS, ...FAILS);
    for (const [user, who] of [
      ["ana", "vera"],
      ["ben", "jonah"],
      ["gm", "mags"],
    ]) {
      void table
        .as(user)
        .browser.tab.send({ ...leftOver, ...table.at(who), choice: { ...leftOver.choice, action: "tactical" } });
    }
    await table.wait();
    expect(table.staredown().turn).toBe(2);
    expect(await table.as("ana").send(leftOver)).toEqual(refusal("late"));
  });

  test("at Defence 0 someone surrenders and is marked so, until they enter another staredown", async () => {
    const table = await standOff({ vera: {}, mags: { situation: -6 } });
    await actions(table, { vera: "offensive", mags: "tactical" }, SUCCEEDS, FAILS);
    expect(lastReport(table)).toMatchObject({ ended: "oneSide", turn: { broken: ["p2"] } });
    expect(table.statuses("mags")).toEqual(["surrendered"]);
    await table.gm.start("vera", "mags");
    expect(table.statuses("mags")).toEqual([]);
  });

  test("both can break on the same turn", async () => {
    const table = await standOff({ vera: { situation: -7 }, mags: { situation: -7 } });
    await actions(table, { vera: "offensive", mags: "offensive" }, SUCCEEDS, SUCCEEDS);
    expect(lastReport(table).turn.broken).toEqual(["p1", "p2"]);
  });

  test("the unthreatened can leave, and the others go on without them", async () => {
    const table = await threeWay();
    await threats(table, { vera: "mags", jonah: "mags", mags: "vera" });
    await actions(table, { vera: "defensive", jonah: "leave", mags: "defensive" }, FAILS, FAILS);
    expect(participant(table, "jonah").out.how).toBe("left");
    expect(table.statuses("jonah")).toEqual([]);
    expect(awaitedIn(table)).toEqual(["vera", "mags"]);
  });

  test("yielding is a surrender, and frees the hostage for another to take", async () => {
    const table = await standOff({ vera: {}, jonah: {}, mags: { hostage: { uuid: "finch" } } });
    const seize = () => table.gm.send({ kind: "arrange", ...table.at("jonah"), hostage: { uuid: "finch" } });
    expect(await seize()).toEqual(refusal("badHostage"));
    await threats(table, { vera: "mags", jonah: "mags", mags: "vera" });
    await actions(table, { vera: "offensive", jonah: "offensive", mags: "yield" }, GOOD, GOOD);
    expect(table.statuses("mags")).toEqual(["surrendered"]);
    expect(await seize()).toEqual(OK);
  });
});

test("a staredown stores no more after 30 turns than after 20", async () => {
  const table = await duel();
  const sizeAfter = async (turns: number) => {
    for (let turn = 0; turn < turns; turn++) await quietTurn(table);
    return table.server.documents.combats.get(table.combat).text.replace(/"seen":\[.*?\]/, "").length;
  };
  const short = await sizeAfter(20);
  expect(await sizeAfter(10)).toBe(short);
});
