import fc from "fast-check";
import { expect, test } from "vitest";
import { MANOEUVRES } from "../../src/rules/staredown/actions";
import { chooseFeint } from "../../src/rules/staredown/feints";
import { HABITS } from "../../src/rules/staredown/habits";
import { ANSWERS, BEATS } from "../../src/rules/staredown/manoeuvres";
import { TEMPERAMENTS } from "../../src/rules/staredown/sight";
import { playStandOff } from "../../src/rules/staredown/stand-off";
import { DEFAULT_TUNING } from "../../src/rules/tuning";
import { person } from "../../tools/balance/games";
import { seededDie } from "../../tools/balance/seeded-die";
import { robberSees, SEEDED, threats } from "./builders";

const FACING = threats({ robber: "cop", cop: "robber" });
const OPEN = { turn: 1, baits: false };
const BAITING = { turn: 1, baits: true };

const after = (...turns) =>
  robberSees(
    {},
    { turn: turns.length + 1, history: turns.map(([robber, cop]) => ({ threats: FACING, actions: { robber, cop } })) },
  );
const afterTheCopChose = (...chosen) => after(...chosen.map((cop) => [cop, cop]));

function howOften(temperament, sight, before, holds) {
  const die = seededDie("feint");
  const feints = Array.from({ length: 1000 }, () => chooseFeint(HABITS[temperament], sight, before, die));
  return feints.filter(holds).length / feints.length;
}

test.each(TEMPERAMENTS)("an open %s NPC mostly shows what it chose, and a baiting one lays a trap", (temperament) => {
  const isTrue = ({ manoeuvre, tell }) => tell === manoeuvre;
  const isTrap = ({ manoeuvre, tell }) => BEATS[manoeuvre] === ANSWERS[tell];
  const sight = afterTheCopChose("tactical");
  for (const share of [howOften(temperament, sight, OPEN, isTrue), howOften(temperament, sight, BAITING, isTrap)]) {
    expect(share).toBeGreaterThan(0.85);
    expect(share).toBeLessThan(1);
  }
});

test.each(TEMPERAMENTS)("a %s NPC may begin either way, and changes only after being beaten", (temperament) => {
  const baits = (sight, before) => howOften(temperament, sight, before, (feint) => feint.baits);
  const [won, beaten] = [after(["offensive", "tactical"]), after(["tactical", "offensive"])];
  expect([baits(won, OPEN), baits(won, BAITING)]).toEqual([0, 1]);
  for (const share of [baits(after(), null), baits(beaten, OPEN), baits(beaten, BAITING)]) {
    expect(share).toBeGreaterThan(0.1);
    expect(share).toBeLessThan(0.9);
  }
  expect(baits(beaten, { ...OPEN, turn: beaten.turn })).toBe(0);
});

test.each(TEMPERAMENTS)("a %s NPC punishes a habit, the more surely the longer it lasts", (temperament) => {
  const answers = (...chosen) =>
    howOften(temperament, afterTheCopChose(...chosen), OPEN, ({ manoeuvre }) => manoeuvre === "tactical");
  expect(answers("defensive")).toBeLessThan(0.4);
  expect(answers("defensive", "defensive")).toBeGreaterThan(0.45);
  expect(answers("defensive", "defensive", "defensive", "defensive")).toBe(1);
  expect(answers("defensive", "offensive", "defensive", "offensive")).toBeGreaterThan(0.7);
  expect(answers(...MANOEUVRES, "offensive", "tactical")).toBeGreaterThan(0.7);
});

test("an NPC that was led on by a false pattern does not fall for a second", () => {
  const twice = Array(2).fill(["defensive", "defensive"]);
  const answers = (third) =>
    howOften(
      "professional",
      after(...twice, third, ...twice, twice[0]),
      OPEN,
      ({ manoeuvre }) => manoeuvre === "tactical",
    );
  expect(answers(["offensive", "offensive"])).toBeGreaterThan(0.8);
  expect(answers(["tactical", "offensive"])).toBeLessThan(0.4);
});

test("two NPCs that differ only in Defence show the same tells, even when one is about to shoot or give up", () => {
  const others = fc.array(fc.constantFrom("law", "gang"), { maxLength: 3 });
  const situation = fc.integer({ min: -8, max: 20 });
  let [compared, parted] = [0, 0];
  const property = fc.property(
    fc.constantFrom(...TEMPERAMENTS),
    fc.tuple(situation, situation),
    others,
    fc.integer(),
    (temperament, situations, sides, seed) => {
      const [one, other] = situations.map((modifier) => {
        const npc = person("npc", HABITS[temperament], { side: "gang", situation: modifier, leverage: 1 });
        const rest = ["law", ...sides].map((side, index) => person(`p${index}`, HABITS.cautious, { side }));
        const turns = [];
        playStandOff([npc, ...rest], DEFAULT_TUNING, seededDie(seed), ({ tells, sights }) => {
          const seen = sights.npc?.history.map(({ threats, actions }) => ({ threats, actions }));
          turns.push({ seen: JSON.stringify([seen, Object.keys(sights)]), tell: tells.npc });
          return {};
        });
        return turns;
      });
      // Once one has done something in public that the other has not, they differ in more than Defence.
      const alike = one.findIndex(({ seen }, index) => seen !== other[index]?.seen);
      const length = alike < 0 ? one.length : alike;
      expect(one.slice(0, length)).toEqual(other.slice(0, length));
      compared += length;
      if (alike >= 0 || one.length !== other.length) parted++;
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 300 });
  expect(compared).toBeGreaterThan(600);
  expect(parted).toBeGreaterThan(50);
});
