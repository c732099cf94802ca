import { describe, expect, test } from "vitest";
import { OK, refusal } from "../table";
import {
  ATTACK,
  clash,
  correct,
  DEFEND,
  faces,
  fight,
  gunfight,
  lock,
  lost,
  melee,
  part,
  pass,
  pool,
  shift,
  shot,
  terms,
} from "./scenes";

const setStatuses = (table, uuid, statuses) =>
  table.change((documents) => documents.update("actors", `Actor.${uuid}`, { statuses }));

describe("what holds when the dice fall", () => {
  test("an edge counts only in the kind of fight that gave it", async () => {
    const table = await fight();
    await table.addCombat(["vera", "jonah"]);
    await melee(table, "vera", "mags", { plan: DEFEND, rolls: [12, 2] });
    await clash(table, "jonah", "lenny", { plan: DEFEND, rolls: [12, 2] });
    await table.nextRound();
    const edges = [];
    for (const [how, who] of [
      [clash, "vera"],
      [melee, "vera"],
      [clash, "jonah"],
      [melee, "jonah"],
    ]) {
      await how(table, who, "finch", { plan: DEFEND, rolls: [7, 7] });
      edges.push(terms(table).edge);
    }
    expect(edges).toEqual([undefined, 2, 2, undefined]);
  });

  test("an attack locked before the round changed becomes the defence that it is forced to be", async () => {
    const table = await fight();
    await melee(table, "vera", "mags", { plan: DEFEND, rolls: [2, 2] });
    await melee(table, "vera", "jonah");
    await table.nextRound();
    table.publicDice(...faces(12, 2));
    await lock(table, 1, ATTACK);
    expect([part(table).sides[0], lost(table, "jonah")]).toMatchObject([{ plan: DEFEND, forced: true }, 0]);
  });

  test("a shot locked before a forced defence is not taken", async () => {
    const table = await gunfight();
    await melee(table, "vera", "mags", { plan: DEFEND, rolls: [2, 2] });
    await shot(table, "vera", "jonah");
    await table.nextRound();
    await lock(table, 1, { stance: "stand" });
    expect(part(table)).toMatchObject({ status: "void", lapsed: "mustDefend" });
  });

  test("a card whose opener has been defeated rolls nothing and costs nothing", async () => {
    const table = await fight({ jonah: { storyPoints: 2 } });
    await melee(table, "mags", "jonah");
    await setStatuses(table, "mags", ["defeated"]);
    await lock(table, 1, { ...ATTACK, extraDice: true });
    expect([part(table), pool(table, "jonah"), table.card().seal]).toMatchObject([
      { status: "void", lapsed: "defeated" },
      2,
      null,
    ]);
  });

  test.each([
    ["outside combat", false],
    ["with only an old encounter's round to go by,", true],
  ])("%s a failed test can be lifted until its roller's next roll", async (_, hasOldEncounter) => {
    const table = await fight({ vera: { storyPoints: 5 } });
    if (hasOldEncounter) {
      await table.addCombat(["vera", "finch"], 7);
      const today = await table.addCombat(["mags", "lenny"]);
      await table.change((all) => all.update("combats", today, { active: true }));
    }
    const fail = async (user, who) => {
      table.publicDice(3, 4);
      await table.as(user).does({ kind: "test", who, using: ["resolve", "craft"], visibility: "public" });
      return table.card().id;
    };
    const first = await fail("ana", "vera");
    const second = await fail("ana", "vera");
    await fail("ben", "jonah");
    expect([await shift(table, "vera", 1, first), await shift(table, "vera", 1, second)]).toEqual([
      refusal("rolledSince"),
      OK,
    ]);
  });
});

test("only the victim whom the GM settles on stays on the card, and being hit by a stray shot fixes no evasion", async () => {
  const table = await gunfight();
  await shot(table, "vera", "mags", { rolls: [9] });
  for (const victim of ["lenny", "jonah"]) await correct(table, { victim });
  expect(part(table).sides[1].members.map(({ id }) => id)).toEqual(["mags", "jonah"]);
  expect(["mags", "lenny", "jonah"].map((uuid) => lost(table, uuid))).toEqual([0, 0, 2]);
  for (const who of ["lenny", "jonah"]) await table.gm.does({ kind: "evade", combat: table.combat, who, on: true });
});

test("two who attack each other at the same moment fight once, on one card", async () => {
  const table = await fight({ jonah: { storyPoints: 1 } });
  table.publicDice(...faces(9, 7));
  const attack = (user, who, target) =>
    table
      .as(user)
      .browser.tab.send({ kind: "engage", how: "melee", combat: null, who: [who], targets: [target], plan: ATTACK });
  const answers = Promise.all([attack("ana", "vera", "jonah"), attack("ben", "jonah", "vera")]);
  await table.wait();
  await pass(table, "jonah");
  expect([await answers, table.cards().length, lost(table, "jonah")]).toEqual([[OK, OK], 1, 2]);
});

test("an attack is posted in its sender's visibility mode", async () => {
  const table = await fight();
  await melee(table, "mags", "lenny", { visibility: "gm" });
  expect(table.server.documents.messages.get(table.card().id).audience).toEqual({ user: "gm", visibility: "gm" });
  expect(table.card().by).toBe("gm");
});

test("a second token of one linked actor gives her no second action", async () => {
  const table = await gunfight();
  await table.add("twin", { actor: "Actor.vera" });
  await shot(table, "vera", "mags", { rolls: [2] });
  await shot(table, "twin", "mags", { rolls: [2] });
  expect(Object.fromEntries(part(table).sides[0].terms)).toMatchObject({ extraAction: -2 });
});

test("someone who evades does so under each of her tokens, until she stops under any", async () => {
  const table = await gunfight();
  await table.add("twin", { actor: "Actor.vera" });
  const evade = (who, on) => table.gm.does({ kind: "evade", combat: table.combat, who, on, waive: true });
  const evasionOf = async (who) => {
    await shot(table, "mags", who, { rolls: [2] });
    return Object.fromEntries(part(table).sides[0].difficulty).evasion;
  };
  await shot(table, "vera", "mags", { rolls: [2] });
  await evade("vera", true);
  expect(await evasionOf("twin")).toBe(3);
  await evade("twin", false);
  expect(await evasionOf("vera")).toBeUndefined();
});
