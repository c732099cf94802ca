import { describe, expect, test } from "vitest";
import { chatCards, notifications } from "../support/foundry";
import { atTurn, choose, declare, defenceOf, eventually, openBank, seat, send, shows } from "../support/staredown";
import { refereeIsIdle, start, stateOf, uuidOf } from "../support/staredown";
import { idOf, userId } from "../support/table";
import { CHANNEL, quiet } from "./quiet";

const OFFENSIVE = { kind: "action", action: "offensive", line: "" };
let posted = 0;

/** Puts a message on the wire from that user's console, without the help of their outbox. */
function post(page, to, message, claims = {}) {
  const envelope = { id: idOf(`post${++posted}x`), to: [userId(to)], message, ...claims };
  return page.evaluate(
    ([channel, sent]) => new Promise((done) => game.socket.emit(channel, sent, { recipients: sent.to }, () => done())),
    [CHANNEL, envelope],
  );
}

function repliesTo(table, page, id) {
  const frames = table.frames(page).filter((frame) => frame.includes('"type":"reply"') && frame.includes(id));
  return frames.map((frame) => JSON.parse(frame.slice(frame.indexOf("[")))[1].message.result);
}

describe.each([true, false])("when a message to oneself comes back: %s", (echo) => {
  test("a forged, late or malformed command changes nothing, and its sender is told why", async () => {
    const { table, gm, ana, cy } = await openBank(["Ana", "Cy"], { echo });
    await start(gm, { Vera: { situation: 20 }, Mags: { situation: 20 } });
    const { at: lastTurn } = await stateOf(gm, "Vera");
    for (const name of ["Vera", "Mags"]) await declare(gm, name, OFFENSIVE);
    await atTurn(ana, 2);
    await quiet(table, gm, [ana, cy]);
    const { at } = await stateOf(gm, "Vera");
    const writes = table.server.writes.length;

    const valid = { kind: "declare", ...at, choice: OFFENSIVE };
    for (const [page, command, refusal, words] of [
      [cy, valid, "notYours", "You do not control that character."],
      [ana, { kind: "adjust", ...at, by: 9 }, "gmOnly", "Only a GM can do that."],
      [ana, { ...valid, ...lastTurn }, "late", "Too late"],
      [ana, { ...valid, staredown: idOf("nothing") }, "gone", "no longer exists"],
      [ana, { ...valid, choice: { ...OFFENSIVE, action: "win" } }, "malformed", "not understood"],
      [ana, { ...valid, choice: { ...OFFENSIVE, line: "ha".repeat(251) } }, "tooLarge", "500 for something said"],
      [cy, { kind: "interrupt", ...at }, "malformed", "not understood"],
    ]) {
      expect(await send(page, command)).toEqual({ ok: false, refusal });
      await eventually(async () => (await notifications(page)).join()).toContain(words);
    }

    const asAna = { user: userId("Ana"), sender: userId("Ana") };
    await post(
      cy,
      "Gamemaster",
      { type: "command", term: "", id: idOf("asAna"), json: JSON.stringify(valid), ...asAna },
      asAna,
    );
    await post(cy, "Gamemaster", { type: "command", term: "", id: idOf("notJson"), json: "{" });
    for (const junk of [null, 7, { type: "command" }]) await post(cy, "Gamemaster", junk);
    await eventually(() => repliesTo(table, cy, "asAna")).toEqual([{ ok: false, refusal: "notYours" }]);
    await eventually(() => repliesTo(table, cy, "notJson")).toEqual([{ ok: false, refusal: "malformed" }]);
    await quiet(table, gm, [ana, cy]);
    expect(table.server.writes).toHaveLength(writes);
  });

  test("a repeated command acts once, and a player cannot pose as the referee or ask for keys", async () => {
    const { table, gm, ana, cy } = await openBank(["Ana", "Cy"], { echo });
    await start(gm, { Vera: {}, Mags: {} });
    const { at } = await stateOf(gm, "Vera");
    await send(gm, { kind: "adjust", ...at, by: -2 });
    await eventually(() => defenceOf(ana, "Vera")).toBe(11);

    const roll = { kind: "test", who: uuidOf("Odile"), using: ["resolve", "convince"], visibility: "public" };
    const again = () =>
      post(ana, "Gamemaster", { type: "command", term: "", id: idOf("roll"), json: JSON.stringify(roll) });
    await Promise.all([again(), again()]);
    await eventually(() => repliesTo(table, ana, idOf("roll"))).toContainEqual({ ok: true });
    // A new referee knows the repeat only from what is stored.
    await table.reload(gm);
    await refereeIsIdle(gm);
    const answered = repliesTo(table, ana, idOf("roll")).length;
    await again();
    await eventually(() => repliesTo(table, ana, idOf("roll")).slice(answered)).toEqual([{ ok: true }]);
    expect(table.server.documents.ChatMessage.map(({ rolls }) => rolls?.length ?? 0)).toEqual([0, 1]);

    const locked = { staredowns: { [at.staredown]: { phase: at.phase, keyMissing: true, own: {} } }, sides: [] };
    await post(cy, "Ana", {
      type: "view",
      address: { kind: "encounter", id: at.combat },
      revision: 999,
      sequence: "z",
      view: locked,
    });
    await post(cy, "Gamemaster", { type: "keys", keys: [], answer: false });
    await choose(ana, "Vera", "Tactical");
    await shows(seat(ana, "Vera").getByRole("button", { pressed: true }), "Tactical");
    await quiet(table, gm, [ana, cy]);
    expect(await defenceOf(ana, "Vera")).toBe(11);
    expect(await chatCards(cy).count()).toBe(2);
    expect(table.frames(cy).join()).not.toMatch(/"type":"keys"|"view":\{/);
  });
});
