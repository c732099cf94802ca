import { expect, test } from "vitest";
import { openTable } from "../table";
import { ATTACK, escape, lock, melee, shift } from "./scenes";

/** Half of the 4 KB that a two-party card may take. The rest is for four Foundry rolls and the message around them. */
const RECORD_BUDGET = 2048;

const [VERA, JONAH] = ["Vera", "Jonah"].map((name) => `Scene.${"s".repeat(16)}.Token.${name.padEnd(16, "t")}`);

const unlinkedFencer = (uuid: string, owner: string) => ({
  owners: [owner],
  actor: `${uuid}.Actor.${"a".repeat(16)}`,
  name: "Vera Calloway",
  img: "systems/staredown/icons/portraits/vera-calloway.svg",
  weapon: { name: "Cavalry sabre", damage: "1d8+1" },
});

test("the record of a duel with three spends and full-length ids stays within its budget at every step", async () => {
  const table = await openTable({
    figures: { [VERA]: unlinkedFencer(VERA, "ana"), [JONAH]: unlinkedFencer(JONAH, "ben") },
  });
  for (const step of [
    () => melee(table, VERA, JONAH, { rolls: [2, 7] }),
    () => lock(table, 1, ATTACK),
    () => shift(table, VERA, 2),
    () => shift(table, JONAH, 1),
    () => escape(table, VERA, 1),
  ]) {
    expect(await step()).toEqual({ ok: true });
    const { text } = table.server.documents.messages.get(table.card().id);
    expect(JSON.stringify(text).length).toBeLessThanOrEqual(RECORD_BUDGET);
  }
});
