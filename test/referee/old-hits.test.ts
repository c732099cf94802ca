import { expect, test } from "vitest";
import { decodeCard } from "../../src/referee/storage/encoding";

const ID = "a".repeat(16);
const hit = (by, state) => ({
  ...{ phase: ID, by, multiplier: 2, byHand: false, state },
  ...{ shooter: { uuid: "vera", name: "Vera" }, victim: { uuid: "mags", actor: "Actor.mags", name: "Mags" } },
});

function statesOf(format, body, pending = []) {
  const whole = { combat: null, parts: [], report: null, seal: null, ...body };
  const card = decodeCard(JSON.stringify({ format, revision: 1, seen: [], pending, body: whole }));
  expect(card.pending).toEqual([]);
  return card.body.hostHits.map(({ by, state }) => [by, state]);
}

test("a volley of format 1 still tells of its damage, and does not offer it again", () => {
  expect(statesOf(1, { hostHarm: { p1: 12 } })).toEqual([["p1", { kind: "told", harm: 12 }]]);
});

test("a volley of format 2 keeps its waiting hit, its Lethal, and what its applied hit took", () => {
  const note = { before: [9, 3], after: [0, 0] };
  const hostHits = [
    hit("p1", { kind: "ready", total: 4 }),
    hit("p2", { kind: "applied", total: 18, change: ID, note }),
  ];
  expect(statesOf(2, { hostHits, hostHarm: { p1: 4, p3: "lethal" } })).toEqual([
    ["p1", { kind: "ready", total: 4 }],
    ["p2", { kind: "applied", total: 18, lost: [9, 3], left: [0, 0] }],
    ["p3", { kind: "told", harm: "lethal" }],
  ]);
});

test("a hit or an Undo that format 2 left half done is put to the GM", () => {
  const applying = { kind: "hitPoints", id: ID, actor: "Actor.mags", damage: 6 };
  expect(statesOf(2, { hostHits: [hit("p1", { kind: "applied", total: 6, change: ID })] }, [applying])).toEqual([
    ["p1", { kind: "applying", total: 6, unknown: true }],
  ]);
  const undoing = { ...applying, undoes: "b".repeat(16) };
  expect(statesOf(2, { hostHits: [hit("p1", { kind: "ready", total: 6 })] }, [undoing])).toEqual([
    ["p1", { kind: "undoing", total: 6, lost: [6], left: null, unknown: true, voids: false }],
  ]);
});
