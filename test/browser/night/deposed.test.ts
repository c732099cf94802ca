import { expect, test } from "vitest";
import { card, command, engage, expectLost, expectShown, fighter, figure, loadDice, yard } from "../support/cards";
import { chatCards } from "../support/foundry";
import { recordIn } from "../support/records";
import {
  atTurn,
  bankWorld,
  control,
  eventually,
  openBank,
  playTurn,
  refereeIsIdle,
  seat,
  send,
} from "../support/staredown";
import { start, stateOf } from "../support/staredown";
import { DEFAULT_USERS, openTable, user, userId } from "../support/table";
import { reports, STEADY } from "./moves";

const users = [...DEFAULT_USERS, user("Dee", 3)];
const storedTurn = (table) => recordIn(table.server.documents.Combat[0].flags).body.staredowns[0].turn;

test("a referee's tab is frozen, play goes on to turn 4, and when it wakes nothing is rolled back", async () => {
  const { table, gm, ana } = await openBank(["Ana"], { world: { ...bankWorld(), users } });
  await start(gm, { Vera: STEADY, Mags: STEADY });
  await playTurn(gm, { Mags: "defensive" });
  // She joins last, so that no slow answer can have cost her the lease.
  const dee = await table.join("Dee");
  // Ana's click must be first in her outbox, or it would never be sent in Dee's term.
  for (const page of [gm, ana, dee]) await refereeIsIdle(page);
  const first = table.lease;

  // The debugger stops the tab's scripts and leaves its socket open.
  const devtools = await dee.context().newCDPSession(dee);
  await devtools.send("Debugger.enable");
  const paused = new Promise((resolve) => devtools.once("Debugger.paused", resolve));
  void devtools.send("Runtime.evaluate", { expression: "debugger" });
  await paused;
  await control(seat(ana, "Vera"), "Defensive").click();
  await atTurn(ana, 2);
  expect(table.lease).not.toBe(first);
  for (const turn of [3, 4]) {
    await playTurn(gm, { Vera: "defensive", Mags: "defensive" });
    await atTurn(ana, turn);
  }
  const before = await stateOf(ana, "Vera");

  const writes = table.server.writes.length;
  await devtools.send("Debugger.resume");
  const late = () => table.server.writes.slice(writes).filter(({ user, type }) => user === "Dee" && type === "Combat");
  await eventually(() => late().length).toBe(1);
  await refereeIsIdle(dee);
  expect(storedTurn(table)).toBe(4);
  for (const page of [ana, dee, gm]) expect(await stateOf(page, "Vera")).toEqual(before);
  expect(Object.keys(table.server.documents.Combat[0].flags.staredown.records)).toHaveLength(1);
  await playTurn(dee, { Vera: "defensive", Mags: "defensive" });
  await atTurn(ana, 5);
  expect(reports(table)).toEqual(["opening", "turn 1", "turn 2", "turn 3", "turn 4"]);
}, 180_000);

test.each([13, 14])(
  "on v%i a card and an injury that land late count for nothing",
  async (generation) => {
    const cast = [fighter("Lenny"), fighter("Guard"), fighter("Finch")];
    const table = await openTable({ generation, world: { ...yard(...cast), users } });
    const gm = await table.join("Gamemaster");
    const dee = await table.join("Dee");

    // Dee's injury to the guard is held up. The GM takes over, applies it and undoes it.
    const injury = table.server.holdWrites((write) => write.user === "Dee" && write.type === "Actor");
    await loadDice(dee, 4, 4, 3, 3);
    const id = await engage(gm, "Lenny", "Guard");
    await injury.reached;
    await expectLost(gm, "Guard").not.toEqual({});
    const { phase } = recordIn(table.server.documents.ChatMessage[0].flags).body.parts[0];
    await command(gm, { kind: "undo", card: id, part: 0, phase });
    await expectLost(gm, "Guard").toEqual({});
    const writes = table.server.writes.length;
    injury.release();
    await eventually(() => table.server.writes.slice(writes).map(({ user }) => user)).toEqual(["Dee"]);
    await refereeIsIdle(dee);
    await expectLost(dee, "Guard").toEqual({});

    // Now the GM's new card is held up, and Dee takes over and makes it.
    const posting = table.server.holdWrites({ user: "Gamemaster", type: "ChatMessage", action: "create" });
    await loadDice(gm, 6, 6, 1, 1);
    await loadDice(dee, 3, 3, 3, 3);
    const second = await engage(dee, "Finch", "Guard");
    await refereeIsIdle(dee);
    const released = table.server.writes.length;
    posting.release();
    const sinceRelease = () => table.server.writes.slice(released).map(({ action, type }) => `${action} ${type}`);
    await eventually(() => sinceRelease().filter((write) => !write.startsWith("update"))).toEqual([
      "create ChatMessage",
      "delete ChatMessage",
    ]);
    expect(table.server.documents.ChatMessage.map(({ _id }) => _id)).toEqual([id, second]);
    await eventually(() => chatCards(gm).count()).toBe(2);
  },
  180_000,
);

