import { expect, test } from "vitest";
import { changeConditions } from "../duel";
import { actions, pointsLost, quietTurn, standOff } from "../staredown/scenes";
import { OK, refusal } from "../table";

const hostActor = (damage: string, hitPoints?: number) => ({
  foreign: true,
  weapon: { damage, ranged: true },
  hitPoints,
});

/** Vera shoots Mags, who has 20 hit points. Her die shows 5. */
async function volley({ damage = "1d8+1", mags = hostActor("1d6", 20), settings = {}, die = 5 } = {}) {
  const figures = { vera: hostActor(damage, 20), mags };
  const table = await standOff({ vera: { situation: 1 }, mags: {} }, figures, settings);
  await quietTurn(table);
  table.publicDice(die);
  await actions(table, { vera: "attack", mags: "offensive" });
  const card = () => table.cards().findLast(({ hostHits }) => hostHits);
  const on = () => ({ card: card().id, hit: 0, phase: card().hostHits[0].phase });
  return { table, on, state: () => card().hostHits[0].state, left: (uuid = "mags") => table.figure(uuid).hitPoints };
}

test("the GM applies a hit to its victim alone, and a second click or a second GM is too late", async () => {
  const { table, on, left } = await volley();
  const second = await table.join("gm2");
  const apply = { kind: "applyHit", ...on() };
  expect(left()).toBe(20);
  expect(await table.as("ana").send(apply)).toEqual(refusal("gmOnly"));
  expect(await table.gm.send(apply)).toEqual(OK);
  expect(await table.gm.send(apply)).toEqual(refusal("late"));
  expect(await second.send(apply)).toEqual(refusal("late"));
  expect(await second.send({ kind: "applyHit", ...on() })).toEqual(refusal("closed"));
  expect([left(), left("vera")]).toEqual([8, 20]);
});

test("Undo gives back what was lost and no more, and the hit can be applied again", async () => {
  const { table, on, left } = await volley({ mags: hostActor("1d6", 20) });
  const bar = table.server.documents.actors.get("Actor.mags").bar;
  await table.change((documents) => documents.update("actors", "Actor.mags", { bar: { ...bar, value: 4 } }));
  await table.gm.does({ kind: "applyHit", ...on() });
  expect(left()).toBe(0);
  expect(await table.as("ana").send({ kind: "undoHit", ...on() })).toEqual(refusal("gmOnly"));
  await table.gm.does({ kind: "undoHit", ...on() });
  expect(left()).toBe(4);
  expect(await table.gm.send({ kind: "undoHit", ...on() })).toEqual(refusal("nothingToUndo"));
  await table.gm.does({ kind: "totalHit", ...on(), total: 3 });
  await table.gm.does({ kind: "applyHit", ...on() });
  expect(left()).toBe(1);
});

test("an Apply writes to its victim once, and so does its Undo", async () => {
  const { table, on } = await volley();
  const writes = [];
  changeConditions(table, { afterWrite: (_browser, { id, kind }) => id === "Actor.mags" && writes.push(kind) });
  await table.gm.does({ kind: "applyHit", ...on() });
  expect(writes).toEqual(["hitPoints"]);
  await table.gm.does({ kind: "undoHit", ...on() });
  expect(writes).toEqual(["hitPoints", "hitPoints"]);
});

test.each([
  ["before", "saveCard", false, 20, "ready"],
  ["after", "hitPoints", true, 8, "applied"],
])("a referee who is lost just %s asking the host leaves the GM a question", async (_, last, landed, has, then) => {
  const { table, on, state, left } = await volley();
  changeConditions(table, { afterWrite: (browser, { kind }) => kind === last && browser.close() });
  await table.gm.send({ kind: "applyHit", ...on() });
  changeConditions(table);
  await table.join("gm");
  await table.wait(10_000);
  expect([state(), left()]).toEqual([{ kind: "applying", total: 12, unknown: true }, has]);
  expect(await table.gm.send({ kind: "applyHit", ...on() })).toEqual(refusal("closed"));
  expect(await table.gm.send({ kind: "void", card: on().card })).toEqual(refusal("hitUnknown"));
  expect(await table.gm.send({ kind: "stepBack", ...table.at() })).toEqual(refusal("damageStands"));
  expect(await table.as("ana").send({ kind: "answerHit", ...on(), landed })).toEqual(refusal("gmOnly"));
  await table.gm.does({ kind: "answerHit", ...on(), landed });
  expect([state().kind, left()]).toEqual([then, has]);
  await table.gm.does({ kind: landed ? "undoHit" : "applyHit", ...on() });
  expect(left()).toBe(landed ? 20 : 8);
});

