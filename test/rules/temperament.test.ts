import fc from "fast-check";
import { expect, test } from "vitest";
import { barTo } from "../../src/rules/staredown/actions";
import { chooseFeint } from "../../src/rules/staredown/feints";
import { HABITS } from "../../src/rules/staredown/habits";
import { readOthers } from "../../src/rules/staredown/reading";
import { TEMPERAMENTS } from "../../src/rules/staredown/sight";
import { playStandOff } from "../../src/rules/staredown/stand-off";
import { chooseMove, choosesToHoldFire, chooseThreat } from "../../src/rules/staredown/temperament";
import { resolveTurn } from "../../src/rules/staredown/turn";
import { DEFAULT_TUNING } from "../../src/rules/tuning";
import { person } from "../../tools/balance/games";
import { seededDie } from "../../tools/balance/seeded-die";
import { FAILURE, GOOD, robberSees, SEEDED, seen, SUCCESS, threats, turnOf } from "./builders";

function moves(temperament, sight) {
  const die = seededDie("habit");
  return Array.from({ length: 1000 }, () => chooseMove(HABITS[temperament], sight, "tactical", die));
}

const howOften = (action, temperament, sight) =>
  moves(temperament, sight).filter((move) => move.action === action).length / 1000;

function witnessed(lines, dice = {}) {
  const turn = turnOf(lines);
  const { results } = resolveTurn(turn, [], (id) => dice[id] ?? SUCCESS, DEFAULT_TUNING);
  return { threats: turn.threats, actions: turn.actions, tells: {}, own: results.robber };
}

const pressedTheCop = witnessed({ robber: ["offensive", "cop"], cop: ["tactical", "robber"] }, { robber: GOOD });

test.each([
  ["failed", FAILURE, 7],
  ["succeeded", SUCCESS, 10],
  ["was Good", GOOD, 10],
])("the robber tells from their own losses that the cop's parry %s", (_, dice, defence) => {
  const history = [witnessed({ robber: ["offensive", "cop"], cop: ["defensive", "robber"] }, { cop: dice })];
  expect(readOthers(robberSees({}, { history }))("cop")).toBe(defence);
});

test("the cautious never shoot first, and yield only near the end", () => {
  expect(howOften("attack", "cautious", robberSees({ defence: 20, ceiling: 20 }))).toBe(0);
  expect(howOften("yield", "cautious", robberSees({ defence: 6 }))).toBe(0);
  expect(howOften("yield", "cautious", robberSees({ defence: 3 }))).toBeGreaterThan(0.05);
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

test("the cornered may panic and shoot when they are losing", () => {
  expect(howOften("attack", "cornered", robberSees())).toBe(0);
  expect(howOften("attack", "cornered", robberSees({ defence: 3 }))).toBeGreaterThan(0.3);
});

test("a professional holds out for the surrender, and shoots only when about to break yet still ahead", () => {
  const history = [pressedTheCop];
  expect(howOften("attack", "professional", robberSees({}, { history }))).toBe(0);
  expect(howOften("attack", "professional", robberSees({ defence: 3 }))).toBe(0);
  expect(howOften("attack", "professional", robberSees({ defence: 4 }, { history }))).toBe(1);
});

test.each(TEMPERAMENTS)("a %s NPC plays the leverage that it has, and only with a manoeuvre", (temperament) => {
  const played = (self) => moves(temperament, robberSees(self)).filter(({ leverage }) => leverage);
  expect(played({ leverage: 0 })).toEqual([]);
  expect(played({ leverage: 1 }).length).toBeGreaterThan(300);
  expect(played({ leverage: 1, defence: 2 }).filter(({ action }) => action !== "tactical")).toEqual([]);
});

test("a temperament is plain data, which survives being stored", () => {
  expect(JSON.parse(JSON.stringify(HABITS))).toEqual(HABITS);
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
  expect(chooseThreat(HABITS.bully, sight, seededDie(1))).toEqual({ target: "rookie", hostage: "teller" });
  expect(chooseThreat(HABITS.professional, sight, seededDie(1))).toEqual({ target: "cop", hostage: null });
});

test("a professional holds fire unless their target threatens an ally", () => {
  const sight = (side) =>
    robberSees(
      {},
      { others: [seen("cop"), seen("boss", side)], threats: threats({ robber: "cop", cop: "boss", boss: "cop" }) },
    );
  expect(choosesToHoldFire(HABITS.professional, sight("strangers"), seededDie(1))).toBe(true);
  expect(choosesToHoldFire(HABITS.professional, sight("robber"), seededDie(1))).toBe(false);
});

test.each(TEMPERAMENTS)("the dice that a %s NPC draws do not betray its Defence", (temperament) => {
  const draws = (defence) => {
    const drawn = [];
    const [habits, sight, die] = [HABITS[temperament], robberSees({ defence }), (faces) => (drawn.push(faces), 1)];
    chooseThreat(habits, sight, die);
    chooseMove(habits, sight, chooseFeint(habits, sight, null, die).manoeuvre, die);
    choosesToHoldFire(habits, sight, die);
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
  const watch = ({ sights }) => {
    for (const { self, others, turn, threats } of Object.values(sights)) {
      expect(others.filter(({ side }) => side !== self.side).map(({ id }) => id)).toContain(threats[self.id].target);
      expect([null, self.hostage]).toContain(threats[self.id].hostage);
      for (const temperament of TEMPERAMENTS) {
        const { action } = chooseMove(HABITS[temperament], sights[self.id], "defensive", () => 1);
        expect(barTo(action, self, turn, threats)).toBeNull();
      }
    }
    return {};
  };
  fc.assert(
    fc.property(fc.array(npc, { minLength: 2, maxLength: 8 }), fc.integer(), (npcs, seed) => {
      const plan = npcs.map((who, index) => person(`p${index}`, HABITS[who.temperament], who));
      playStandOff(plan, DEFAULT_TUNING, seededDie(seed), watch);
    }),
    { ...SEEDED, numRuns: 40 },
  );
});
