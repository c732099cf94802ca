import { describe, expect, test } from "vitest";
import { refusal } from "../table";
import {
  actions,
  awaitedIn,
  duel,
  FAILS,
  lastReport,
  participant,
  pointsLost,
  quietTurn,
  shots,
  standOff,
  SUCCEEDS,
  threats,
  threeWay,
} from "./scenes";

const ON_MAGS = { vera: "mags", jonah: "mags", mags: "vera" };

describe("the volley", () => {
  test("the higher Defence fires first, even against the one who attacked, and hits for double damage", async () => {
    const table = await standOff({ vera: {}, mags: { situation: 2 } });
    await quietTurn(table);
    await actions(table, { vera: "attack", mags: "defensive" });
    expect(shots(table)).toEqual([["mags > vera"]]);
    expect(lastReport(table)).toMatchObject({ ended: "volley", turn: { volley: { defences: { p1: 10, p2: 12 } } } });
    expect([pointsLost(table, "vera"), pointsLost(table, "mags")]).toEqual([4, 0]);
  });

  test("equals fire together, and neither's wound weakens their blow", async () => {
    const table = await duel({ vera: { weapon: undefined }, mags: { weapon: undefined } });
    await quietTurn(table);
    await actions(table, { vera: "attack", mags: "offensive" });
    expect(shots(table)).toEqual([["vera > mags", "mags > vera"]]);
    expect([pointsLost(table, "vera"), pointsLost(table, "mags")]).toEqual([6, 6]);
  });

  test("the weapon is the one held on entry", async () => {
    const table = await standOff({ vera: { situation: 1 }, mags: {} });
    await table.change((documents) =>
      documents.update("actors", "Actor.vera", { weapon: { ...table.figure("vera").weapon, damage: "L" } }),
    );
    await quietTurn(table);
    await actions(table, { vera: "attack", mags: "offensive" });
    expect(table.card().parts[0].injury.harm).toBe(4);
  });

  test("someone who yields is still hit", async () => {
    const table = await duel();
    await quietTurn(table);
    await actions(table, { vera: "attack", mags: "yield" });
    expect(shots(table)).toEqual([["vera > mags"]]);
    expect(lastReport(table).turn.volley.defences).toEqual({ p1: 10 });
  });

  test("a hit waits for its victim, who can escape it a step at a time", async () => {
    const table = await standOff({ vera: {}, mags: { situation: 2 } }, { vera: { storyPoints: 5 } });
    await quietTurn(table);
    await actions(table, { vera: "attack", mags: "defensive" });
    const spend = (kind, points) =>
      table.as("ana").send({ kind: "spend", ...table.on(), who: "vera", spend: kind, points });
    expect(await spend("shift", 4)).toEqual(refusal("cannotShift"));
    await spend("escape", 3);
    expect(table.card().parts[0].status).toBe("waiting");
    await spend("escape", 1);
    expect(table.card().parts[0]).toMatchObject({ status: "settled", injury: { harm: 0 } });
    expect(table.character("vera").storyPoints).toBe(1);
  });

  test("two hits on one victim add up, and each is undone by itself", async () => {
    const table = await standOff({ vera: { situation: 2 }, jonah: { situation: 1 }, mags: {} });
    await quietTurn(table, ON_MAGS);
    await threats(table, ON_MAGS);
    await actions(table, { vera: "attack", jonah: "attack", mags: "defensive" });
    expect(shots(table)).toEqual([["vera > mags"], ["jonah > mags"]]);
    expect([pointsLost(table, "mags"), table.statuses("mags")]).toEqual([8, []]);
    await table.gm.does({ kind: "undo", ...table.on(undefined, 0) });
    expect(pointsLost(table, "mags")).toBe(4);
  });

  test("another system's actor gets a doubled roll in chat, and only its surrender is written to it", async () => {
    const foreign = { foreign: true, weapon: { damage: "1d8+1", ranged: true } };
    const table = await standOff({ vera: { situation: 1 }, mags: {} }, { vera: foreign, mags: foreign });
    const before = table.server.documents.actors.get("Actor.mags");
    await quietTurn(table);
    table.publicDice(5);
    await actions(table, { vera: "attack", mags: "yield" });
    expect(table.cards().at(-1)).toMatchObject({
      parts: [],
      hostHits: [{ by: "p1", state: { kind: "ready", total: 12 } }],
    });
    expect([...table.server.documents.messages.values()].at(-1).rolls[0]).toContain("(1d8+1) * 2");
    expect(table.server.documents.actors.get("Actor.mags")).toMatchObject({ ...before, statuses: ["surrendered"] });
  });
});