test("a hit that is held up for a minute is not made again by the next referee, nor put back", async () => {
  const { table, on, state, left } = await volley();
  const second = await table.join("gm2");
  await table.join("gm");
  const writers = [];
  changeConditions(table, {
    beforeWrite: ({ user }, { kind }) => (kind === "hitPoints" && writers.push(user.id) ? 60_000 : "lands"),
  });
  await second.send({ kind: "applyHit", ...on() });
  await table.wait(10_000);
  expect([state().unknown, left()]).toEqual([true, 20]);
  await table.wait(120_000);
  expect([state().unknown, left(), writers]).toEqual([true, 8, ["gm"]]);
});

test("with the world's setting a hit lands without a click, and stays undone once it is undone", async () => {
  const { table, on, left } = await volley({ settings: { hostAutoApply: true } });
  expect(left()).toBe(8);
  await table.gm.does({ kind: "undoHit", ...on() });
  await table.gm.does({ kind: "totalHit", ...on(), total: 6 });
  expect(left()).toBe(20);
});

test("damage that cannot be read is asked of the shooter's owner, and nothing is rolled for it", async () => {
  const { table, on, state, left } = await volley({ damage: "" });
  expect(state()).toEqual({ kind: "asked" });
  expect([...table.server.documents.messages.values()].flatMap(({ rolls }) => rolls)).toEqual([]);
  expect(await table.gm.send({ kind: "applyHit", ...on() })).toEqual(refusal("closed"));
  expect(await table.as("ben").send({ kind: "totalHit", ...on(), total: 1 })).toEqual(refusal("notYours"));
  await table.as("ana").does({ kind: "totalHit", ...on(), total: 41 });
  await table.as("ana").does({ kind: "totalHit", ...on(), total: 14 });
  await table.gm.does({ kind: "applyHit", ...on() });
  expect(await table.as("ana").send({ kind: "totalHit", ...on(), total: 99 })).toEqual(refusal("closed"));
  expect(left()).toBe(6);
});

test("a player cannot change a total that the referee rolled", async () => {
  const { table, on } = await volley();
  expect(await table.as("ana").send({ kind: "totalHit", ...on(), total: 99 })).toEqual(refusal("gmOnly"));
});

test("a total given for a hit on one of our own actors is doubled by our rules", async () => {
  const { table, on } = await volley({ damage: "", mags: { weapon: { damage: "2" } } });
  await table.as("ana").does({ kind: "totalHit", ...on(), total: 3 });
  expect(pointsLost(table, "mags")).toBe(6);
});

test("with a negative bonus the posted roll and the card both say 0", async () => {
  const { table, state } = await volley({ damage: "1d4-3", die: 1 });
  const [posted] = [...table.server.documents.messages.values()].at(-1).rolls;
  expect(posted).toContain("max(0, 1d4-3) * 2");
  expect(state()).toEqual({ kind: "ready", total: 0 });
});

test("a victim whose hit points we cannot find is left to the GM", async () => {
  const { table, on, state } = await volley({ mags: hostActor("1d6"), settings: { hostAutoApply: true } });
  expect(state()).toEqual({ kind: "ready", total: 12 });
  expect(await table.gm.send({ kind: "applyHit", ...on() })).toEqual(refusal("noHitPoints"));
});

test("a volley is stepped back only once its damage is undone, and its hit can then never be applied", async () => {
  const { table, on, state, left } = await volley();
  await table.gm.does({ kind: "applyHit", ...on() });
  expect(await table.gm.send({ kind: "stepBack", ...table.at() })).toEqual(refusal("damageStands"));
  await table.gm.does({ kind: "undoHit", ...on() });
  await table.gm.does({ kind: "stepBack", ...table.at() });
  expect(await table.gm.send({ kind: "applyHit", ...on() })).toEqual(refusal("closed"));
  expect([state(), left()]).toEqual([{ kind: "void" }, 20]);
});

test("voiding the card gives back what its hit took", async () => {
  const { table, on, left } = await volley({ settings: { hostAutoApply: true } });
  await table.gm.does({ kind: "void", card: on().card });
  expect(left()).toBe(20);
});
