import { expect, test } from "vitest";
import { barTo } from "../../src/rules/staredown/actions";
import { moveDefence, openingDefence } from "../../src/rules/staredown/defence";
import { reachAt } from "../../src/rules/staredown/possible";
import { resolveTurn } from "../../src/rules/staredown/turn";
import { DEFAULT_TUNING, tuningFrom } from "../../src/rules/tuning";
import { FAILURE, GOOD, seen, SUCCESS, threats, turnOf } from "./builders";

const play = (lines, dice = {}, { holding = [], tuning = DEFAULT_TUNING } = {}) =>
  resolveTurn(turnOf(lines), holding, (id) => dice[id] ?? SUCCESS, tuning);
const nerve = (changes) => ({ mentalStrength: 10, traits: [], traitModifier: 0, woundLines: 0, ...changes });

test("a trait counts once however often it is taken, and any trait can carry a modifier", () => {
  expect(openingDefence(nerve({ traits: ["cool", "cool"], traitModifier: -2 }), 1)).toEqual({
    defence: 14,
    ceiling: 14,
  });
});

test("even a wounded coward opens with a Defence of 1", () => {
  expect(openingDefence(nerve({ traits: ["coward"], woundLines: 4 }), -3)).toEqual({ defence: 1, ceiling: 1 });
});

test("the GM's adjustment moves Defence and its ceiling together", () => {
  expect(moveDefence({ defence: 4, ceiling: 10 }, 3)).toEqual({ defence: 7, ceiling: 13 });
  expect(moveDefence({ defence: 4, ceiling: 10 }, -20)).toEqual({ defence: 0, ceiling: 1 });
});

test("adjacent is close, and two spaces are point blank", () => {
  expect([1, 2, 3].map((spaces) => reachAt(spaces, DEFAULT_TUNING))).toEqual(["close", "pointBlank", "far"]);
});

test("leaving takes both a way out and nobody's threat", () => {
  expect(barTo("leave", seen("cop"), 1, {})).toBeNull();
  expect(barTo("leave", seen("cop"), 1, threats({ robber: "cop" }))).toBe("threatened");
  expect(barTo("leave", { ...seen("cop"), mayLeave: false }, 1, {})).toBe("noWayOut");
});

test("a Defensive manoeuvre punishes an Offensive one even when that one's roll failed", () => {
  const { results } = play(
    { cop: ["defensive", "robber"], robber: ["offensive", "cop"] },
    { cop: GOOD, robber: FAILURE },
  );
  expect(results.robber.defence).toBe(6);
});

test("someone whose roll failed is not told that it would have been cancelled", () => {
  const lines = { cop: ["offensive", "robber"], robber: ["tactical", "cop"] };
  expect(play(lines, { robber: FAILURE }).results.robber.cancelled).toBe(false);
  expect(play(lines).results.robber.cancelled).toBe(true);
});

test("gains and losses are added up before Defence is held to its bounds", () => {
  const { results, broken } = play({ cop: ["tactical", "robber", { defence: 3 }], robber: ["tactical", "cop"] });
  expect([results.cop.defence, results.robber.defence, broken]).toEqual([1, 8, []]);
});

test("both can surrender on the same turn", () => {
  const result = play({ cop: ["offensive", "robber", { defence: 4 }], robber: ["offensive", "cop", { defence: 2 }] });
  expect(result).toMatchObject({ broken: ["cop", "robber"], remaining: [], ended: true });
});

test("manoeuvres follow the GM's tuning", () => {
  const tuning = tuningFrom({ offensivePressure: 6, nerveDifficulty: 12 });
  expect(play({ cop: ["offensive", "robber"], robber: ["offensive", "cop"] }, {}, { tuning }).results.cop.defence).toBe(
    2,
  );
});

test("a shotgun endangers a hostage even while their holder aims elsewhere", () => {
  const { waves } = play({
    cop: ["attack", "robber", { imprecise: true }],
    robber: ["offensive", "cop", { defence: 5, hostage: "teller" }],
  });
  expect(waves).toEqual([[{ by: "cop", hits: "robber", hitsHostage: false, atRisk: "teller" }]]);
});

test("an onlooker who loses their nerve fires although they meant to hold", () => {
  const lines = {
    cop: ["attack", "robber"],
    robber: ["offensive", "cop"],
    rookie: ["defensive", "robber", { defence: 12 }],
  };
  const shooters = (dice) =>
    play(lines, { rookie: dice }, { holding: ["rookie", "robber"] }).waves.map((wave) => wave.map(({ by }) => by));
  expect(shooters(SUCCESS)).toEqual([["cop", "robber"]]);
  expect(shooters(FAILURE)).toEqual([["rookie"], ["cop"]]);
});
