import { describe, expect, test } from "vitest";
import { threatsOf } from "../../../src/referee/model/staredown";
import { OK, refusal } from "../table";
import { byHand, deleteToken, knockOut, offTracker, question, wound } from "./deeds";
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
  threats,
  threeWay,
} from "./scenes";

const ON_MAGS = { vera: "mags", jonah: "mags", mags: "vera" };
const stepBack = (table) => table.gm.send({ kind: "stepBack", ...table.at() });
/** The GM is asked about what was done, and says that they are out. */
async function confirmed(table, deed, uuid = "vera") {
  const at = table.at(uuid);
  await byHand(table, deed, uuid);
  expect(question(table, at.who)).toBeDefined();
  await table.gm.does({ kind: "remove", ...at });
}
const standing = (table, uuid) => {
  const { defence, ceiling, parts } = table.gm.knows(uuid);
  return { defence, ceiling, parts, ...participant(table, uuid) };
};

describe("a GM's slip", () => {
  async function secondTurn() {
    const table = await standOff({ vera: { situation: 10, side: "Law", hostage: { uuid: "finch" } }, mags: {} });
    await actions(table, { vera: "tactical", mags: "offensive" }, FAILS, GOOD);
    return { table, before: standing(table, "vera"), revealed: threatsOf(table.staredown()) };
  }

  test("hiding a token for a second changes nothing", async () => {
    const { table, before } = await secondTurn();
    const { phase } = table.staredown();
    for (const hidden of [true, false]) await table.change((all) => all.update("tokens", "vera", { hidden }));
    expect([standing(table, "vera"), table.staredown().phase]).toEqual([before, phase]);
  });

  const SLIPS = [
    ["Remove", (table) => table.gm.does({ kind: "remove", ...table.at("vera") })],
    ["−22 for −2", (table) => table.gm.does({ kind: "adjust", ...table.at("vera"), by: -22 })],
    ["the tracker's Remove", (table) => confirmed(table, offTracker)],
    ["Unconscious", (table) => confirmed(table, knockOut)],
  ];
  const REMEDIES = {
    "Step back": stepBack,
    "Put back": (table) => table.gm.send({ kind: "putBack", ...table.at("vera") }),
    "adding her": (table) => table.gm.send({ kind: "join", ...table.at(), entrant: { uuid: "vera", hostage: null } }),
  };

  test.each(SLIPS.flatMap(([slip, make]) => Object.keys(REMEDIES).map((remedy) => [slip, remedy, make])))(
    "%s ends the duel, and %s makes it all as it was",
    async (_, remedy, slip) => {
      const { table, before, revealed } = await secondTurn();
      await slip(table);
      expect(table.staredown().phase.kind).toBe("ended");
      expect(await REMEDIES[remedy](table)).toEqual(OK);
      expect(standing(table, "vera")).toEqual({ ...before, excused: expect.any(Array) });
      expect([question(table), table.staredown().turn, threatsOf(table.staredown())]).toEqual([undefined, 2, revealed]);
      expect(table.statuses("vera")).not.toContain("surrendered");
      expect(await table.as("ana").act("vera", "attack")).toEqual(OK);
    },
  );

  test("among three, Step back first returns the one removed, with the threats that were revealed", async () => {
    const table = await threeWay();
    await quietTurn(table, ON_MAGS);
    await threats(table, ON_MAGS);
    const revealed = threatsOf(table.staredown());
    await table.gm.does({ kind: "remove", ...table.at("mags") });
    await stepBack(table);
    expect([table.staredown().turn, threatsOf(table.staredown()), lastReport(table).notice]).toEqual([
      2,
      revealed,
      "putBack",
    ]);
    await stepBack(table);
    expect(table.staredown().turn).toBe(1);
  });

  test("someone put back turns later chooses a threat, while the revealed ones stand", async () => {
    const table = await threeWay();
    await table.gm.does({ kind: "remove", ...table.at("jonah") });
    await quietTurn(table);
    await table.gm.does({ kind: "putBack", ...table.at("jonah") });
    expect(awaitedIn(table)).toEqual(["jonah"]);
    expect(await table.as("ana").threaten("vera", "jonah")).toEqual(refusal("notAwaited"));
  });

  test("adding her again with another modifier replaces the old one, and keeps what she has lost", async () => {
    const { table } = await secondTurn();
    await table.gm.does({ kind: "remove", ...table.at("vera") });
    const join = (entrant) => table.gm.send({ kind: "join", ...table.at(), entrant: { uuid: "vera", ...entrant } });
    expect(await join({ side: participant(table, "mags").side })).toEqual(refusal("needsTwoSides"));
    expect(await join({ situation: 7 })).toEqual(OK);
    expect(table.gm.knows("vera")).toMatchObject({ defence: 7, ceiling: 17 });
  });

  test("someone who walked away is not put back", async () => {
    const table = await threeWay();
    await threats(table, ON_MAGS);
    await actions(table, { vera: "defensive", jonah: "leave", mags: "defensive" }, FAILS, FAILS);
    expect(await table.gm.send({ kind: "putBack", ...table.at("jonah") })).toEqual(refusal("cannotPutBack"));
  });

  test("someone whose wounds put them out of the fight is put back only once they are healed", async () => {
    const table = await threeWay();
    await confirmed(table, wound({ strength: 3, coordination: 3, resolve: 3 }), "jonah");
    expect(await table.gm.send({ kind: "putBack", ...table.at("jonah") })).toEqual(refusal("defeated"));
    await byHand(table, wound({}), "jonah");
    expect(await table.gm.send({ kind: "putBack", ...table.at("jonah") })).toEqual(OK);
  });

  test("putting both on one side is taken back by stepping back", async () => {
    const { table } = await secondTurn();
    const { side } = participant(table, "mags");
    await table.gm.does({ kind: "arrange", ...table.at("mags"), side: " LAW" });
    expect([table.staredown().phase.kind, await stepBack(table)]).toEqual(["ended", OK]);
    expect([participant(table, "mags").side, table.staredown().turn]).toEqual([side, 2]);
  });

  test("a deleted token's person is put back under a new token", async () => {
    const { table, before } = await secondTurn();
    await confirmed(table, deleteToken);
    await table.add("veraAgain", { actor: "Actor.vera" });
    expect(await stepBack(table)).toEqual(OK);
    expect(standing(table, "veraAgain")).toEqual({ ...before, uuid: "veraAgain" });
  });
});

