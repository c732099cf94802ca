/** Which tests wait for `npm run test:release`. `npm test` has all the others, so each test is in exactly one run. */

/** Of the files that need a browser, `npm test` has only these: each main feature's plain use, and the secrets. */
export const QUICK_IN_A_BROWSER = [
  "cards/corrections",
  "cards/fights",
  "cards/start",
  "cards/story-points",
  "combat/counts",
  "host/api",
  "host/volley",
  "hotbar",
  "night/lost-gm",
  "packages",
  "saved-world",
  "scene/spoilers",
  "scene/talk",
  "secrecy/markup",
  "secrecy/non-interference",
  "secrecy/observer-rights",
  "sheets",
  "staredown/any-table",
  "staredown/duel",
  "staredown/setup",
  "staredown/talk",
  "stat-blocks",
].map((name) => `test/browser/${name}.test.ts`);

const IN_A_BROWSER = /[/.]browser[/.]/;
const SECOND_VERSION = /\bv14\b/;

export const RUNS = ["quick", "release"] as const;

/** `path` is from the project's root, and `name` includes the names of the test's suites. */
export function runOf(path: string, name: string, tags: readonly string[] = []) {
  const isQuick = !IN_A_BROWSER.test(path) || (QUICK_IN_A_BROWSER.includes(path) && !SECOND_VERSION.test(name));
  return isQuick && !tags.includes("release") ? "quick" : "release";
}
