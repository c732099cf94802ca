import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sum } from "../../src/rules/lists";
import { MAX_REHEARSED_TURNS, playStandOff, rehearse } from "../../src/rules/staredown/rehearsal";
import { REMEMBERED_TURNS } from "../../src/rules/staredown/sight";
import { chooseManoeuvre } from "../../src/rules/staredown/temperament";
import { DEFAULT_TUNING, tuningFrom } from "../../src/rules/tuning";
import { HERO, medianTurns, person, play, RIVAL, share, verdictOf } from "../../tools/balance/games";
import { seededDie } from "../../tools/balance/seeded-die";
import { balanceTables, markdown } from "../../tools/balance/tables";
import { ROOT } from "../../tools/paths";

const bank = [
  person("cop", "professional", { side: "law" }),
  person("rookie", "cautious", { side: "law", mayLeave: true }),
  person("robber", "cornered", { hostage: "teller", situation: 4 }),
];
const duel = [person("cop", "cautious"), person("robber", "cautious")];

test("a rehearsal in slices counts the same as one in a single run", () => {
  const die = seededDie("bank");
  const sliced = [50, 1, 149].reduce((soFar, games) => rehearse(bank, DEFAULT_TUNING, die, games, soFar), undefined);
  expect(sliced).toEqual(rehearse(bank, DEFAULT_TUNING, seededDie("bank"), 200));
});

test("every game gives each participant one fate, and only a holder's hostage is hit", () => {
  const { games, lengths, participants } = rehearse(bank, DEFAULT_TUNING, seededDie("bank"), 300);
  expect([games, sum(Object.values(lengths))]).toEqual([300, 300]);
  for (const { surrenders, hit, walksAway } of Object.values(participants))
    expect(surrenders + hit + walksAway).toBe(300);
  expect(participants.robber.hostageHit).toBeGreaterThan(0);
  expect(participants.cop.hostageHit).toBe(0);
});

test("when no nerve roll can succeed, games stall and are counted apart", () => {
  const hopeless = tuningFrom({ nerveDifficulty: 40 });
  expect(playStandOff(duel, hopeless, seededDie(1))).toEqual({
    fates: {},
    hostagesHit: [],
    turns: MAX_REHEARSED_TURNS,
    stalled: true,
  });
  const { stalls, lengths } = rehearse(duel, hopeless, seededDie(1), 3);
  expect([stalls, lengths]).toEqual([3, {}]);
});

test("a rehearsed NPC sees only the last few turns, and nobody else's numbers", () => {
  const sights = [];
  playStandOff(duel, DEFAULT_TUNING, seededDie(1), (_, sight) => (sights.push(sight), "defensive"));
  expect(sights.at(-1).history).toHaveLength(REMEMBERED_TURNS);
  expect(sights.at(-1).others).toEqual([{ id: "cop", side: "cop", firstTurn: 1, mayLeave: false, hostage: null }]);
});

test("someone who yields and is shot all the same counts as hit", () => {
  const script = (_, { turn, self }) => (turn === 1 ? "defensive" : self.id === "cop" ? "attack" : "yield");
  expect(playStandOff(duel, DEFAULT_TUNING, seededDie(1), script)).toMatchObject({
    fates: { cop: "walksAway", robber: "hit" },
    turns: 2,
  });
});

test("every balance target holds, and the manual shows today's figures", { tags: "release" }, () => {
  const tables = balanceTables();
  const targeted = tables.flatMap(({ measures }) => measures).filter(({ target }) => target !== null);
  expect(targeted).toHaveLength(7);
  expect(targeted.filter(({ holds }) => !holds)).toEqual([]);
  const manual = readFileSync(join(ROOT, "docs", "balance.md"), "utf8").replaceAll("\r\n", "\n");
  for (const table of tables) expect(manual).toContain(markdown(table));
});

test("equals take about five turns, and Mental Strength 14 beats 10 about nine times in ten", () => {
  const [hero, rival] = [person(HERO, "professional"), person(RIVAL, "professional")];
  const strong = { ...hero, nerve: { ...hero.nerve, mentalStrength: 14 } };
  expect(medianTurns(play("equals", 1000, [hero, rival], chooseManoeuvre))).toBe(5);
  const wins = share(play("strong", 1000, [strong, rival], chooseManoeuvre), (game) => verdictOf(game) === "won");
  expect(wins).toBeGreaterThan(0.85);
  expect(wins).toBeLessThan(0.95);
});
