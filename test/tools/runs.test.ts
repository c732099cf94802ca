import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/paths";
import { QUICK_IN_A_BROWSER, runOf } from "../runs";

test("every file that is listed for the quick run exists", () => {
  expect(QUICK_IN_A_BROWSER.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

test.each([
  ["test/browser/sheets.test.ts", "on Foundry v13 > a sheet", [], "quick"],
  ["test/browser/sheets.test.ts", "on Foundry v14 > a sheet", [], "release"],
  ["test/browser/sheets.test.ts", "a long evening", ["release"], "release"],
  ["test/browser/tarball.test.ts", "it installs", [], "release"],
  ["test/practice/canvas.browser.test.ts", "it pans", [], "release"],
  ["test/tools/manifest.test.ts", "it names v14", [], "quick"],
])("%s: %s %j is in the %s run", (path, name, tags, run) => {
  expect(runOf(path, name, tags)).toBe(run);
});
