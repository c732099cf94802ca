import { expect, test } from "vitest";
import { FORMAT, upgrade } from "../../src/referee/storage/migrations";
import { openDuel, SHOT } from "./duel";
import { refusal } from "./table";

const STEPS = [
  { actor: ({ luck, ...rest }) => ({ ...rest, storyPoints: luck }) },
  {
    actor: (data) => ({ ...data, storyPoints: data.storyPoints * 2 }),
    card: (data) => ({ ...data, seen: data.seen.slice(1) }),
  },
];
const upgraded = (kind, data) => upgrade(kind, JSON.stringify(data), STEPS);

test("data passes through each step that it has not yet had, in order", () => {
  const latest = { state: "ok", changed: true, data: { format: 3, storyPoints: 8 } };
  expect(upgraded("actor", { format: 1, luck: 4 })).toEqual({ ...latest, from: 1 });
  expect(upgraded("actor", { format: 2, storyPoints: 4 })).toEqual({ ...latest, from: 2 });
  expect(upgraded("actor", latest.data)).toEqual({ ...latest, from: 3, changed: false });
});

test("a kind that no step names gets only its new number, and need not be saved", () => {
  expect(upgraded("item", { format: 1, luck: 4 })).toMatchObject({ data: { format: 3, luck: 4 }, changed: false });
});

test("newer data is told apart from data that has no format or that a step cannot read", () => {
  expect(upgraded("card", { format: 4 })).toEqual({ state: "newer" });
  for (const data of [null, [], {}, { format: "1" }, { format: 0 }, { format: 1.5 }, { format: 2, seen: null }]) {
    expect(upgraded("card", data)).toEqual({ state: "damaged" });
  }
});

test.each([
  ["damaged", (text) => text.slice(0, -20)],
  ["damaged", (text) => text.replace('"turn":1', '"turn":"one"')],
  ["newer", (text) => JSON.stringify({ ...JSON.parse(text), format: FORMAT + 1 })],
])("a record that is %s is refused as such and left untouched, while others work", async (state, spoil) => {
  const table = await openDuel();
  const { combats } = table.server.documents;
  const at = table.at();
  const text = spoil(combats.get(at.combat).text);
  await table.change((documents) => documents.update("combats", at.combat, { text }));
  await table.gm.reload();
  expect(await table.gm.send({ kind: "end", ...at })).toEqual(refusal(state));
  await table.gm.does(SHOT);
  await table.add("guard");
  await table.add("wolf");
  await table.gm.start("guard", "wolf");
  expect(combats.get(at.combat).text).toBe(text);
});

test("an injury of format 1 counts as applied in the round of its roll, and a later one keeps its own", () => {
  const parts = [{ round: 2, injury: { harm: 3 } }, { round: 2, injury: { harm: 3, round: 4 } }, { round: 2 }];
  const { data } = upgrade("card", JSON.stringify({ format: 1, body: { parts } }));
  expect(data.body.parts.map(({ injury }) => injury?.round)).toEqual([2, 4, undefined]);
});
