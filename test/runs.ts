/** Which tests wait for `npm run test:release`. `npm test` has all the others, so each test is in exactly one run. */

const RELEASE_FILES = [
  // Packing, installing and the command line.
  "test/browser/tarball.test.ts",
  "test/browser/command.test.ts",
  // Tours of every screen with axe, the keyboard and another language.
  "test/browser/access/",
  "test/browser/host/access.test.ts",
  "test/browser/staredown/access.test.ts",
  // Plays nights until the simulation notices each fault.
  "test/referee/planted-faults.test.ts",
  // The practice table's tests of itself.
  "test/practice/canvas",
  "test/practice/documents",
  "test/practice/server",
  "test/practice/ui-table",
];

const SECOND_VERSION = /\bv14\b/;

export const RUNS = ["quick", "release"] as const;

/** `path` is from the project's root, and `name` includes the names of the test's suites. */
export function runOf(path: string, name: string, tags: readonly string[] = []) {
  const isReleaseFile = RELEASE_FILES.some((start) => path.startsWith(start));
  const isOnSecondVersion = path.startsWith("test/browser/") && SECOND_VERSION.test(name);
  return isReleaseFile || isOnSecondVersion || tags.includes("release") ? "release" : "quick";
}
