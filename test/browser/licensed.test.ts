/** `npm run test:foundry`, aimed at the practice table. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { sharedBrowser } from "../../tools/driver/browser";
import { readAssumptions } from "../../tools/licensed/assumptions";
import { reportOf } from "../../tools/licensed/report";
import { readRequest } from "../../tools/licensed/request";
import { testWorld } from "../../tools/licensed/run";
import { ROOT } from "../../tools/paths";
import { scratchFolder } from "../tools/scratch";
import { bankWorld } from "./support/staredown";
import { idOf, openTable, userId } from "./support/table";

// One run loads six pages and plays two scenes.
vi.setConfig({ testTimeout: 600_000 });

const passwords = { Gamemaster: "swordfish 1", Ana: "tr0ub&dor" };
const ENV = { FOUNDRY_GM_PASSWORD: passwords.Gamemaster, FOUNDRY_PLAYER1_PASSWORD: passwords.Ana };

const argsFor = (address, [gm, first, second] = ["Gamemaster", "Ana", "Ben"]) => [
  ...[address, "--gm", gm],
  ...["--player", first, "--player", second],
];

/** It has the very actors that the ready scenes use, an active scene and encounter, chat, and a setting of ours. */
const livedIn = () => ({
  ...bankWorld(),
  combats: [{ _id: idOf("Brawl"), active: true }],
  messages: [{ _id: idOf("Hello"), author: userId("Cy"), content: "Hello", timestamp: 1 }],
  settings: [{ key: "staredown.gms", value: "{}" }],
});

const contents = ({ server }) =>
  JSON.parse(JSON.stringify(server.documents, (key, value) => (key === "_stats" ? undefined : value)));

async function run(args, { env = ENV, agrees = undefined } = {}) {
  const operator = { signal: new AbortController().signal, tell: () => undefined, agrees };
  return testWorld(await sharedBrowser({ thrifty: true }), readRequest(args, env), operator);
}

const failures = ({ steps }) =>
  Object.fromEntries(steps.flatMap(({ name, passed, detail }) => (passed ? [] : [[name, detail]])));

test.each([
  ["the system on v13, in a world that is lived in", { generation: 13, world: livedIn() }, 1],
  ["the module on v14, in a new world", { generation: 14, package: "module", firstRun: true, typedNames: true }, 0],
])("it passes with %s, and leaves the world as it found it", async (_, options, questions) => {
  const table = await openTable({ ...options, passwords });
  const before = contents(table);
  const writesWhenAsked = [];
  const agrees = async () => Boolean(writesWhenAsked.push(table.server.writes.length));
  const findings = await run(argsFor(table.server.url), { agrees });

  expect(failures(findings)).toEqual({});
  expect(findings.steps).toHaveLength(7);
  expect(writesWhenAsked).toEqual(Array(questions).fill(0));
  expect(contents(table)).toEqual(before);
  const detailOf = (name) => findings.steps.find((step) => step.name === name).detail;
  expect(detailOf("The self-check")).toMatch("Every check passed.");
  expect(detailOf("Clearing up")).toMatch(/restored\.$/);

  expect(findings.assumptions.map(({ claim }) => claim)).toEqual(readAssumptions().map(({ claim }) => claim));
  expect(findings.assumptions.filter(({ detail }) => /broke|did not get/.test(detail))).toEqual([]);
  // The table refuses such a create, which is the harsher reading.
  const wrong = findings.assumptions.filter(({ holds }) => holds === false);
  expect(wrong.filter(({ claim }) => !claim.includes("keepId"))).toEqual([]);
  const report = reportOf(findings);
  expect(report).toMatch(/<th>Holds<.*<th>Not tested<.*The bank, turn 1, as Ben sees it.*data:image\/jpeg/s);
  expect(report).not.toMatch(/swordfish|tr0ub&/);
});

test("it fails on a table that leaks addressed messages, names the cause, and still clears up", async () => {
  const table = await openTable({ broadcastTargeted: true, passwords });
  const before = contents(table);
  const findings = await run(argsFor(table.server.url));
  expect(findings.passed).toBe(false);
  expect(failures(findings)).toEqual({
    "The self-check": expect.stringContaining("A message for one player reaches nobody else."),
    "No secret reached a player": expect.stringMatching(
      /The server ignores a message's recipients: Ana .*Ben received someone else's Defence.*a locked line/s,
    ),
  });
  expect(contents(table)).toEqual(before);
});

test("a wrong address, user or password is named, and nothing is written without a yes", async () => {
  const table = await openTable({ world: livedIn(), passwords });
  const { url } = table.server;
  const closed = await openTable();
  await closed.close();
  await expect(run(argsFor(closed.server.url))).rejects.toThrow(/Could not reach .*CONNECTION_REFUSED/);
  await expect(run(argsFor(`${url}elsewhere`))).rejects.toThrow(/no join page at .*404/);
  await expect(run(argsFor(url, ["Gamemaster", "Anna", "Ben"]))).rejects.toThrow(/no user named "Anna".*Ana, Ben/);
  await expect(run(argsFor(url), { env: {} })).rejects.toThrow("did not let Ana in. Check the password.");
  const swapped = { env: { FOUNDRY_PLAYER1_PASSWORD: passwords.Gamemaster } };
  await expect(run(argsFor(url, ["Ana", "gamemaster", "Ben"]), swapped)).rejects.toThrow("Gamemaster is a GM");
  await expect(run(argsFor(url))).rejects.toThrow(/is not empty \(7 Actor.*no terminal to ask in.*--yes/s);
  await expect(run(argsFor(url), { agrees: async () => false })).rejects.toThrow("Nothing was written.");
  const env = { ...ENV, FOUNDRY_GM_PASSWORD: "herring" };
  await expect(run([...argsFor(url), "--yes"], { env })).rejects.toThrow("did not let Gamemaster in");
  await table.join("Cy");
  await expect(run(argsFor(url))).rejects.toThrow("Cy is connected");
  expect(table.server.writes).toEqual([]);
});

test("Ctrl+C in mid-duel clears up, and leaves a report", async () => {
  const table = await openTable({ world: livedIn(), passwords });
  const before = contents(table);
  const report = join(scratchFolder(), "report.html");
  const args = ["--import", "tsx", "tools/licensed/main.ts", ...argsFor(table.server.url), "--yes", "--report", report];
  const child = spawn(process.execPath, args, { cwd: ROOT, env: { ...process.env, ...ENV }, stdio: "ignore" });
  onTestFinished(() => void child.kill());
  const exited = once(child, "exit");
  await expect.poll(() => table.server.documents.Combat.length, { timeout: 120_000 }).toBe(2);
  // One comes from the terminal, and one from npm.
  child.kill("SIGINT");
  child.kill("SIGINT");
  expect(await exited).toEqual([1, null]);
  expect(contents(table)).toEqual(before);
  expect(readFileSync(report, "utf8")).toMatch(/The run was interrupted.*Passed<\/th><th>Clearing up/s);
});
