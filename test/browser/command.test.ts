import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../tools/paths";
import { scratchFolder } from "../tools/scratch";

const BIN = join(ROOT, "tools/cli/bin.mjs");

function staredown(cwd, args, port = "0") {
  return spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: "utf8", env: { ...process.env, PORT: port } });
}

async function startPractice(cwd, ...args) {
  const child = spawn(process.execPath, [BIN, "practice", ...args], {
    cwd,
    env: { ...process.env, PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const stop = () => (child.kill(), exited);
  onTestFinished(stop);
  const [output] = await Promise.race([once(child.stdout, "data"), exited]);
  return { url: new URL(String(output).match(/http:\S+/)[0]), stop };
}

test("install copies the package that is asked for, and both when none is", () => {
  const user = scratchFolder({ "Data/README.txt": "" });
  const installed = () =>
    ["systems/staredown/system.json", "modules/staredown/module.json"].map((path) =>
      existsSync(join(user, "Data", path)),
    );

  expect(staredown(user, ["install", "--module", "--data", "."]).status).toBe(0);
  expect(installed()).toEqual([false, true]);
  expect(staredown(user, ["install", "--data", "."]).status).toBe(0);
  expect(installed()).toEqual([true, true]);
});

test.each([
  [["uninstall"], 'no command "uninstall"'],
  [["install", "--data", ".", "--modul"], "Unknown option '--modul'"],
  [["install", "--data", "."], "Found no Data folder"],
  [["practice", "--v13", "--v14"], "Choose one"],
  [["practice", "--world", "lost"], "There is no world"],
  [["practice", "--world", "mine", "--reset"], "only on the demo world"],
])("%j is refused with a reason", (args, reason) => {
  expect(staredown(scratchFolder(), args)).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
});

test("practice serves the demo world, and keeps it between runs until it is reset", async () => {
  const cwd = scratchFolder();
  const users = join(cwd, ".practice/Data/worlds/staredown-demo/users.json");
  const firstPageWith = async (...args) => {
    const { url, stop } = await startPractice(cwd, ...args);
    const page = await (await fetch(url)).text();
    await stop();
    return page;
  };

  expect(await firstPageWith()).toContain("Ana");
  writeFileSync(users, readFileSync(users, "utf8").replace('"Ana"', '"Zelda"'));
  expect(await firstPageWith("--v14")).toContain("Zelda");
  expect(await firstPageWith("--reset")).not.toContain("Zelda");
});

test("practice explains a port that is taken or is no port", async () => {
  const { url } = await startPractice(scratchFolder());
  expect(staredown(scratchFolder(), ["practice"], url.port).stderr).toContain(`Port ${url.port} is in use`);
  expect(staredown(scratchFolder(), ["practice"], "eighty").stderr).toContain("PORT must be");
});
