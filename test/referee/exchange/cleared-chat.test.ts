import { describe, expect, test } from "vitest";
import { keptOf } from "../../../src/referee/storage/round-queries";
import { actions, duel, pointsLost, quietTurn } from "../staredown/scenes";
import { OK, refusal, type Table } from "../table";
import { correct, DEFEND, fight, gunfight, melee, part, shot, terms } from "./scenes";

/** As a GM's browser does it. Gives a way to put the cards back. */
async function clearChat(table: Table) {
  const messages = [...table.server.documents.messages];
  const cards = table.cards().map((card) => keptOf(card.id, card));
  await table.change((documents) => cards.forEach(({ id }) => documents.messages.delete(id)));
  await table.gm.does({ kind: "keepCards", combat: table.combat, cards });
  return () => table.change((documents) => messages.forEach(([id, message]) => documents.messages.set(id, message)));
}

const stepBack = (table: Table) => table.gm.send({ kind: "stepBack", ...table.at() });

describe("a fight outlives the clearing of the chat", () => {
  test("an edge counts in the next round, and in no later one", async () => {
    const table = await fight();
    await melee(table, "vera", "mags", { plan: DEFEND, rolls: [12, 2] });
    await clearChat(table);
    await table.nextRound();
    await melee(table, "vera", "mags", { rolls: [7, 7] });
    expect(terms(table).edge).toBe(2);
    await table.nextRound();
    await melee(table, "vera", "mags", { rolls: [7, 7] });
    expect(terms(table).edge).toBeUndefined();
  });

  test("a forced defence still bars an attack", async () => {
    const table = await fight();
    await melee(table, "vera", "mags", { plan: DEFEND, rolls: [6, 7] });
    await table.nextRound();
    await clearChat(table);
    expect(await melee(table, "vera", "mags")).toEqual(refusal("mustDefend"));
  });

  test("a second shot is still an extra action, and evasion stays fixed", async () => {
    const table = await gunfight();
    await shot(table, "vera", "mags", { rolls: [2] });
    await clearChat(table);
    const evade = await table.as("ana").send({ kind: "evade", combat: null, who: "vera", on: true });
    await shot(table, "vera", "mags", { rolls: [2] });
    expect([evade, terms(table).extraAction]).toEqual([refusal("evasionFixed"), -2]);
  });

  test("the weaker fighter who won the last exchange, however long ago, may still start a staredown", async () => {
    const table = await fight({ mags: { fighting: 1 } });
    await melee(table, "vera", "mags", { plan: DEFEND, rolls: [9, 5] });
    for (let round = 0; round < 3; round++) await table.nextRound();
    await clearChat(table);
    await table.as("ana").does({ kind: "propose", combat: null, who: "vera", targets: ["mags"] });
    expect(part(table).start.unmet).toEqual([]);
  });

  test("a card that is put back and corrected speaks for itself again", async () => {
    const table = await fight();
    await melee(table, "vera", "mags", { plan: DEFEND, rolls: [12, 2] });
    const putBack = await clearChat(table);
    await putBack();
    await correct(table, { standing: { winner: 0, degree: 2 } });
    await table.nextRound();
    await melee(table, "vera", "mags", { rolls: [7, 7] });
    expect(terms(table).edge).toBeUndefined();
  });

  test("only a GM hands cards over, and only to an encounter that exists", async () => {
    const table = await fight();
    const keep = { kind: "keepCards", combat: await table.addCombat([]), cards: [] } as const;
    expect(await table.as("ana").send(keep)).toEqual(refusal("gmOnly"));
    expect(await table.gm.send({ ...keep, combat: "noSuchEncounter0" })).toEqual(refusal("gone"));
  });
});

describe("stepping back", () => {
  async function volley() {
    const table = await duel({ vera: { mentalStrength: 30 } });
    await quietTurn(table);
    await actions(table, { vera: "attack", mags: "defensive" });
    expect(pointsLost(table, "mags")).toBe(4);
    return table;
  }

  test("it does not pass over a volley whose damage stood when the chat was cleared", async () => {
    const table = await volley();
    await clearChat(table);
    expect([await stepBack(table), pointsLost(table, "mags")]).toEqual([refusal("volleyCardGone"), 4]);
  });

  test("it passes over one whose damage had been undone", async () => {
    const table = await volley();
    await table.gm.does({ kind: "undo", ...table.on() });
    await clearChat(table);
    expect(await stepBack(table)).toEqual(OK);
  });
});
