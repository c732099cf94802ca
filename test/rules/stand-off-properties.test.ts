import fc from "fast-check";
import { expect, test } from "vitest";
import { roll2d6 } from "../../src/rules/dice";
import { ACTIONS, barTo, MANOEUVRES } from "../../src/rules/staredown/actions";
import { resolveTurn } from "../../src/rules/staredown/turn";
import { DEFAULT_TUNING } from "../../src/rules/tuning";
import { seededDie } from "../../tools/balance/seeded-die";
import { participant, SEEDED } from "./builders";

const entrant = fc.record({
  side: fc.constantFrom("law", "outlaws", "strangers"),
  mentalStrength: fc.integer({ min: 4, max: 18 }),
  ceiling: fc.integer({ min: 1, max: 20 }),
  imprecise: fc.boolean(),
  holdsHostage: fc.boolean(),
});
const standOffs = fc.tuple(fc.array(entrant, { minLength: 2, maxLength: 12, size: "max" }), fc.integer());

/** Plays random legal choices until the stand-off ends, and checks each turn. */
function onEveryTurn(check) {
  const property = fc.property(standOffs, ([entrants, seed]) => {
    const die = seededDie(seed);
    const pick = (items) => items[die(items.length) - 1];
    let participants = entrants.map((who, index) => participant(`p${index}`, { ...who, defence: who.ceiling }));
    for (let number = 1, ended = false; !ended; number++) {
      const each = (value) => Object.fromEntries(participants.map((who) => [who.id, value(who)]));
      const threats = each((who) => ({
        target: pick(participants.filter((other) => other !== who)).id,
        hostage: who.holdsHostage && die(2) === 1 ? `hostage of ${who.id}` : null,
      }));
      const legal = ({ id }) =>
        ACTIONS.filter((action) => !barTo(action, { id, firstTurn: 1, mayLeave: true }, number, threats));
      const turn = { participants, threats, actions: each((who) => pick(die(4) === 1 ? legal(who) : MANOEUVRES)) };
      const dice = each(() => roll2d6(die));
      const holding = participants.map(({ id }) => id).filter(() => die(2) === 1);
      const resolve = (variant) => resolveTurn(variant, holding, (id) => dice[id], DEFAULT_TUNING);
      const result = resolve(turn);
      check({ turn, result, resolve, die });
      ({ remaining: participants, ended } = result);
    }
  });
  fc.assert(property, SEEDED);
}

function inOrder({ left, yielded, broken, remaining, heldFire = [], waves = [], ...rest }) {
  const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
  return { ...rest, lists: [left, yielded, broken, remaining, heldFire, ...waves].map(sorted) };
}

test("the order of participants never changes the result", () => {
  onEveryTurn(({ turn, result, resolve, die }) => {
    const shuffle = (items) =>
      items
        .map((item) => [die(1000), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item);
    const shuffled = {
      participants: shuffle(turn.participants),
      threats: Object.fromEntries(shuffle(Object.entries(turn.threats))),
      actions: Object.fromEntries(shuffle(Object.entries(turn.actions))),
    };
    expect(inOrder(resolve(shuffled))).toEqual(inOrder(result));
  });
});

test("Defence stays from 0 to its ceiling, and exactly those at 0 break", () => {
  onEveryTurn(({ turn, result }) => {
    for (const { id, ceiling, defence: before } of turn.participants) {
      const defence = result.results?.[id]?.defence ?? before;
      expect(defence).toBeGreaterThanOrEqual(0);
      expect(defence).toBeLessThanOrEqual(ceiling);
      expect(result.broken.includes(id)).toBe(defence === 0);
    }
  });
});

test("nobody fires after being hit in an earlier wave, and everyone else who did not hold fires once", () => {
  let longVolleys = 0;
  onEveryTurn(({ result }) => {
    if (result.kind !== "volley") return;
    if (result.waves.length > 2) longVolleys++;
    const defenceOf = (id) => result.remaining.find((who) => who.id === id).defence;
    const shots = result.waves.flatMap((wave, index) => wave.map((shot) => ({ ...shot, wave: index })));
    for (const shot of shots)
      expect(shots.filter(({ hits, wave }) => hits === shot.by && wave < shot.wave)).toEqual([]);
    for (const { id, defence } of result.remaining) {
      const stopped =
        result.heldFire.includes(id) || shots.some(({ by, hits }) => hits === id && defenceOf(by) > defence);
      expect(shots.filter(({ by }) => by === id)).toHaveLength(stopped ? 0 : 1);
    }
  });
  expect(longVolleys).toBeGreaterThan(50);
});

test("everyone leaves, yields, breaks or remains, and only one of these", () => {
  onEveryTurn(({ turn, result: { left, yielded, broken, remaining } }) => {
    const accounted = [...left, ...yielded, ...broken, ...remaining.map(({ id }) => id)];
    expect(accounted.sort()).toEqual(turn.participants.map(({ id }) => id).sort());
  });
});
