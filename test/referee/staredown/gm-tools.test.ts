import { describe, expect, test } from "vitest";
import { memorySlot } from "../../../tools/simulation/server";
import { OK, refusal } from "../table";
import {
  actions,
  awaitedIn,
  defenceOf,
  duel,
  FAILS,
  GOOD,
  lastReport,
  participant,
  pointsLost,
  quietTurn,
  standOff,
  SUCCEEDS,
  threats,
  threeWay,
} from "./scenes";

const RING = { vera: "jonah", jonah: "mags", mags: "vera" };
const stepBack = (table) => table.gm.send({ kind: "stepBack", ...table.at() });

test.each([
  { kind: "arrange", side: "Mine" },
  { kind: "adjust", by: 5 },
  { kind: "remove" },
  { kind: "look" },
  { kind: "stepBack" },
  { kind: "proceed" },
  { kind: "resume", volley: true },
  { kind: "pace", pace: "free" },
  { kind: "join", entrant: { uuid: "jonah" } },
  { kind: "end" },
  { kind: "hunches", on: true },
  { kind: "showCourse" },
  { kind: "putBack" },
  { kind: "afresh", defences: {} },
])("$kind is for GMs only", async (command) => {
  const table = await duel();
  expect(await table.as("ana").send({ ...table.at("vera"), ...command })).toEqual(refusal("gmOnly"));
});

test("the GM acts for an absent player, and the turn's card says so", async () => {
  const table = await threeWay();
  await table.as("ben").leave();
  await threats(table, { vera: "mags", mags: "vera" });
  expect(awaitedIn(table)).toEqual(["jonah"]);
  await table.gm.threaten("jonah", "mags");
  await table.gm.act("jonah", "defensive");
  await actions(table, { vera: "defensive", mags: "defensive" }, FAILS, FAILS, FAILS);
  expect(lastReport(table).turn.actedFor).toEqual(["p2"]);
});

test("looking at locked choices tells the table, and lasts for that phase only", async () => {
  const table = await duel();
  await actions(table, { vera: "tactical" });
  await table.gm.does({ kind: "look", ...table.at() });
  expect([lastReport(table).notice, table.gm.knows("vera").choice.action]).toEqual(["looked", "tactical"]);
  await actions(table, { mags: "defensive", vera: "offensive" }, FAILS, FAILS);
  expect(table.gm.knows("vera").choice).toBeNull();
});

test("an adjustment moves Defence and its ceiling in secret, and can force a surrender", async () => {
  const table = await duel();
  await table.gm.does({ kind: "adjust", ...table.at("mags"), by: -3 });
  expect(table.gm.knows("mags")).toMatchObject({
    defence: 7,
    ceiling: 7,
    parts: [
      ["mentalStrength", 10],
      ["adjustment", -3],
    ],
  });
  expect(lastReport(table).kind).toBe("opening");
  await table.gm.does({ kind: "adjust", ...table.at("mags"), by: -7 });
  expect(lastReport(table)).toMatchObject({ notice: "surrendered", ended: "oneSide" });
});

test("putting everyone on one side ends it", async () => {
  const table = await duel();
  await table.gm.does({ kind: "arrange", ...table.at("mags"), side: participant(table, "vera").side });
  expect(lastReport(table)).toMatchObject({ notice: "ended", ended: "oneSide" });
});

test.each(["leave", "tactical"])("someone whose way out is barred after locking %s chooses again", async (action) => {
  const table = await threeWay();
  await threats(table, { vera: "mags", jonah: "mags", mags: "vera" });
  await actions(table, { jonah: action });
  await table.gm.does({ kind: "arrange", ...table.at("jonah"), mayLeave: false });
  expect(awaitedIn(table)).toContain("jonah");
  expect(await table.as("ben").act("jonah", "leave")).toEqual(refusal("noWayOut"));
});

test("ending a staredown shows the GM no locked choice, and nothing more can be done in it", async () => {
  const table = await duel();
  await actions(table, { vera: "yield" });
  await table.gm.does({ kind: "end", ...table.at() });
  expect(table.gm.knows("vera").choice).toBeNull();
  expect(await table.gm.act("mags", "offensive")).toEqual(refusal("ended"));
});

