import { expect, test } from "vitest";
import { Records } from "../../src/referee/storage/records";
import { changeConditions, messagesTo, openDuel, SHOT } from "./duel";
import { OK, openTable } from "./table";

const LATE = 60_000;
const exchanges = (table) => table.cards().filter(({ parts }) => parts.length > 0);
const lost = (table) => table.figure("finch").stats.vitals.lost;

/** The referee's next write of this kind lands a minute late. Meanwhile the other GM takes over. */
async function withLateWrite(kind: string, command, faces = [5, 5], users = ["gm2", "gm", "ana"]) {
  const table = await openDuel(users);
  let held = false;
  changeConditions(table, {
    beforeWrite: (_browser, write) => (write.kind === kind && !held && (held = true) ? LATE : "lands"),
  });
  table.publicDice(...faces);
  await table.as("gm2").send(typeof command === "function" ? command(table) : command);
  await table.wait(5000);
  expect(table.as("gm2").browser.tab.referee.isReferee).toBe(true);
  return table;
}

test("a referee that is frozen as a choice comes in, and wakes two turns later, rolls nothing back", async () => {
  const table = await openDuel(["gm2", "gm", "ana"]);
  const [gm2, ana] = [table.as("gm2"), table.as("ana")];
  table.gm.browser.freeze();
  await ana.act("vera", "defensive");
  await table.wait(4000);
  for (const turn of [1, 2, 3]) {
    table.secretDice(6, 6, 6, 6);
    if (turn > 1) expect(await ana.act("vera", "defensive")).toEqual(OK);
    expect(await gm2.act("mags", "defensive")).toEqual(OK);
  }
  const [before, known] = [table.staredown(), ana.knows("vera")];
  const writers = [];
  changeConditions(table, { afterWrite: (browser) => writers.push(browser.user.id) });
  table.gm.browser.thaw();
  await table.wait(10_000);
  expect(writers[0]).toBe("gm");
  expect(table.staredown()).toEqual({ ...before, turn: 4 });
  expect(ana.knows("vera")).toEqual(known);
  expect(table.records.hasLateWrites()).toBe(false);
});

test("a card that a deposed referee makes late is deleted, and its dice count for nothing", async () => {
  const table = await withLateWrite("saveCard", SHOT, [6, 6, 5, 5]);
  const [cards, wounds] = [table.cards(), lost(table)];
  expect(exchanges(table).map(({ parts }) => parts[0].sides[0].dice)).toEqual([[5, 5]]);
  await table.wait(LATE);
  expect([table.cards(), lost(table)]).toEqual([cards, wounds]);
  expect(table.server.documents.messages.size).toBe(cards.length);
});

test("a turn's card that lands late, just as the next referee is about to post it, is not lost", async () => {
  const table = await openDuel(["gm2", "gm", "ana"]);
  await table.gm.act("mags", "defensive");
  // The takeover comes after about 3 seconds, and its first write outlasts the card's.
  const delays = { gm: { saveCard: 3600 }, gm2: { saveEncounter: 600 } };
  changeConditions(table, { beforeWrite: ({ user }, { kind }) => delays[user.id]?.[kind] ?? "lands" });
  await table.as("ana").act("vera", "defensive");
  await table.wait(LATE);
  expect(table.as("gm2").browser.tab.referee.isReferee).toBe(true);
  expect(table.cards().map(({ report }) => report.kind)).toEqual(["opening", "turn"]);
});

test("a card that a deposed referee makes late is deleted even by a referee who arrives after it has landed", async () => {
  const table = await withLateWrite("saveCard", SHOT, [6, 6, 5, 5]);
  const [cards, wounds] = [table.cards(), lost(table)];
  for (const seat of [table.gm, table.as("gm2")]) await seat.leave();
  await table.wait(LATE);
  await table.join("gm2");
  expect([table.cards(), lost(table)]).toEqual([cards, wounds]);
  expect(table.server.documents.messages.size).toBe(cards.length);
});

test.each([
  ["is there", false],
  ["arrives later", true],
])("an injury that lands late, after it was undone, counts for nothing, whether a referee %s", async (_when, away) => {
  const table = await withLateWrite("addEntry", SHOT);
  expect(lost(table).strength).toBe(1);
  await table.as("gm2").does({ kind: "undo", ...table.on() });
  // The GM also gives him a Story Point by hand, which must outlast the late write.
  await table.change((all) => {
    const { stats } = all.actors.get("Actor.finch");
    all.update("actors", "Actor.finch", { stats: { ...stats, vitals: { ...stats.vitals, storyPoints: 1 } } });
  });
  const { vitals } = table.figure("finch").stats;
  if (away) for (const seat of [table.gm, table.as("gm2")]) await seat.leave();
  await table.wait(LATE);
  if (away) await table.join("gm2");
  expect(table.figure("finch").stats.vitals).toEqual(vitals);
});

