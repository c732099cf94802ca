import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/paths";
import { RELEASE_FILES, runOf } from "../runs";

test("every file that is listed for the release run exists", () => {
  const files = readdirSync(join(ROOT, "test"), { recursive: true }).map((file) => file.replaceAll(sep, "/"));
  expect(RELEASE_FILES.filter((start) => !files.some((file) => file.startsWith(start)))).toEqual([]);
});

test.each([
  ["test/browser/sheets.test.ts", "on Foundry v13 > a sheet", [], "quick"],
  ["test/browser/sheets.test.ts", "on Foundry v14 > a sheet", [], "release"],
  ["test/browser/sheets.test.ts", "a long evening", ["release"], "release"],
  ["test/browser/tarball.test.ts", "it installs", [], "release"],
  ["test/tools/manifest.test.ts", "it names v14", [], "quick"],
])("%s: %s %j is in the %s run", (path, name, tags, run) => {
  expect(runOf(path, name, tags)).toBe(run);
});