describe("who is in it", () => {
  test("a deleted hostage is let go on the GM's word, and the threat falls on the one that it named", async () => {
    const table = await standOff({ vera: {}, mags: { hostage: { uuid: "finch" } } });
    await table.change(({ actors }) => actors.delete("Actor.finch"));
    expect(question(table, "p2")).toBe("hostage");
    await table.gm.does({ kind: "arrange", ...table.at("mags"), hostage: null });
    expect([participant(table, "mags").hostage, threatsOf(table.staredown()).p2]).toEqual([
      null,
      { target: "p1", hostage: null },
    ]);
  });

  test("a hostage stays held under another of their tokens, or under their actor when the last is deleted", async () => {
    const table = await standOff({ jonah: {}, mags: { hostage: { uuid: "vera" } } });
    await table.add("double", { actor: "Actor.vera" });
    await byHand(table, deleteToken, "vera");
    expect(participant(table, "mags").hostage.uuid).toBe("double");
    await table.add("vera", { actor: "Actor.vera" });
    await byHand(table, deleteToken, "double");
    await byHand(table, deleteToken);
    expect([participant(table, "mags").hostage.uuid, threatsOf(table.staredown()).p2.hostage]).toEqual([
      "Actor.vera",
      "vera",
    ]);
  });

  test("someone who joined on turn 3 is not in after stepping back to turn 2", async () => {
    const table = await duel();
    await quietTurn(table);
    await quietTurn(table);
    await table.gm.does({ kind: "join", ...table.at(), entrant: { uuid: "jonah", situation: 0 } });
    await quietTurn(table, ON_MAGS);
    await stepBack(table);
    expect(awaitedIn(table)).toEqual(["vera", "mags", "jonah"]);
    await stepBack(table);
    expect([table.staredown().turn, awaitedIn(table)]).toEqual([2, ["vera", "mags"]]);
    await stepBack(table);
    expect([table.staredown().turn, awaitedIn(table)]).toEqual([1, ["vera", "mags"]]);
  });

  test("a joiner's Defence follows the staredown's tuning", async () => {
    const table = await duel();
    await byHand(table, wound({ strength: 2 }), "jonah");
    await table.change(
      ({ settings }) => (settings.tuning = { ...settings.tuning, mentalStrengthBase: 9, pointsPerWoundLine: 1 }),
    );
    await table.gm.does({ kind: "join", ...table.at(), entrant: { uuid: "jonah", situation: 0 } });
    expect(defenceOf(table, "jonah")).toBe(10);
  });

  test("two tokens of one actor are one person, who stays in when either is deleted", async () => {
    const table = await duel();
    await table.add("double", { actor: "Actor.vera" });
    const start = (...uuids) =>
      table.gm.send({ kind: "start", combat: null, entrants: uuids.map((uuid) => ({ uuid })) });
    expect(await start("double", "lenny")).toEqual(refusal("inStaredown"));
    expect(await table.gm.send({ kind: "arrange", ...table.at("vera"), hostage: { uuid: "double" } })).toEqual(
      refusal("badHostage"),
    );
    await byHand(table, deleteToken);
    await quietTurn(table);
    await actions(table, { double: "defensive", mags: "attack" });
    expect(pointsLost(table, "double")).toBe(4);
    await table.add("third", { actor: "Actor.vera" });
    expect(await start("double", "third")).toEqual(refusal("twice"));
  });

  test("“Law” and “law” are one side", async () => {
    const table = await standOff({ vera: { side: "The Law" }, jonah: { side: "the\u00a0 law" }, mags: {} });
    expect(table.staredown().participants.map(({ side }) => side)).toEqual(["The Law", "The Law", "1"]);
  });

  test("a surrender is marked on another system's actor too", async () => {
    const table = await duel({ mags: { foreign: true } });
    await actions(table, { vera: "defensive", mags: "yield" }, FAILS);
    expect(table.statuses("mags")).toEqual(["surrendered"]);
  });
});
