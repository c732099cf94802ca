import { expect, test } from "vitest";
import { accountOf } from "../../src/rules/staredown/account";
import { barTo } from "../../src/rules/staredown/actions";
import { moveDefence, openingDefence } from "../../src/rules/staredown/defence";
import { barToLeverage, openingLeverage } from "../../src/rules/staredown/leverage";
import { reachAt, unmetChecks } from "../../src/rules/staredown/possible";
import { resolveTurn } from "../../src/rules/staredown/turn";
import { DEFAULT_TUNING, tuningFrom } from "../../src/rules/tuning";
import { FAILURE, GOOD, seen, SUCCESS, threats, turnOf } from "./builders";

const play = (lines, dice = {}, { holding = [], leverage = [], tuning = DEFAULT_TUNING } = {}) =>
  resolveTurn({ ...turnOf(lines), leverage }, holding, (id) => dice[id] ?? SUCCESS, tuning);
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
  expect(results.robber).toMatchObject({ lost: 6, rattled: 3, defence: 4 });
});

test("only a manoeuvre whose roll succeeded is cancelled", () => {
  const lines = { cop: ["offensive", "robber"], robber: ["tactical", "cop"] };
  expect(play(lines, { robber: FAILURE }).results.robber.cancelled).toBe(false);
  expect(play(lines).results.robber.cancelled).toBe(true);
});

test("gains and losses are added up before Defence is held to its bounds", () => {
  const { results, broken } = play({ cop: ["tactical", "robber", { defence: 2 }], robber: ["tactical", "cop"] });
  expect([results.cop.defence, results.robber.defence, broken]).toEqual([1, 9, []]);
});

test("both can surrender on the same turn", () => {
  const result = play({ cop: ["offensive", "robber", { defence: 3 }], robber: ["offensive", "cop", { defence: 2 }] });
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

test("with a share of 0 nobody is rattled, by being beaten or by an ally's fall", () => {
  const lines = {
    cop: ["offensive", "robber"],
    robber: ["tactical", "cop", { side: "gang" }],
    driver: ["yield", "cop", { side: "gang" }],
  };
  expect(play(lines).results.robber).toMatchObject({ lost: 7, rattled: 3, rattledByAlly: 1, defence: 3 });
  expect(play(lines, {}, { tuning: tuningFrom({ rattledShare: 0 }) }).results.robber.defence).toBe(7);
});

test("an ally who walks away rattles nobody", () => {
  const { results } = play({
    cop: ["defensive", "robber"],
    robber: ["defensive", "cop", { side: "gang" }],
    driver: ["leave", "cop", { side: "gang" }],
  });
  expect(results.robber.defence).toBe(10);
});

test("whoever rattles another is told so, but not what it cost them", () => {
  const told = (defence) => {
    const lines = { cop: ["offensive", "robber"], robber: ["tactical", "cop", { defence, ceiling: 30 }] };
    const { results } = play(lines);
    return ["cop", "robber"].map((id) => accountOf(id, turnOf(lines), results[id], DEFAULT_TUNING));
  };
  expect(told(30)).toMatchObject([
    { outcome: "beat", rattles: true, pressure: 3 },
    { outcome: "beaten", rattles: false, lost: 13, rattled: 10 },
  ]);
  expect(told(2)[0]).toEqual(told(30)[0]);
});

test("leverage is spent on a manoeuvre that is cancelled, but not on one that a volley cuts short", () => {
  const against = (action) => play({ cop: ["tactical", "robber"], robber: [action, "cop"] }, {}, { leverage: ["cop"] });
  expect(against("offensive")).toMatchObject({
    spent: ["cop"],
    results: { cop: { dice: [3, 3, 3, 3], cancelled: true } },
  });
  expect(against("attack").spent).toEqual([]);
});

test("leverage takes a manoeuvre and some in hand, and nobody brings more than two", () => {
  expect([barToLeverage("tactical", 1), barToLeverage("tactical", 0), barToLeverage("attack", 1)]).toEqual([
    null,
    "noLeverage",
    "notAManoeuvre",
  ]);
  expect(openingLeverage(5, DEFAULT_TUNING)).toBe(2);
});

test("an argument needs only a threat and a mind to work on", () => {
  const hopeless = { ranged: true, reach: "far", cover: "cover", isolated: false, threat: false, mind: "mindless" };
  expect(unmetChecks(hopeless, "lives")).toEqual(["reach", "cover", "isolation", "threat", "mind"]);
  expect(unmetChecks(hopeless, "words")).toEqual(["threat", "mind"]);
});
