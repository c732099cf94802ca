import { expect, test } from "vitest";
import { Command } from "../../src/referee/model/commands";
import { playNight } from "../../tools/simulation/night";

const FIRST_NIGHTS = 20;
const NIGHTS = 200;

test("the referee keeps its promises through a few bad nights", async () => {
  for (let seed = 1; seed <= FIRST_NIGHTS; seed++) expect(await playNight(seed)).not.toEqual([]);
});

test("it keeps them through many more, which use every command", { tags: "release", timeout: 600_000 }, async () => {
  const used = new Set(["sync"]);
  for (let seed = FIRST_NIGHTS + 1; seed <= NIGHTS; seed++)
    for (const { kind } of await playNight(seed)) used.add(kind);
  expect([...used].sort()).toEqual(Command.options.map(({ entries }) => entries.kind.literal).sort());
});

test("a seed plays the same night every time", async () => {
  const commands = await playNight(7);
  expect(commands).not.toEqual([]);
  expect(await playNight(7)).toEqual(commands);
});
