import { expect, test } from "vitest";
import { sum } from "../../src/rules/lists";
import { HABITS } from "../../src/rules/staredown/habits";
import { rehearse } from "../../src/rules/staredown/rehearsal";
import { REMEMBERED_TURNS } from "../../src/rules/staredown/sight";
import { MAX_REHEARSED_TURNS, playStandOff } from "../../src/rules/staredown/stand-off";
import { DEFAULT_TUNING, tuningFrom } from "../../src/rules/tuning";
import { person } from "../../tools/balance/games";
import { seededDie } from "../../tools/balance/seeded-die";

const DEFENSIVE = { action: "defensive", leverage: false };

const bank = [
  person("cop", HABITS.professional, { side: "law" }),
  person("rookie", HABITS.cautious, { side: "law", mayLeave: true }),
  person("robber", HABITS.cornered, { hostage: "teller", situation: 4 }),
];
const duel = [person("cop", HABITS.cautious), person("robber", HABITS.cautious)];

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
  playStandOff(duel, DEFAULT_TUNING, seededDie(1), (showing) => {
    sights.push(showing.sights.robber);
    return { cop: DEFENSIVE, robber: DEFENSIVE };
  });
  expect(sights.at(-1).history).toHaveLength(REMEMBERED_TURNS);
  expect(sights.at(-1).others).toEqual([{ id: "cop", side: "cop", firstTurn: 1, mayLeave: false, hostage: null }]);
});

test("someone who yields and is shot all the same counts as hit", () => {
  const script = ({ sights }) =>
    sights.cop.turn === 1
      ? { cop: DEFENSIVE, robber: DEFENSIVE }
      : { cop: { action: "attack" }, robber: { action: "yield" } };
  expect(playStandOff(duel, DEFAULT_TUNING, seededDie(1), script)).toMatchObject({
    fates: { cop: "walksAway", robber: "hit" },
    turns: 2,
  });
});

test("leverage helps in a rehearsal, and runs out", () => {
  const breaks = (leverage) =>
    rehearse([{ ...duel[0], leverage }, duel[1]], DEFAULT_TUNING, seededDie("ledger"), 500).participants.cop.surrenders;
  expect(breaks(2)).toBeLessThan(breaks(0));

  const held = [];
  playStandOff([{ ...duel[0], leverage: 2 }, duel[1]], DEFAULT_TUNING, seededDie(1), ({ sights }) => {
    held.push(sights.cop.self.leverage);
    return { cop: { action: "defensive", leverage: sights.cop.self.leverage > 0 }, robber: DEFENSIVE };
  });
  expect(held.slice(0, 4)).toEqual([2, 1, 0, 0]);
});
