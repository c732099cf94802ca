import { afterEach, expect, test, vi } from "vitest";
import { MANOEUVRES } from "../../../src/rules/staredown/actions";
import { seededDie } from "../../../tools/balance/seeded-die";
import { eavesdrop, LEAKS } from "../eavesdrop";
import { OK, openTable } from "../table";

const TURNS = 3;
const FIGURES = {
  vera: { owners: ["ana"] },
  jonah: { owners: ["ben"] },
  mags: { temperament: "cautious" },
  lenny: { temperament: "professional" },
};

/** With Mental Strength 10 these are all a Success, so whoever is on the receiving end cannot tell them apart. */
const SUCCESSES = [
  [3, 3],
  [1, 6],
  [6, 2],
  [4, 5],
];

afterEach(() => vi.restoreAllMocks());

/**
 * Plays the public story that `story` decides, with the secrets that `secrets` decides, and gives what `observer` received.
 * Ana plays Vera, so for her all that Vera knows is part of the story. Cy plays nobody.
 */
async function play(observer: "ana" | "cy", story: number, secrets: number, leak?, hunches = false) {
  const table = await openTable({ figures: FIGURES, seed: story });
  leak?.(table);
  const received = eavesdrop(table, observer);
  const [open, hidden] = [seededDie(story), seededDie(secrets)];
  const dieOf = (uuid: string) => (observer === "ana" && uuid === "vera" ? open : hidden);
  const pick = (die, items) => items[die(items.length) - 1];
  const nerveDice = (uuid: string) =>
    observer === "ana" && (uuid === "mags" || uuid === "lenny")
      ? pick(hidden, SUCCESSES)
      : [dieOf(uuid)(6), dieOf(uuid)(6)];

  // Defences are high enough that nobody breaks or loses their head, which everyone would rightly see.
  const entrants = Object.entries(FIGURES).map(([uuid, { owners }]) => ({
    uuid,
    side: owners?.[0] ?? "Gang",
    situation: 80 + dieOf(uuid)(200),
    mayLeave: false,
    leverage: uuid === "jonah" ? 2 : 0,
    lines: uuid === "mags" ? ["Stay back.", `Yield: ${"é".repeat(hidden(100))}`] : [],
  }));
  await table.gm.does({ kind: "start", combat: null, entrants, hunches });
  await table.gm.does({ kind: "arrange", ...table.at("jonah"), hostage: { name: "the ledger" } });

  const [ana, ben] = [table.as("ana"), table.as("ben")];
  for (let turn = 0; turn < TURNS; turn++) {
    const results = [
      await ben.threaten("jonah", pick(hidden, ["vera", "mags", "lenny"]), hidden(2) === 1),
      await ben.threaten("jonah", "mags"),
      await ana.threaten("vera", "lenny"),
      await table.gm.send({ kind: "adjust", ...table.at(pick(hidden, ["jonah", "mags"])), by: hidden(20) - 10 }),
      await ben.act("jonah", pick(hidden, [...MANOEUVRES, "yield"]), "é".repeat(hidden(500))),
      await ben.declare("jonah", { kind: "action", action: "tactical", line: "", leverage: hidden(2) === 1 }),
      await ben.send({ kind: "say", ...table.at("jonah"), line: "Think about it." }),
      await ben.send({ kind: "tell", ...table.at("jonah"), manoeuvre: pick(open, MANOEUVRES) }),
      await ben.send({ kind: "offer", ...table.at("jonah"), terms: "Everyone walks" }),
      await ben.send({ kind: "demand", ...table.at("jonah"), words: `${turn + 1} cars` }),
      await ben.act("jonah", pick(open, MANOEUVRES), "Easy, now."),
    ];
    if (hunches && turn === 1) {
      table.secretDice(hidden(8), hidden(8));
      results.push(
        await ben.send({ kind: "hunch", ...table.at("jonah"), about: pick(hidden, ["p1", "p3", "p4"]) }),
        await ana.send({ kind: "hunch", ...table.at("vera"), about: "p3" }),
      );
    }
    table.secretDice(...Object.keys(FIGURES).flatMap(nerveDice));
    results.push(await ana.act("vera", pick(open, MANOEUVRES)));
    expect(results).toEqual(results.map(() => OK));
    table.as(observer).browser.resume();
  }
  await table.wait();
  expect(table.staredown().turn).toBe(TURNS + 1);
  const { history } = table.staredown();
  expect([history[0].lines.p3, history[0].remarks.p4]).toEqual(["Stay back.", expect.any(String)]);
  expect(history.map(({ tells }) => Object.keys(tells))).toEqual(
    Array(TURNS).fill(expect.arrayContaining(["p3", "p4"])),
  );
  expect(ana.knows("vera").accounts).toHaveLength(TURNS);
  return received();
}

test.each([
  ["a bystander", "cy"],
  ["an opponent", "ana"],
])(
  "what %s receives (accounts and NPCs' tells and lines included) does not depend on modifiers, dice, replaced choices or leverage that is not yet played",
  async (_, observer) => {
    for (const story of [1, 2, 3]) {
      expect(await play(observer, story, 100 + story)).toEqual(await play(observer, story, 200 + story));
    }
  },
);

test("with hunches on, the taker's one answer is the only thing that differs", async () => {
  const heard = (observer, secrets) => play(observer, 1, secrets, undefined, true);
  const ANSWER = /"answer":"(\w+)"/g;
  const runs = [await heard("ana", 101), await heard("ana", 201), await heard("ana", 301), await heard("ana", 401)];
  const answers = runs.map((run) => [...new Set(run.join().match(ANSWER))]);
  expect(answers.map(({ length }) => length)).toEqual([1, 1, 1, 1]);
  expect(new Set(answers.flat()).size).toBeGreaterThan(1);
  expect(new Set(runs.map((run) => run.join().replace(ANSWER, ""))).size).toBe(1);
  expect(await heard("cy", 101)).toEqual(await heard("cy", 201));
});

test.each(Object.entries(LEAKS))("the same comparison finds %s", async (_, leak) => {
  for (const observer of ["cy", "ana"]) {
    expect(await play(observer, 1, 101, leak)).not.toEqual(await play(observer, 1, 201, leak));
  }
});
