import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/paths";
import { scratchFolder } from "../tools/scratch";
import { BIN, startPractice } from "./support/command";

function staredown(cwd, args, port = "0") {
  return spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: "utf8", env: { ...process.env, PORT: port } });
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
  [["practice", "--world", "mine", "--system", "."], "Choose one of --world and --system"],
  [["practice", "--system", "."], "has no system.json"],
])("%j is refused with a reason", (args, reason) => {
  expect(staredown(scratchFolder(), args)).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
});

test("under npm run, a relative folder is taken from where it was typed", () => {
  const typedIn = scratchFolder({ "foundry/Data/README.txt": "" });
  const args = ["--prefix", ROOT, "run", "staredown", "--", "install", "--module", "--data", "foundry"];
  expect(spawnSync("npm", args, { cwd: typedIn, shell: process.platform === "win32" }).status).toBe(0);
  expect(existsSync(join(typedIn, "foundry/Data/modules/staredown/module.json"))).toBe(true);
});

test.each([
  ["install", "Data"],
  ["install", "Data/systems"],
  ["practice", "Data"],
])("%s says so when %s is a file", (command, file) => {
  const user = scratchFolder({ [file]: "" });
  const { status, stderr } = staredown(user, [command, "--data", "."]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`${join(user, file)} is a file`)]);
});

test("practice serves the demo world, and keeps it between runs until it is reset", async () => {
  const cwd = scratchFolder();
  const users = join(cwd, ".practice/Data/worlds/staredown-demo/users.json");
  const firstPageWith = async (...args) => {
    const { url, stop } = await startPractice(cwd, args);
    const page = await (await fetch(url)).text();
    await stop();
    return page;
  };

  expect(await firstPageWith()).toContain("Ana");
  writeFileSync(users, readFileSync(users, "utf8").replace('"Ana"', '"Zelda"'));
  expect(await firstPageWith("--v14")).toContain("Zelda");
  expect(await firstPageWith("--reset")).not.toContain("Zelda");
});

test("practice --system serves a system from where it is, in a world that it keeps until it is reset", async () => {
  const cwd = scratchFolder();
  const system = join(ROOT, "test/fixtures/elder-system");
  const before = readdirSync(system, { recursive: true });
  const users = join(cwd, ".practice/Data/worlds/elder-practice/users.json");
  const servedWith = async (...args) => {
    const { url, stop } = await startPractice(cwd, ["--system", `"${system}"`, ...args]);
    const paths = ["/", "/systems/elder/elder.mjs", "/modules/staredown/module.json"];
    const texts = await Promise.all(paths.map(async (path) => (await fetch(new URL(path, url))).text()));
    await stop();
    return texts;
  };

  const [firstPage, script, manifest] = await servedWith();
  expect(firstPage).toMatch(/Gamemaster.*Ana.*Ben.*Cy/);
  expect(script).toBe(readFileSync(join(system, "elder.mjs"), "utf8"));
  expect(JSON.parse(manifest).id).toBe("staredown");
  writeFileSync(users, readFileSync(users, "utf8").replace('"Ana"', '"Zelda"'));
  expect((await servedWith())[0]).toContain("Zelda");
  expect((await servedWith("--reset"))[0]).not.toContain("Zelda");
  expect(readdirSync(system, { recursive: true })).toEqual(before);
});

test("practice explains a port that is taken or is no port", async () => {
  const { url } = await startPractice(scratchFolder());
  expect(staredown(scratchFolder(), ["practice"], url.port).stderr).toContain(`Port ${url.port} is in use`);
  expect(staredown(scratchFolder(), ["practice"], "eighty").stderr).toContain("PORT must be");
});