test("a surrender that is marked late, after the GM has stepped back, takes nobody out", async () => {
  const table = await openDuel(["gm2", "gm", "ana"]);
  changeConditions(table, {
    beforeWrite: ({ user }, { kind }) => (user.id === "gm" && kind === "setStatus" ? LATE : "lands"),
  });
  await table.gm.act("mags", "defensive");
  await table.as("ana").act("vera", "yield");
  await table.wait(5000);
  expect(table.statuses("vera")).toEqual(["surrendered"]);
  await table.as("gm2").does({ kind: "stepBack", ...table.at() });
  await table.wait(LATE);
  expect(await table.as("ana").act("vera", "tactical")).toEqual(OK);
});

test("an encounter that a deposed referee makes late is deleted, and the real one keeps its round", async () => {
  const table = await withLateWrite("enlist", SHOT);
  const { combat } = table.card();
  await table.nextRound(combat);
  const before = [...table.server.documents.combats];
  await table.wait(LATE);
  expect([...table.server.documents.combats]).toEqual(before);
});

const START = { kind: "start", combat: null, entrants: [{ uuid: "lenny" }, { uuid: "finch" }] };
const EVADE = { kind: "evade", combat: null, who: "lenny", on: true };

/** The world changes before the other GM obeys the command too, and no referee is there when the first write lands. */
async function obeyTwiceUnseen(table, command, meanwhile) {
  changeConditions(table, { beforeWrite: ({ user }) => (user.id === "gm" ? LATE : "lands") });
  await table.as("gm2").send(command);
  await meanwhile();
  await table.wait(5000);
  expect(table.as("gm2").browser.tab.isWaiting).toBe(false);
  for (const seat of [table.gm, table.as("gm2")]) await seat.leave();
  await table.wait(LATE);
  await table.join("gm2");
  return new Records(table.server.documents.store);
}

test.each([
  ["a start", "an old encounter", START, true],
  ["a start", "a new encounter", START, false],
  ["an evasion", "an old encounter", EVADE, true],
  ["an evasion", "a new encounter", EVADE, false],
])(
  "%s that a deposed referee sent to %s counts only where the next one sent it",
  async (_, _where, command, hasOld) => {
    const table = await openTable({ users: ["gm2", "gm"], figures: { lenny: {}, finch: {} } });
    const old = hasOld ? [await table.addCombat(["lenny"])] : [];
    let today;
    const records = await obeyTwiceUnseen(table, command, async () => {
      today = await table.addCombat(["lenny", "finch"]);
      await table.change((all) => all.update("combats", today, { active: true }));
    });
    const obeyed = records.encounters().filter(({ body }) => body.staredowns.length + body.evading.length > 0);
    expect(obeyed.map(({ id }) => id)).toEqual([today]);
    expect([...table.server.documents.combats.keys()]).toEqual([...old, today]);
  },
);

test("an attack that a deposed referee took as an answer counts only on the card that the next one made", async () => {
  const figures = { lenny: { stance: "ask" }, finch: { stance: "ask" } };
  const table = await openTable({ users: ["gm2", "gm"], figures });
  await table.gm.does({ ...SHOT, how: "melee" });
  const first = table.card();
  const answer = { ...SHOT, how: "melee", who: ["finch"], targets: ["lenny"] };
  const records = await obeyTwiceUnseen(table, answer, () => table.change(({ combats }) => combats.clear()));
  expect(records.cardOrNull(first.id).parts).toEqual(first.parts);
  expect(records.openCards()).toHaveLength(2);
});

test("a last turn that landed late and unseen is shown to nobody until a new referee has fenced it", async () => {
  const table = await openDuel(["gm", "ana"]);
  await table.as("ana").act("vera", "defensive");
  changeConditions(table, { beforeWrite: (_browser, { kind }) => (kind === "saveEncounter" ? LATE : "lands") });
  await table.gm.act("mags", "yield");
  await table.gm.leave();
  await (await table.join("gm")).leave();
  await table.wait(LATE);
  changeConditions(table, { beforeWrite: (_browser, { kind }) => (kind === "claim" ? "lands" : "failsBefore") });
  await table.join("gm");
  expect(messagesTo(table.gm, "view")).toEqual([]);
  changeConditions(table);
  await table.wait(5000);
  expect(table.staredown().phase.kind).toBe("ended");
  expect(messagesTo(table.gm, "view")).not.toEqual([]);
});
