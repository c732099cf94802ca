import { expect, test } from "vitest";
import { OK, refusal, type Table } from "../table";
import { fight, gunfight, lost, melee, part, shot } from "./scenes";

const surrender = (table: Table, uuid: string) =>
  table.change((documents) => documents.update("actors", table.figure(uuid).actor, { statuses: ["surrendered"] }));

const lineup = (table: Table) => part(table).sides.map(({ members }) => members.map(({ id }) => id));

test("an NPC who has surrendered only defends, whatever his standing stance", async () => {
  const table = await fight();
  await surrender(table, "mags");
  await melee(table, "vera", "mags", { rolls: [2, 12] });
  expect([part(table).sides[1].plan.stance, lost(table, "vera")]).toEqual(["defend", 0]);
});

test("a standing stance does not strike at someone who has surrendered: the GM is asked", async () => {
  const table = await fight();
  await surrender(table, "vera");
  await melee(table, "vera", "mags");
  expect(part(table)).toMatchObject({ status: "open", sides: [{}, { locked: false }] });
});

test("a group on either side leaves out those who have surrendered", async () => {
  const table = await fight();
  await surrender(table, "lenny");
  await surrender(table, "vera");
  await melee(table, ["lenny", "mags"], ["vera", "jonah"]);
  expect(lineup(table)).toEqual([["mags"], ["jonah"]]);
});

test("a repeat is made by nobody who has surrendered and at nobody who has, though a person may choose either", async () => {
  const table = await gunfight();
  await surrender(table, "mags");
  expect(await shot(table, "mags", "lenny", { again: true })).toEqual(refusal("surrendered"));
  expect(await shot(table, "lenny", "mags", { again: true })).toEqual(refusal("targetSurrendered"));
  expect([await shot(table, "mags", "lenny"), await shot(table, "vera", "mags")]).toEqual([OK, OK]);
});
