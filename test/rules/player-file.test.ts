import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { TEMPERAMENTS } from "../../src/rules/staredown/sight";
import { duelAll } from "../../tools/balance/duels";
import { loadPlayer } from "../../tools/balance/player-file";
import { ROOT } from "../../tools/paths";

function folderWith(source: string) {
  const folder = mkdtempSync(join(tmpdir(), "player-"));
  const { random } = Math;
  onTestFinished(() => {
    Math.random = random;
    rmSync(folder, { recursive: true });
  });
  writeFileSync(join(folder, "my player.mjs"), source);
  return folder;
}

const scoresOf = async (source: string) => duelAll(await loadPlayer(join(folderWith(source), "my player.mjs")), 20);

const simulate = (folder: string, ...options: string[]) =>
  spawnSync(process.execPath, ["--import", "tsx", "tools/balance/main.ts", ...options], {
    cwd: ROOT,
    env: { ...process.env, INIT_CWD: folder },
    encoding: "utf8",
  });

test("the command takes a path from where it was typed, and ends with a line of JSON", () => {
  const run = simulate(folderWith(`export const choose = async () => "yield";`), "--player", "my player.mjs");
  const score = { won: 0, alive: 1 };
  const each = Object.fromEntries(TEMPERAMENTS.map((temperament) => [temperament, score]));
  expect([run.status, JSON.parse(run.stdout.trim().split("\n").at(-1))]).toEqual([0, { ...score, ...each }]);
});

test("the command names a file that is missing, and exits with 1", () => {
  const { status, stdout, stderr } = simulate(folderWith(""), "--player", "absent.mjs");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^There is no file at .*absent\.mjs\.\n$/);
});

test("a player sees their own numbers, the tell and the turns so far, and nothing else", async () => {
  const views = [];
  const choose = (view) => (views.push(view), { action: "offensive", leverage: view.leverage > 0 });
  await duelAll({ hero: { mentalStrength: 13, cool: true, leverage: 1 }, rival: { mentalStrength: 30 }, choose }, 1);
  const [first, second] = views;
  expect(first).toEqual({ turn: 1, defence: 18, ceiling: 18, leverage: 1, tell: expect.any(String), history: [] });
  expect(second).toMatchObject({ turn: 2, leverage: 0 });
  expect(second.history).toEqual([
    { own: "offensive", theirs: expect.any(String), tell: first.tell, pressure: expect.any(Number) },
  ]);
});

test("a player who picks with Math.random gets the same figures every time", async () => {
  const source = `export const choose = () => (Math.random() < 0.5 ? "offensive" : "tactical");`;
  expect(await scoresOf(source)).toEqual(await scoresOf(source));
});

test("asking for leverage that one does not hold adds no dice", async () => {
  const asking = (leverage) => scoresOf(`export const choose = () => ({ action: "tactical", leverage: ${leverage} });`);
  expect(await asking(true)).toEqual(await asking(false));
});

test.each([
  ["export const choose = (", /could not be loaded/],
  ["export const pick = () => 1;", /the export choose is missing/],
  ["export const choose = 'tactical';", /choose must be a function/],
  ["export const choose = () => 'attack';", /"attack" on turn 1, but nobody may attack on the first turn/],
  ["export const choose = () => 'leave';", /nobody may leave while threatened/],
  ["export const choose = () => 'dance';", /gave 'dance' on turn 1. It must give one of offensive/],
  ["export const choose = () => {};", /gave undefined/],
  ["export const choose = (view) => view.history[0].own;", /threw on turn 1: TypeError[^]*"history":\[\]/],
  ["export const choose = () => 'yield', hero = { leverage: 3 };", /hero.leverage must be a whole number from 0 to 2/],
  ["export const choose = () => 'yield', rival = { strength: 3 };", /rival.strength is not understood/],
])("a player's mistake is named: %s", async (source, message) => {
  await expect(scoresOf(source)).rejects.toThrow(message);
});