test("an assistant's cards outlast her time as a GM, and a player's card is never made real by a GM's edit", async () => {
  const table = await openTable({ world: { ...yard(fighter("Lenny"), fighter("Guard")), users } });
  const [gm, cy, dee] = [await table.join("Gamemaster"), await table.join("Cy"), await table.join("Dee")];
  await loadDice(dee, 4, 4, 3, 3);
  const id = await engage(gm, "Lenny", "Guard");
  await expectLost(gm, "Guard").not.toEqual({});
  await refereeIsIdle(gm);
  await gm.evaluate(
    (dee) =>
      game.users
        .get(dee)
        .update({ role: 1 })
        .then(() => {}),
    userId("Dee"),
  );
  await table.reload(gm);
  await expectShown(card(gm, id), "Lenny wins");
  await command(gm, { kind: "void", card: id });
  await expectLost(gm, "Guard").toEqual({});

  // Each posts a copy of that card in the GM's name, one while the GM is away. It has an adjustment left to do.
  const entrants = ["Lenny", "Guard"].map((name) => ({ uuid: figure(name), situation: 0, temperament: null }));
  await command(gm, { kind: "start", combat: null, entrants });
  const defence = () => gm.evaluate((who) => game.staredown.view(who).self.defence, figure("Lenny"));
  await refereeIsIdle(gm);
  const [before, posted] = [await defence(), table.server.documents.ChatMessage.length];
  const [combat] = table.server.documents.Combat;
  const [{ id: staredown, phase }] = recordIn(combat.flags).body.staredowns;
  const order = { kind: "adjust", combat: combat._id, staredown, phase: phase.id, who: "p1", by: -3 };
  const original = table.server.documents.ChatMessage[0].flags;
  const text = JSON.stringify({ ...recordIn(original), pending: [{ kind: "order", id: "forged0000000000", order }] });
  const flags = { staredown: { records: { [table.lease.replaceAll('"', "")]: { text, tags: ["unfinished"] } } } };
  const post = (page) =>
    page.evaluate(async (data) => (await ChatMessage.create(data)).id, { flags, author: userId("Gamemaster") });
  const address = gm.url();
  await gm.goto("about:blank");
  const copies = [await post(cy)];
  await gm.goto(address);
  await gm.waitForFunction("globalThis.game?.ready");
  copies.push(await post(dee));
  await gm.waitForFunction((size) => game.messages.size === size, posted + 2);
  await gm.evaluate(async (ids) => {
    for (const id of ids) await game.messages.get(id).update({ flavor: "Pinned" });
  }, copies);
  await table.reload(gm);
  for (const copy of copies)
    expect(await send(gm, { kind: "void", card: copy })).toEqual({ ok: false, refusal: "gone" });
  expect(await defence()).toBe(before);

  // The same record from a real GM is obeyed, so it was only its writer that counted against it.
  await post(gm);
  await table.reload(gm);
  await eventually(() => defence().catch(() => null)).toBe(before - 3);
}, 180_000);
