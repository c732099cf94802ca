import { expect, test } from "vitest";
import { OK, openTable, refusal } from "../table";

const STAREDOWN = { stance: "staredown" };
const FIGURES = { vera: { owners: ["ana"], at: 0 }, mags: { at: 1, stance: "ask" }, finch: { at: 1 } };

async function proposed(hostage, figures = {}) {
  const table = await openTable({ figures: { ...FIGURES, ...figures } });
  const combat = await table.addCombat(["vera", "mags", "finch"]);
  const proposal = { kind: "propose", combat, who: "vera", targets: ["mags"], plan: STAREDOWN, hostage };
  return { table, answer: await table.as("ana").send(proposal) };
}

const rule = (table, ruling = {}) =>
  table.gm.does({ kind: "rule", ...table.on(), unmet: [], animal: false, ...ruling });
const agree = (table) => table.gm.does({ kind: "lock", ...table.on(), side: 1, plan: STAREDOWN });
const hostages = (table) => table.staredown().participants.map(({ hostage }) => hostage?.name ?? null);

test.each([
  [{ uuid: "finch" }, "finch", []],
  [{ name: " the ledger " }, "the ledger", ["isolation"]],
])("a player names %o as she starts, and holds it once the GM confirms", async (hostage, name, unmet) => {
  const { table } = await proposed(hostage);
  expect(table.card().parts[0].start).toMatchObject({ hostage: { name }, unmet });
  await rule(table);
  await agree(table);
  expect(hostages(table)).toEqual([name, null]);
});

test("the GM can rule the hostage out and still allow the staredown", async () => {
  const { table } = await proposed({ uuid: "finch" });
  await rule(table, { noHostage: true });
  expect(table.card().parts[0].status).toBe("checks");
  await rule(table);
  await agree(table);
  expect(hostages(table)).toEqual([null, null]);
});

test("a hostage who is deleted before the start does not stop it", async () => {
  const { table } = await proposed({ uuid: "finch" });
  await rule(table);
  await table.change(({ tokens }) => tokens.delete("finch"));
  await agree(table);
  expect(hostages(table)).toEqual([null, null]);
});

test.each([
  ["her opponent", "mags", "badHostage"],
  ["herself", "vera", "badHostage"],
  ["someone hidden", "lurker", "unknownFigure"],
])("she cannot hold %s", async (_, uuid, why) => {
  expect((await proposed({ uuid }, { lurker: { hidden: true } })).answer).toEqual(refusal(why));
});

test("she cannot hold a second token of someone who is held in another staredown", async () => {
  const others = { lenny: {}, otto: {}, double: { actor: "Actor.finch" } };
  const table = await openTable({ figures: { ...FIGURES, ...others } });
  const combat = await table.addCombat(["vera", "mags", "lenny", "otto"]);
  const entrants = [{ uuid: "lenny", hostage: { uuid: "finch" } }, { uuid: "otto" }];
  await table.gm.does({ kind: "start", combat, entrants });
  const proposal = { kind: "propose", combat, who: "vera", targets: ["mags"], plan: STAREDOWN };
  expect(await table.as("ana").send({ ...proposal, hostage: { uuid: "double" } })).toEqual(refusal("badHostage"));
});

test("in another game system an animal is faced down only on the GM's word that the roll passed", async () => {
  const foreign = { vera: { owners: ["ana"], foreign: true }, mags: { foreign: true, mind: "animal" } };
  const { table, answer } = await proposed(null, foreign);
  expect([answer, table.card().parts[0].start.animal]).toEqual([OK, true]);
  await rule(table, { animal: true });
  await agree(table);
  expect(table.staredown()).toBeUndefined();
  await rule(table);
  expect(hostages(table)).toEqual([null, null]);
});
