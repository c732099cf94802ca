import { expect, test } from "vitest";
import { LIMITS } from "../../src/referee/model/limits";
import { commandId } from "../../src/referee/model/command-ids";
import { emitCommand, openDuel, SHOT } from "./duel";
import { OK, openTable, refusal } from "./table";

test("an oversized command is refused by the sender's tab, and by the referee if it is sent all the same", async () => {
  const table = await openDuel();
  const command = { kind: "end", ...table.at(), padding: "x".repeat(LIMITS.commandLength) };
  expect(await table.as("ana").browser.tab.send(command)).toEqual(refusal("tooLarge"));
  expect(await emitCommand(table, "ana", JSON.stringify(command))).toEqual(refusal("tooLarge"));
});

test("a flood from one user is refused for the rest of that second, and nobody else is held up", async () => {
  const table = await openDuel();
  await table.wait(1000);
  const sync = (count) => emitCommand(table, "cy", '{"kind":"sync","addresses":[]}', commandId("flooding00", count));
  for (let count = 0; count < LIMITS.commandsPerSecond; count++) expect(await sync(count)).toEqual(OK);
  expect(await sync(100)).toEqual(refusal("tooFast"));
  expect(await table.as("ana").act("vera", "offensive")).toEqual(OK);
  await table.wait(1000);
  expect(await sync(101)).toEqual(OK);
});

test("32 can take part, with the longest ids and names, and a 33rd cannot", async () => {
  const uuids = Array.from({ length: LIMITS.participants + 1 }, (_, index) => String(index).padEnd(200, "x"));
  const table = await openTable({ users: ["gm"], figures: Object.fromEntries(uuids.map((uuid) => [uuid, {}])) });
  const name = (index) => String(index).padEnd(LIMITS.nameLength, '"');
  const entrants = uuids.map((uuid, index) => ({ uuid, side: name(index), hostage: { name: name(index) } }));
  expect(await table.gm.send({ kind: "start", combat: null, entrants })).toEqual(refusal("tooLarge"));
  await table.gm.does({ kind: "start", combat: null, entrants: entrants.slice(1) });
  expect(await table.gm.send({ kind: "join", ...table.at(), entrant: entrants[0] })).toEqual(refusal("tooMany"));
  expect(table.staredown().participants.map(({ name }) => name.length)).toEqual(Array(32).fill(LIMITS.nameLength));
});

test("a spoken line or a name may be as long as its limit, and no longer", async () => {
  const table = await openDuel();
  const say = (length) => table.as("ana").act("vera", "offensive", "x".repeat(length));
  const hold = (length) =>
    table.gm.send({ kind: "arrange", ...table.at("mags"), hostage: { name: "x".repeat(length) } });
  expect([await hold(LIMITS.nameLength + 1), await hold(LIMITS.nameLength)]).toEqual([refusal("tooLarge"), OK]);
  expect([await say(LIMITS.speechLength + 1), await say(LIMITS.speechLength)]).toEqual([refusal("tooLarge"), OK]);
});

test.each([
  [LIMITS.number + 1, "tooLarge"],
  [-LIMITS.number - 1, "malformed"],
  [1.5, "malformed"],
  [NaN, "malformed"],
  ["2", "malformed"],
])("a modifier of %o is refused", async (by, why) => {
  const table = await openDuel();
  expect(await table.gm.send({ kind: "adjust", ...table.at("mags"), by })).toEqual(refusal(why));
});

test("a weapon with more dice than a formula may have is never rolled", async () => {
  const table = await openDuel();
  await table.add("gunner", { marksman: 20, weapon: { damage: "9999d6", ranged: true } });
  await table.gm.does({ ...SHOT, who: ["gunner"] });
  const { rolls } = table.server.documents.messages.get(table.card().id);
  expect(rolls.map((roll) => JSON.parse(roll).formula)).toEqual(["2d6"]);
});
