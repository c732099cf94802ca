import { expect, test } from "vitest";
import { UNARMED } from "../../src/rules/character";
import { ACTIONS, MANOEUVRES } from "../../src/rules/staredown/actions";
import { HABITS } from "../../src/rules/staredown/habits";
import { chooseSpeech } from "../../src/rules/staredown/remarks";
import { TEMPERAMENTS } from "../../src/rules/staredown/sight";
import { isStageDirection } from "../../src/rules/staredown/stock-remarks";
import { tellKey } from "../../src/rules/staredown/tells";
import { stringsOf } from "../../tools/build/languages";
import { threats } from "./builders";

const STRINGS = stringsOf("en").STAREDOWN;
const wordsOf = (key: string): string => key.split(".").reduce((strings, part) => strings[part], STRINGS);

const FACING = threats({ robber: "cop", cop: "robber" });
const DRAWS = Array.from({ length: 60 }, (_, index) => `night ${index}`);
const OF_WEAPONS = /shoot|shot|fire|gun|trigger|weapon|\baim|range|buried|dying|put it down|lower it|it's down/i;

function remark([robber, cop], { bearing = "ranged", temperament = "bully", ...scene } = {}, draw = "") {
  const cast = [
    { id: "robber", side: "gang", bearing },
    { id: "driver", side: "gang", bearing },
    { id: "cop", side: "law", bearing: bearing === "animal" ? "ranged" : bearing },
  ];
  const speaker = { id: "robber", voices: HABITS[temperament].voices, isFirstTurn: false, given: [] };
  const seen = { threats: FACING, actions: { robber, cop }, tells: {}, history: [], cast, ...scene };
  return chooseSpeech([speaker], seen, [], draw).remarks.robber;
}

function everyRemark(bearing) {
  const pairs = ACTIONS.flatMap((own) => ACTIONS.map((theirs) => [own, theirs]));
  const made = TEMPERAMENTS.flatMap((temperament) =>
    pairs.flatMap((pair) => DRAWS.flatMap((draw) => remark(pair, { bearing, temperament }, draw) ?? [])),
  );
  return [...new Set(made)];
}

const quiet = { threats: FACING, actions: { robber: "defensive", cop: "defensive" }, broken: [] };

test.each([
  ["won", ["offensive", "tactical"], {}],
  ["lost", ["offensive", "defensive"], {}],
  ["fooled", ["offensive", "tactical"], { tells: { robber: "defensive" } }],
  ["bluffed", ["offensive", "defensive"], { tells: { cop: "tactical" } }],
  ["repeated", ["tactical", "defensive"], { history: [quiet, quiet] }],
  ["leverage", ["tactical", "tactical"], { leverage: ["cop"] }],
  ["allyFell", ["tactical", "tactical"], { history: [{ ...quiet, broken: ["driver"] }] }],
  ["attacked", ["tactical", "attack"], {}],
  ["yieldedTo", ["tactical", "yield"], {}],
  ["attack", ["attack", "tactical"], {}],
])("a remark answers what the table has just seen: %s", (occasion, actions, scene) => {
  for (const draw of DRAWS) expect(remark(actions, scene, draw)).toContain(`.${occasion}.`);
});

test("whatever one temperament says at some moment, another would have said in its place", () => {
  for (const draw of DRAWS) {
    const said = TEMPERAMENTS.map((temperament) => remark(["offensive", "tactical"], { temperament }, draw));
    for (const key of said) expect(said.filter((other) => other === key).length).toBeGreaterThan(1);
  }
});

test("an animal never speaks, and a person always does", () => {
  expect(everyRemark("animal").map(isStageDirection)).not.toContain(false);
  expect(everyRemark("animal").length).toBeGreaterThan(15);
  expect(everyRemark("melee").map(isStageDirection)).not.toContain(true);
});

test("in an argument nobody talks of weapons or killing, and nobody unarmed puts a weapon down", () => {
  const said = (bearing) => everyRemark(bearing).map((key) => wordsOf(`Remark.${key}`));
  expect(said("words").filter((words) => OF_WEAPONS.test(words))).toEqual([]);
  expect(said("unarmed").filter((words) => /range|it down|lower it|it's down/i.test(words))).toEqual([]);
  expect(said("ranged")).toContain("At this range I don't miss.");
});

test.each([
  ["a bat", { name: "Bat", ranged: false }, false, "wounds", /\baim|miss|trigger/i],
  ["bare hands", UNARMED, false, "lives", OF_WEAPONS],
  ["a holstered pistol in an interrogation", { name: "Pistol", ranged: true }, false, "words", OF_WEAPONS],
  ["a wolf's bite", { name: "Bite", ranged: false }, true, "wounds", /weapon|hand|finger|knuckle|smile/i],
])(
  "the tells that go with %s fit it, have no gender, and vary from turn to turn",
  (_, weapon, animal, stakes, unfit) => {
    const who = { uuid: "Actor.mags", weapon, animal };
    for (const tell of MANOEUVRES) {
      const lines = [1, 2, 3, 4, 5].map((turn) => wordsOf(`TellLine.${tellKey(who, tell, turn, stakes)}`));
      expect(new Set(lines).size).toBe(5);
      expect(lines.filter((line) => unfit.test(line) || /\b(he|she|his|her|him)\b/i.test(line))).toEqual([]);
    }
  },
);
