import fc from "fast-check";
import { expect, test } from "vitest";
import { barTo } from "../../src/rules/staredown/actions";
import { readOthers } from "../../src/rules/staredown/reading";
import { playStandOff } from "../../src/rules/staredown/rehearsal";
import { TEMPERAMENTS } from "../../src/rules/staredown/sight";
import { chooseAction, choosesToHoldFire, chooseThreat } from "../../src/rules/staredown/temperament";
import { resolveTurn } from "../../src/rules/staredown/turn";
import { DEFAULT_TUNING } from "../../src/rules/tuning";
import { person } from "../../tools/balance/games";
import { seededDie } from "../../tools/balance/seeded-die";
import { FAILURE, GOOD, robberSees, SEEDED, seen, SUCCESS, threats, turnOf } from "./builders";

function howOften(action, temperament, sight) {
  const die = seededDie("habit");
  return (
    Array.from({ length: 2000 }, () => chooseAction(temperament, sight, die)).filter((choice) => choice === action)
      .length / 2000
  );
}

function witnessed(lines, dice = {}) {
  const turn = turnOf(lines);
  const { results } = resolveTurn(turn, [], (id) => dice[id] ?? SUCCESS, DEFAULT_TUNING);
  return { threats: turn.threats, actions: turn.actions, own: results.robber };
}

const pressedTheCop = witnessed({ robber: ["offensive", "cop"], cop: ["tactical", "robber"] }, { robber: GOOD });

test.each([
  ["failed", FAILURE, 6],
  ["succeeded", SUCCESS, 10],
  ["was Good", GOOD, 10],
])("the robber tells from their own losses that the cop's parry %s", (_, dice, defence) => {
  const history = [witnessed({ robber: ["offensive", "cop"], cop: ["defensive", "robber"] }, { cop: dice })];
  expect(readOthers(robberSees({}, { history }))("cop")).toBe(defence);
});

test("the cautious never shoot first, and yield only near the end", () => {
  expect(howOften("attack", "cautious", robberSees({ defence: 20, ceiling: 20 }))).toBe(0);
  expect(howOften("yield", "cautious", robberSees({ defence: 6 }))).toBe(0);
  expect(howOften("yield", "cautious", robberSees({ defence: 3 }))).toBeGreaterThan(0.2);
});

test("a cautious robber slips away when nobody watches, unless the gang has the numbers", () => {
  const unwatched = threats({ robber: "cop", cop: "boss", boss: "cop" });
  const sight = (side) => robberSees({}, { others: [seen("cop"), seen("boss", side)], threats: unwatched });
  expect(howOften("leave", "cautious", sight("strangers"))).toBe(1);
  expect(howOften("leave", "cautious", sight("robber"))).toBe(0);
});

test("a bully shoots only when sure of a lead, and not at a hostage", () => {
  const ahead = robberSees({}, { history: [pressedTheCop] });
  const throughTeller = { ...ahead.threats, robber: { target: "cop", hostage: "teller" } };
  expect(howOften("attack", "bully", robberSees())).toBe(0);
  expect(howOften("attack", "bully", ahead)).toBeGreaterThan(0.3);
  expect(howOften("attack", "bully", { ...ahead, threats: throughTeller })).toBe(0);
});

test("the cornered panic and shoot when they are losing", () => {
  expect(howOften("attack", "cornered", robberSees())).toBeLessThan(0.15);
  expect(howOften("attack", "cornered", robberSees({ defence: 3 }))).toBeGreaterThan(0.6);
});

test("a professional holds out for the surrender, and shoots only when about to break yet still ahead", () => {
  expect(howOften("attack", "professional", robberSees({}, { history: [pressedTheCop] }))).toBe(0);
  expect(howOften("attack", "professional", robberSees({ defence: 3 }))).toBe(0);
  expect(
    howOften("attack", "professional", robberSees({ defence: 3 }, { history: [pressedTheCop, pressedTheCop] })),
  ).toBe(1);
});

test("a professional leans against a repeated manoeuvre, without becoming predictable", () => {
  const fresh = howOften("offensive", "professional", robberSees());
  const leaning = howOften("offensive", "professional", robberSees({}, { history: [pressedTheCop, pressedTheCop] }));
  expect(leaning - fresh).toBeGreaterThan(0.08);
  expect(leaning).toBeLessThan(0.55);
});

test("a bully turns on the weakest, where a professional faces the threat", () => {
  const history = [
    witnessed(
      { robber: ["offensive", "rookie"], cop: ["defensive", "robber"], rookie: ["defensive", "cop"] },
      { rookie: FAILURE },
    ),
  ];
  const sight = robberSees(
    { hostage: "teller" },
    { others: [seen("cop", "law"), seen("rookie", "law")], history, threats: {} },
  );
  expect(chooseThreat("bully", sight, seededDie(1))).toEqual({ target: "rookie", hostage: "teller" });
  expect(chooseThreat("professional", sight, seededDie(1))).toEqual({ target: "cop", hostage: null });
});

test("a professional holds fire unless their target threatens an ally", () => {
  const sight = (side) =>
    robberSees(
      {},
      { others: [seen("cop"), seen("boss", side)], threats: threats({ robber: "cop", cop: "boss", boss: "cop" }) },
    );
  expect(choosesToHoldFire("professional", sight("strangers"), seededDie(1))).toBe(true);
  expect(choosesToHoldFire("professional", sight("robber"), seededDie(1))).toBe(false);
});

test.each(TEMPERAMENTS)("the dice that a %s NPC draws do not betray its Defence", (temperament) => {
  const draws = (defence) => {
    const drawn = [];
    for (const choose of [chooseThreat, chooseAction, choosesToHoldFire]) {
      choose(temperament, robberSees({ defence }), (faces) => (drawn.push(faces), 1));
    }
    return drawn;
  };
  expect(draws(1)).toEqual(draws(10));
});

test("in any stand-off, every NPC threatens an opponent and takes a legal action", () => {
  const npc = fc.record({
    side: fc.constantFrom("law", "outlaws", "strangers"),
    temperament: fc.constantFrom(...TEMPERAMENTS),
    situation: fc.integer({ min: -9, max: 9 }),
    hostage: fc.constantFrom(null, "teller"),
    mayLeave: fc.boolean(),
  });
  const watched = (temperament, sight, die) => {
    const { self, others, turn, threats } = sight;
    const action = chooseAction(temperament, sight, die);
    expect(barTo(action, self, turn, threats)).toBeNull();
    expect(others.filter(({ side }) => side !== self.side).map(({ id }) => id)).toContain(threats[self.id].target);
    expect([null, self.hostage]).toContain(threats[self.id].hostage);
    return action;
  };
  fc.assert(
    fc.property(fc.array(npc, { minLength: 2, maxLength: 12 }), fc.integer(), (npcs, seed) => {
      const plan = npcs.map((who, index) => person(`p${index}`, who.temperament, who));
      playStandOff(plan, DEFAULT_TUNING, seededDie(seed), watched);
    }),
    { ...SEEDED, numRuns: 200 },
  );
});
