import { expect, test } from "vitest";
import { OK, refusal } from "../table";
import { actions, awaitedIn, duel, FAILS, quietTurn, threats } from "./scenes";

const join = (table, entrant) => table.gm.does({ kind: "join", ...table.at(), entrant });

test("between turns a joiner enters at once, and cannot attack on their own first turn", async () => {
  const table = await duel();
  await quietTurn(table);
  await join(table, { uuid: "jonah" });
  await threats(table, { vera: "mags", jonah: "mags", mags: "jonah" });
  expect(await table.as("ben").act("jonah", "attack")).toEqual(refusal("firstTurn"));
  expect(await table.as("ana").act("vera", "attack")).toEqual(OK);
  expect(table.server.documents.combats.get(table.combat).members).toContain("jonah");
});

test("once someone has chosen, a joiner waits for the next turn", async () => {
  const table = await duel();
  await actions(table, { vera: "defensive" });
  await join(table, { uuid: "jonah" });
  expect(await table.as("ben").act("jonah", "offensive")).toEqual(refusal("notAwaited"));
  await actions(table, { mags: "defensive" }, FAILS, FAILS);
  expect(awaitedIn(table)).toEqual(["vera", "mags", "jonah"]);
});

test("a waiting joiner steps in when the only opponent is removed", async () => {
  const table = await duel();
  await actions(table, { vera: "defensive" });
  await join(table, { uuid: "lenny" });
  await table.gm.does({ kind: "remove", ...table.at("mags") });
  expect(awaitedIn(table)).toEqual(["vera", "lenny"]);
});