describe("removal", () => {
  test("while threats are secret everyone chooses again, so nobody learns who named the one who went", async () => {
    const table = await standOff({ vera: {}, jonah: {}, mags: {}, lenny: {} });
    await threats(table, { vera: "lenny", jonah: "mags" });
    await table.gm.does({ kind: "remove", ...table.at("lenny") });
    expect(awaitedIn(table)).toEqual(["vera", "jonah", "mags"]);
  });

  test("actions stay locked when the one removed was threatened by nobody", async () => {
    const table = await threeWay();
    await threats(table, { vera: "mags", jonah: "mags", mags: "vera" });
    await actions(table, { vera: "offensive", mags: "tactical" }, SUCCEEDS, FAILS);
    await table.gm.does({ kind: "remove", ...table.at("jonah") });
    expect([table.staredown().turn, defenceOf(table, "mags")]).toEqual([2, 4]);
  });

  test("when the GM takes out a deleted token and a deleted actor in mid-turn, those who threatened them choose again", async () => {
    const table = await standOff({ vera: {}, jonah: {}, mags: {}, lenny: {}, finch: {} });
    await threats(table, { vera: "lenny", jonah: "mags", mags: "finch", lenny: "vera", finch: "vera" });
    await table.change(({ tokens, actors }) => tokens.delete("lenny") && actors.delete("Actor.finch"));
    for (const who of ["p4", "p5"]) await table.gm.does({ kind: "remove", ...table.at(), who });
    expect(awaitedIn(table)).toEqual(["vera", "mags"]);
    await threats(table, { vera: "mags", mags: "vera" });
    expect(table.staredown().phase.threats.p2.target).toBe("p3");
  });

  test("someone who is hidden is not named when the GM removes them", async () => {
    const table = await threeWay();
    await table.change((documents) => documents.update("tokens", "mags", { hidden: true }));
    await table.gm.does({ kind: "remove", ...table.at("mags") });
    expect(lastReport(table)).toMatchObject({ notice: "removed", cast: [] });
    expect(awaitedIn(table)).toEqual(["vera", "jonah"]);
  });
});

describe("stepping back", () => {
  test("Defences return, choices are cleared, the table is told, and turn 1 bars Attack again", async () => {
    const table = await duel();
    expect(await stepBack(table)).toEqual(refusal("nothingToStepBack"));
    await actions(table, { vera: "offensive", mags: "offensive" }, GOOD, SUCCEEDS);
    await actions(table, { vera: "attack" });
    expect(await stepBack(table)).toEqual(OK);
    expect([defenceOf(table, "vera"), defenceOf(table, "mags")]).toEqual([10, 10]);
    expect([lastReport(table).notice, awaitedIn(table)]).toEqual(["steppedBack", ["vera", "mags"]]);
    expect(await table.as("ana").act("vera", "attack")).toEqual(refusal("firstTurn"));
  });

  test("it is refused while the volley's damage stands", async () => {
    const table = await standOff({ vera: { situation: 1 }, mags: {} });
    await quietTurn(table);
    await actions(table, { vera: "attack", mags: "offensive" });
    expect(await stepBack(table)).toEqual(refusal("damageStands"));
    await table.gm.does({ kind: "undo", ...table.on() });
    expect(await stepBack(table)).toEqual(OK);
    expect([table.card().parts[0].status, table.staredown().turn, pointsLost(table, "mags")]).toEqual(["void", 2, 0]);
  });

  test("points paid to escape the volley are refunded", async () => {
    const table = await standOff({ vera: {}, mags: { situation: 1 } }, { vera: { storyPoints: 4 } });
    await quietTurn(table);
    await actions(table, { vera: "attack", mags: "offensive" });
    await table.as("ana").does({ kind: "spend", ...table.on(), who: "vera", spend: "escape", points: 4 });
    await stepBack(table);
    expect(table.character("vera").storyPoints).toBe(4);
  });

  test("a surrender is taken back, and an adjustment made since then stands", async () => {
    const table = await threeWay({ mags: { traitModifier: -6 } });
    await threats(table, RING);
    await actions(table, { vera: "offensive", jonah: "offensive", mags: "defensive" }, SUCCEEDS, SUCCEEDS, FAILS);
    await table.gm.does({ kind: "adjust", ...table.at("jonah"), by: 2 });
    await stepBack(table);
    expect([defenceOf(table, "jonah"), defenceOf(table, "mags"), table.statuses("mags")]).toEqual([12, 4, []]);
  });

  test("a staredown that the GM ended is taken up again on the same turn", async () => {
    const table = await duel();
    await quietTurn(table);
    await table.gm.does({ kind: "end", ...table.at() });
    await stepBack(table);
    expect([table.staredown().turn, awaitedIn(table)]).toEqual([2, ["vera", "mags"]]);
  });

  test("it goes ten turns back and no further", async () => {
    const table = await duel();
    for (let turn = 0; turn < 11; turn++) await quietTurn(table);
    for (let turn = 0; turn < 10; turn++) expect(await stepBack(table)).toEqual(OK);
    expect(await stepBack(table)).toEqual(refusal("nothingToStepBack"));
  });
});

describe("without the key", () => {
  async function onAnotherComputer() {
    const table = await duel();
    await quietTurn(table);
    await table.gm.leave();
    await table.join("gm", { keys: memorySlot() });
    return table;
  }

  test("a locked staredown cannot be played, but can be ended", async () => {
    const table = await onAnotherComputer();
    expect(await table.as("ana").act("vera", "offensive")).toEqual(refusal("locked"));
    expect(await table.gm.send({ kind: "end", ...table.at() })).toEqual(OK);
  });

  test("the GM can enter every Defence afresh, once", async () => {
    const table = await onAnotherComputer();
    const afresh = (defences) => table.gm.send({ kind: "afresh", ...table.at(), defences });
    expect(await afresh({ p1: 0 })).toEqual(refusal("malformed"));
    expect(await afresh({ p1: 7, p2: 12 })).toEqual(OK);
    expect([table.as("ana").knows("vera").defence, table.staredown().turn]).toEqual([7, 2]);
    expect(await afresh({ p1: 9, p2: 9 })).toEqual(refusal("notLocked"));
  });
});
