import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DUELS } from "../../tools/balance/duels";
import { markdown, TABLES } from "../../tools/balance/tables";
import { ROOT } from "../../tools/paths";

const missedIn = ({ measures }) => measures.filter(({ holds }) => !holds);

// The seeds are fixed, and these few duels are enough to tell each figure from its target.
test.each([
  ["reading the tells wins at least 15 points more than guessing", TABLES.reading, 150],
  ["no one manoeuvre wins more than 55% of duels, even with a draw after a win", TABLES.oneManoeuvre, 200],
  ["no short cycle wins more than 55% of duels", TABLES.shortCycles, 320],
  ["a Cool hero who draws on turn 2 wins three times in four, but not nine in ten", TABLES.coolDraw, 200],
  ["a reader with leverage beats a stronger mind, where a guesser does not", TABLES.underdog, 150],
])("%s", async (_, play, duels) => {
  const table = await play(duels);
  expect(table.measures.filter(({ target }) => target).length).toBeGreaterThan(4);
  expect(missedIn(table)).toEqual([]);
});

test("the manual shows today's figures, and all of them hold", { tags: "release", timeout: 600_000 }, async () => {
  const manual = readFileSync(join(ROOT, "docs", "balance.md"), "utf8").replaceAll("\r\n", "\n");
  for (const play of Object.values(TABLES)) {
    const table = await play(DUELS);
    expect(missedIn(table)).toEqual([]);
    expect(manual).toContain(markdown(table));
  }
});
