import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DUELS } from "../../tools/balance/duels";
import { markdown, TABLES } from "../../tools/balance/tables";
import { ROOT } from "../../tools/paths";

/** Enough to tell each target from its figure, with fixed seeds. */
const FEW_DUELS = 250;

const missedIn = ({ measures }) => measures.filter(({ holds }) => !holds);

test.each([
  ["reading the tells wins at least 15 points more than guessing", TABLES.reading],
  ["no one manoeuvre, and no short cycle, wins more than 55% of duels", TABLES.habits],
  ["a Cool hero who draws on turn 2 wins three times in four, but not nine in ten", TABLES.coolDraw],
  ["a reader with leverage beats a stronger mind, where a guesser does not", TABLES.underdog],
])("%s", async (_, play) => {
  const table = await play(FEW_DUELS);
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
