import { describe, expect, test } from "vitest";
import { OK, refusal } from "../table";
import { correct, difficulty, escape, gunfight, lock, lost, part, result, shift, shot, SWORD, terms } from "./scenes";

const evade = (table, on: boolean) => table.as("ana").send({ kind: "evade", combat: null, who: "vera", on });

test("a shot is Coordination + Marksman against a Difficulty that cover and distance raise", async () => {
  const table = await gunfight({ vera: { marksman: 4 } });
  await shot(table, "vera", "mags", { cover: 4, harder: 1, rolls: [10] });
  expect([terms(table), difficulty(table)]).toEqual([
    { coordination: 3, marksman: 4 },
    { difficulty: 12, cover: 4, harder: 1 },
  ]);
  expect([part(table).sides[1].dice, lost(table, "mags")]).toEqual([[], 2]);
});

test("a shot needs a ranged weapon", async () => {
  const table = await gunfight({ vera: { weapon: SWORD } });
  expect(await shot(table, "vera", "mags")).toEqual(refusal("noRangedWeapon"));
});

test("a miss blocks nobody, and can be lifted until the round ends", async () => {
  const table = await gunfight({ vera: { storyPoints: 5 }, jonah: { storyPoints: 5 }, mags: { storyPoints: 1 } });
  await shot(table, "vera", "mags", { rolls: [5] });
  expect(part(table).status).toBe("rolled");
  await shift(table, "vera", 2);
  expect(await shift(table, "mags", 1)).toEqual(refusal("cannotShift"));
  expect(await escape(table, "mags", 1)).toEqual(OK);
  await shot(table, "jonah", "lenny", { rolls: [8] });
  await table.nextRound();
  expect(await shift(table, "jonah", 1)).toEqual(refusal("roundOver"));
});

test("a trick shot that hits, but not well enough, cannot be bought up", async () => {
  const table = await gunfight({ vera: { storyPoints: 5 } });
  await shot(table, "vera", "mags", { plan: { stance: "trick", trick: "disarm" }, rolls: [9] });
  expect(result(table)).toMatchObject({ winner: 0, upshot: null, hit: null });
  expect(await shift(table, "vera", 1)).toEqual(refusal("notLosing"));
});

test("forgotten cover is added to a resolved shot, with the same dice and a note", async () => {
  const table = await gunfight({ vera: { marksman: 3 } });
  await shot(table, "vera", "mags", { rolls: [10] });
  await correct(table, { cover: 2 });
  expect([part(table).sides[0].dice, part(table).edits, lost(table, "mags")]).toEqual([[5, 5], ["cover"], 2]);
  await correct(table, { cover: 10 });
  expect([part(table).status, lost(table, "mags")]).toEqual(["rolled", 0]);
  expect(table.server.documents.messages.get(table.card().id).rolls).toHaveLength(1);
});

describe("evasion", () => {
  test("an aware player character is asked, and evading stays on", async () => {
    const table = await gunfight();
    await shot(table, "mags", "vera", { rolls: [11] });
    expect(part(table).status).toBe("open");
    await lock(table, 1, { stance: "evade" });
    expect([difficulty(table).evasion, lost(table, "vera")]).toEqual([3, 0]);
    await table.nextRound();
    await shot(table, "mags", "vera", { rolls: [2] });
    expect(difficulty(table).evasion).toBe(3);
    await shot(table, "vera", "mags");
    expect(terms(table).evading).toBe(-2);
  });

  test("it is fixed for the round by shooting or being shot at", async () => {
    const table = await gunfight();
    await shot(table, "vera", "mags", { rolls: [2] });
    expect(await evade(table, true)).toEqual(refusal("evasionFixed"));
    await shot(table, "mags", "vera", { rolls: [2] });
    expect(part(table).status).toBe("rolled");
    await table.nextRound();
    expect(await evade(table, true)).toEqual(OK);
    await shot(table, "mags", "vera", { rolls: [2] });
    expect(await evade(table, false)).toEqual(refusal("evasionFixed"));
  });

  test("someone unaware is not asked, and can still escape the harm", async () => {
    const table = await gunfight({ vera: { storyPoints: 1 } });
    await shot(table, "mags", "vera", { unaware: true, rolls: [9] });
    await escape(table, "vera", 1);
    expect(part(table)).toMatchObject({ status: "settled", injury: { harm: 0 } });
  });

  test("it is the owner's switch, and ends with the combat", async () => {
    const table = await gunfight();
    expect(await table.as("ben").send({ kind: "evade", combat: null, who: "vera", on: true })).toEqual(
      refusal("notYours"),
    );
    await evade(table, true);
    await table.change(({ combats }) => combats.clear());
    await shot(table, "vera", "mags");
    expect(terms(table).evading).toBeUndefined();
  });

  test("in concentrated fire an evader's −2 counts before the best total is picked", async () => {
    const table = await gunfight({ vera: { marksman: 3 }, jonah: { marksman: 2 } });
    await evade(table, true);
    await shot(table, ["vera", "jonah"], "mags");
    expect(terms(table)).toEqual({ coordination: 3, marksman: 2, group: 2 });
  });
});

describe("shooters who act together", () => {
  const HEAVY = { weapon: { damage: "18", ranged: true } };

  test("a hit on one neither stops nor weakens the other's shot", async () => {
    const table = await gunfight({ mags: HEAVY });
    await shot(table, "mags", "lenny", { rolls: [9] });
    expect(table.statuses("lenny")).toEqual(["defeated"]);
    await shot(table, "lenny", "mags", { rolls: [9] });
    expect([terms(table).coordination, lost(table, "mags")]).toEqual([3, 2]);
    expect(await shot(table, "lenny", "mags")).toEqual(refusal("defeated"));
  });

  test("a quicker shooter's hit does stop it", async () => {
    const table = await gunfight({ mags: { ...HEAVY, traits: ["quickReflexes"] } });
    await shot(table, "mags", "lenny", { rolls: [9] });
    expect(await shot(table, "lenny", "mags")).toEqual(refusal("defeated"));
  });
});
