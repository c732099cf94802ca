import { describe, expect, test } from "vitest";
import { refusal, type Table } from "../table";
import { difficulty, faces, fight, gunfight, lock, part, PISTOL, shot } from "./scenes";

describe("two shots at one character ask her once whether she evades", () => {
  async function twoShots() {
    const table = await gunfight();
    await shot(table, "mags", "vera");
    const first = table.card().id;
    await shot(table, "lenny", "vera");
    table.publicDice(...faces(2, 2));
    return { table, first };
  }

  test.each([
    ["evade", 3],
    ["stand", undefined],
  ])("to %s from the first answers the second", async (stance, evasion) => {
    const { table, first } = await twoShots();
    await lock(table, 1, { stance }, first);
    expect([part(table).status, difficulty(table).evasion]).toEqual(["rolled", evasion]);
  });

  test("switching evasion on in her menu answers both", async () => {
    const { table, first } = await twoShots();
    await table.as("ana").does({ kind: "evade", combat: null, who: "vera", on: true });
    expect([part(table, first).status, part(table).status]).toEqual(["rolled", "rolled"]);
  });
});

test("a repeat opens no second shot while the first waits", async () => {
  const table = await gunfight();
  await shot(table, "mags", "vera", { again: true });
  expect(await shot(table, "mags", "vera", { again: true })).toEqual(refusal("stillWaiting"));
});

describe("a start's checks follow the weapon in hand", () => {
  const takeUp = (table: Table, ranged: boolean) =>
    table.change((documents) =>
      documents.update("actors", "Actor.vera", { weapon: { ...table.figure("vera").weapon, ranged } }),
    );
  const allow = (table: Table) => table.gm.does({ kind: "rule", ...table.on(), unmet: [], animal: false });

  async function pistolAt(spaces: number) {
    const table = await fight({ vera: { at: 0, weapon: PISTOL }, mags: { at: spaces } });
    const plan = { stance: "staredown" } as const;
    await table.as("ana").does({ kind: "propose", combat: null, who: "vera", targets: ["mags"], plan });
    expect(part(table).start.unmet).toEqual([]);
    return table;
  }

  test("a dagger is out of reach at pistol range, and a ruling on the pistol comes too late", async () => {
    const table = await pistolAt(2);
    const old = table.on();
    await takeUp(table, false);
    expect(part(table).start.unmet).toEqual(["reach"]);
    expect(await table.gm.send({ kind: "rule", ...old, unmet: [], animal: false })).toEqual(refusal("late"));
    await takeUp(table, true);
    expect(part(table).start.unmet).toEqual([]);
  });

  test.each([
    [2, "checks"],
    [1, "open"],
  ])("after the ruling, a dagger at %i spaces leaves the card at %s", async (spaces, status) => {
    const table = await pistolAt(spaces);
    await allow(table);
    await takeUp(table, false);
    expect(part(table).status).toBe(status);
  });
});
