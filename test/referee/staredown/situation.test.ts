import { describe, expect, test } from "vitest";
import { memorySlot } from "../../../tools/simulation/server";
import { eavesdrop } from "../eavesdrop";
import { openTable, refusal } from "../table";
import { actions, defenceOf, duel, FAILS, GOOD, quietTurn, standOff, SUCCEEDS } from "./scenes";

const FIGURES = { vera: { owners: ["ana"] }, jonah: { owners: ["ben"] }, mags: { at: 1 }, lenny: {} };
const PLUS_FOUR = [6, 2];
const MINUS_THREE = [1, 4];

/** Everyone's sheet says 10. */
async function begin(entrants: object[], ...dice: number[][]) {
  const table = await openTable({ figures: FIGURES });
  table.secretDice(...dice.flat());
  await table.gm.does({ kind: "start", combat: null, entrants });
  return table;
}
const defences = (table) => table.staredown().participants.map(({ uuid }) => defenceOf(table, uuid));

describe("a modifier that the GM leaves out", () => {
  test("is rolled for an NPC, but not for players' characters on one side, or where any number is given", async () => {
    const law = ["vera", "jonah"].map((uuid) => ({ uuid, side: "law" }));
    const table = await begin([...law, { uuid: "mags" }, { uuid: "lenny", situation: 0 }], PLUS_FOUR);
    expect(defences(table)).toEqual([10, 10, 14, 10]);
  });

  test("is rolled for players' characters who face each other", async () => {
    expect(defences(await begin([{ uuid: "vera" }, { uuid: "jonah" }], PLUS_FOUR, MINUS_THREE))).toEqual([14, 7]);
  });

  test("is rolled for a joiner, and once for a player's character when another comes to face her", async () => {
    const table = await begin([{ uuid: "vera" }, { uuid: "mags", situation: 0 }]);
    table.secretDice(...PLUS_FOUR, ...MINUS_THREE);
    await table.gm.does({ kind: "join", ...table.at(), entrant: { uuid: "jonah" } });
    expect(defences(table)).toEqual([14, 10, 7]);
    table.secretDice(...MINUS_THREE);
    await table.gm.does({ kind: "join", ...table.at(), entrant: { uuid: "lenny" } });
    expect(defences(table)).toEqual([14, 10, 7, 7]);
  });

  test("is rolled when an ally changes sides, and breaks nobody", async () => {
    const law = [{ uuid: "vera" }, { uuid: "jonah", situation: 0 }].map((entrant) => ({ ...entrant, side: "law" }));
    const table = await begin([...law, { uuid: "mags", situation: 0 }]);
    await table.gm.does({ kind: "adjust", ...table.at("vera"), by: -8 });
    table.secretDice(...MINUS_THREE);
    await table.gm.does({ kind: "arrange", ...table.at("jonah"), side: "turncoat" });
    expect(defences(table)).toEqual([1, 10, 10]);
  });

  test("is rolled for the NPC of a start card", async () => {
    const table = await openTable({ figures: FIGURES });
    const plan = { stance: "staredown" };
    await table.as("ana").does({ kind: "propose", combat: null, who: "vera", targets: ["mags"], plan });
    await table.gm.does({ kind: "rule", ...table.on(), unmet: [], animal: false });
    table.secretDice(...PLUS_FOUR);
    await table.gm.does({ kind: "lock", ...table.on(), side: 1, plan });
    expect(defences(table)).toEqual([10, 14]);
  });

  test("changes nothing that reaches the opponent", async () => {
    const received = async (dice: number[]) => {
      const table = await openTable({ figures: FIGURES });
      const heard = eavesdrop(table, "ana");
      table.secretDice(...dice);
      await table.gm.does({ kind: "start", combat: null, entrants: [{ uuid: "vera" }, { uuid: "mags" }] });
      await quietTurn(table);
      return heard();
    };
    expect(await received(PLUS_FOUR)).toEqual(await received(MINUS_THREE));
  });
});

describe("on another computer, without the code", () => {
  async function onALaptop() {
    const figures = { ...FIGURES, mags: { temperament: "bully", lines: ["Try me."] } };
    const table = await openTable({ figures });
    const entrants = ["vera", "mags"].map((uuid) => ({ uuid, situation: uuid === "mags" ? 30 : undefined }));
    await table.gm.does({ kind: "start", combat: null, entrants, hunches: true });
    await quietTurn(table);
    await table.as("ana").does({ kind: "hunch", ...table.at("vera"), about: "p2" });
    const before = table.as("ana").knows("vera").defence;
    await table.gm.leave();
    await table.join("gm", { keys: memorySlot() });
    return { table, before };
  }

  test("a player still sees her own Defence", async () => {
    const { table, before } = await onALaptop();
    const { keyMissing, own } = table.as("ana").views.ofStaredown(table.combat, table.staredown());
    expect([keyMissing, own.p1.defence]).toEqual([true, before]);
  });

  test("entered afresh, a typed number is no ceiling, an NPC is rolled for and plays on, and no hunch comes back", async () => {
    const { table } = await onALaptop();
    table.secretDice(...PLUS_FOUR);
    await table.gm.does({ kind: "afresh", ...table.at(), defences: { p1: 4 } });
    expect(table.gm.knows("vera")).toMatchObject({ defence: 4, ceiling: 10 });
    expect(table.gm.knows("mags")).toMatchObject({ defence: 14, temperament: "bully", lines: ["Try me."] });
    expect(table.staredown().locked).toEqual({ p2: "auto" });
    expect(await table.as("ana").send({ kind: "hunch", ...table.at("vera"), about: "p2" })).toEqual(
      refusal("noHunches"),
    );
  });
});

describe("what a player is told of her Defence", () => {
  const lastAccount = (table, uuid = "vera") => table.gm.knows(uuid).accounts.at(-1);

  test("she regains nothing at her ceiling, and only what fits below it", async () => {
    const table = await duel();
    await actions(table, { vera: "defensive", mags: "defensive" }, GOOD, FAILS);
    expect(lastAccount(table)).toMatchObject({ regained: 0, lost: 0 });
    await actions(table, { vera: "offensive", mags: "offensive" }, FAILS, SUCCEEDS);
    await actions(table, { vera: "defensive", mags: "defensive" }, GOOD, FAILS);
    await actions(table, { vera: "defensive", mags: "defensive" }, GOOD, FAILS);
    expect([lastAccount(table).regained, defenceOf(table, "vera")]).toEqual([1, 10]);
  });

  test("she loses no more than she had", async () => {
    const table = await standOff({ vera: { situation: -9 }, mags: {} });
    await actions(table, { vera: "offensive", mags: "offensive" }, FAILS, GOOD);
    expect(lastAccount(table).lost).toBe(1);
  });

  test("what she opened at is not changed by an adjustment on the first turn", async () => {
    const table = await duel();
    await table.gm.does({ kind: "adjust", ...table.at("vera"), by: 3 });
    await quietTurn(table);
    expect(table.as("ana").knows("vera")).toMatchObject({ opened: 10, defence: 13 });
  });
});