describe("holding fire", () => {
  async function jonahMayHold() {
    const table = await threeWay();
    await quietTurn(table, ON_MAGS);
    await threats(table, ON_MAGS);
    await actions(table, { vera: "attack", jonah: "tactical", mags: "defensive" });
    return table;
  }

  test("only the unthreatened are asked, once all Defences are shown", async () => {
    const table = await jonahMayHold();
    expect(table.staredown().phase).toMatchObject({ kind: "holdFire", defences: { p1: 10, p2: 10, p3: 10 } });
    expect(awaitedIn(table)).toEqual(["jonah"]);
    expect(await table.gm.declare("mags", { kind: "holdFire", hold: true })).toEqual(refusal("notAwaited"));
  });

  test.each([
    ["holds with a successful nerve roll", true, SUCCEEDS, ["p2"]],
    ["fires when the nerve roll fails", true, FAILS, []],
    ["fires by choice", false, [], []],
  ])("the unthreatened one %s", async (_, hold, dice, heldFire) => {
    const table = await jonahMayHold();
    table.secretDice(...dice);
    await table.as("ben").declare("jonah", { kind: "holdFire", hold });
    expect(lastReport(table).turn.volley.heldFire).toEqual(heldFire);
    expect(shots(table).flat().includes("jonah > mags")).toBe(heldFire.length === 0);
  });

  test("removing the one who is awaited lets the volley fall", async () => {
    const table = await jonahMayHold();
    await table.gm.does({ kind: "remove", ...table.at("jonah") });
    expect(shots(table)).toEqual([["vera > mags", "mags > vera"]]);
    expect(Object.keys(lastReport(table).turn.threats)).toEqual(["p1", "p3"]);
  });

  test("someone whose target is removed has nobody to fire at, and is not asked", async () => {
    const table = await jonahMayHold();
    await table.gm.does({ kind: "remove", ...table.at("mags") });
    expect(table.staredown().phase).toMatchObject({ kind: "ended", by: "volley" });
    expect(shots(table)).toEqual([]);
  });
});

describe("hostages", () => {
  const hostageScene = (lead: string, figures = {}, hostage = { uuid: "finch" }) =>
    standOff({ vera: { situation: +(lead === "vera") }, mags: { hostage, situation: +(lead === "mags") } }, figures);

  async function shootOut(table) {
    await quietTurn(table);
    await actions(table, { vera: "attack", mags: "offensive" });
  }

  test("a quicker, precise shot hits the holder and saves the hostage", async () => {
    const table = await hostageScene("vera");
    await shootOut(table);
    expect(lastReport(table).turn.volley.waves).toEqual([[{ by: "p1", hits: "p2", hitsHostage: false, atRisk: null }]]);
    expect(pointsLost(table, "finch")).toBe(0);
  });

  test("a threat through a hostage hits the hostage, and the fire is returned", async () => {
    const table = await hostageScene("mags");
    await shootOut(table);
    expect(shots(table)).toEqual([["mags > finch"], ["vera > mags"]]);
    expect(["finch", "vera", "mags"].map((uuid) => pointsLost(table, uuid))).toEqual([4, 0, 4]);
  });

  test("an object is only a name, and takes no damage", async () => {
    const table = await hostageScene("mags", {}, { name: "the ledger" });
    await shootOut(table);
    expect(shots(table)).toEqual([["mags > the ledger"], ["vera > mags"]]);
    expect(table.card().parts).toHaveLength(1);
  });

  test("an imprecise shot puts a hostage at risk though no threat runs through them, and the GM decides", async () => {
    const table = await hostageScene("vera");
    await table.gm.does({ kind: "arrange", ...table.at("vera"), imprecise: true });
    await quietTurn(table);
    await table.gm.does({ kind: "chooseThreats", ...table.at("mags"), on: true });
    await threats(table, { mags: "vera" });
    await actions(table, { vera: "attack", mags: "offensive" });
    expect(lastReport(table).turn.volley.waves[0][0].atRisk).toBe("finch");
    await table.gm.does({ kind: "correct", ...table.on(), victim: "finch" });
    expect([pointsLost(table, "finch"), pointsLost(table, "mags")]).toEqual([4, 0]);
  });

  test("when the GM frees a hostage in mid-turn, the threat falls on the one it named", async () => {
    const table = await hostageScene("mags");
    await quietTurn(table);
    await actions(table, { vera: "attack" });
    await table.gm.does({ kind: "arrange", ...table.at("mags"), hostage: null });
    await actions(table, { mags: "offensive" });
    expect(participant(table, "mags").hostage).toBeNull();
    expect(shots(table)).toEqual([["mags > vera"]]);
  });
});

test("a volley counts wound codes by the tuning that its staredown began with", async () => {
  const table = await standOff({ vera: { situation: 1 }, mags: {} }, { vera: { weapon: { damage: "1D1L" } } });
  await table.change(({ settings }) => (settings.tuning = { ...settings.tuning, woundCodeD: 0 }));
  await quietTurn(table);
  await actions(table, { vera: "attack", mags: "offensive" });
  expect(pointsLost(table, "mags")).toBe(6);
});
