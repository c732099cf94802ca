import { cruise } from "dependency-cruiser";
import { expect, test } from "vitest";
import config from "../../.dependency-cruiser.js";
import { scratchFolder } from "./scratch";

/** The rules that a tree breaks, when each of its files imports a type from the one that is named beside it. */
async function brokenBy(imports) {
  const code = (from) => (from ? `import type { A } from "${from}";\nexport type B = A;` : "export type A = 1;");
  const baseDir = scratchFolder(Object.fromEntries(Object.entries(imports).map(([file, from]) => [file, code(from)])));
  const { output } = await cruise(["src"], { ...config.options, baseDir, validate: true, ruleSet: config });
  return output.summary.violations.map(({ rule }) => rule.name);
}

test.each([
  ["a cycle of types", "no-cycle", { "src/rules/a.ts": "./b", "src/rules/b.ts": "./a" }],
  ["a rule that imports the referee", "floors", { "src/rules/a.ts": "../referee/b", "src/referee/b.ts": "" }],
  ["an import from a higher floor", "floors", { "src/foundry/ui/a.ts": "../cards/b", "src/foundry/cards/b.ts": "" }],
  ["one from the same floor", "floors", { "src/foundry/hotbar/a.ts": "../cards/b", "src/foundry/cards/b.ts": "" }],
  ["a folder without a floor", "no-floor", { "src/new/a.ts": "../rules/b", "src/rules/b.ts": "" }],
  [
    "a screen that imports a handler",
    "no-handlers",
    { "src/foundry/cards/a.ts": "../../referee/exchange/b", "src/referee/exchange/b.ts": "" },
  ],
])("the linter refuses %s", async (_, rule, imports) => {
  expect(await brokenBy(imports)).toEqual([rule]);
});

test("a folder may import from a lower floor", async () => {
  expect(await brokenBy({ "src/foundry/cards/a.ts": "../ui/b", "src/foundry/ui/b.ts": "" })).toEqual([]);
});
