/** Which tests wait for `npm run test:release`. `npm test` has all the others, so each test is in exactly one run. */

/** Each is how a path under `test/` starts. */
export const RELEASE_FILES = [
  // Packing, installing and the command line.
  "browser/tarball.",
  "browser/command.",
  "browser/host/guest.",
  "browser/licensed.",
  // Tours of every screen with axe, the keyboard and another language.
  "browser/access/",
  "browser/host/access.",
  "browser/sheets-access.",
  "browser/staredown/access.",
  // The tools' tests of themselves: the practice table's, and faults that the simulation must notice.
  "practice/canvas.",
  "practice/documents.",
  "practice/server.",
  "practice/ui-table.",
  "referee/planted-faults.",
  // Bad nights in a browser. `night/lost-gm`, `saved-world` and the referee's tests in Node are the quick ones.
  "browser/night/blip.",
  "browser/night/damaged.",
  "browser/night/deposed.",
  "browser/night/many-gms.",
  "browser/night/recovery.",
  "browser/migration.",
  // Unusual surroundings.
  "browser/broken-parts.",
  "browser/long-log.",
  "browser/neighbours.",
  "browser/host/neighbours.",
  "browser/staredown/screen.",
  "browser/windows.",
  // Windows that a GM opens once in a campaign.
  "browser/close-ups.",
  "browser/host/profile.",
  "browser/host/self-check.",
  "browser/settings/",
  // Slips and other ways in, to features whose plain use is a quick test.
  "browser/cards/frame.",
  "browser/cards/report.",
  "browser/combat/menus.",
  "browser/secrecy/commands.",
  "browser/sheets-input.",
  "browser/staredown/gestures.",
  "browser/staredown/ring.",
  // Whole evenings. Their features have shorter scenes beside them, or tests in `screens` and `referee`.
  "browser/cards/evening.",
  "browser/combat/round.",
  "browser/sheets-evening.",
  "browser/staredown/many-people.",
  "browser/staredown/outside.",
  "browser/staredown/slips.",
  "browser/staredown/stand-off.",
  "browser/staredown/tracker.",
];

const SECOND_VERSION = /\bv14\b/;

export const RUNS = ["quick", "release"] as const;

/** `path` is from the project's root, and `name` includes the names of the test's suites. */
export function runOf(path: string, name: string, tags: readonly string[] = []) {
  const isReleaseFile = RELEASE_FILES.some((start) => path.startsWith(`test/${start}`));
  const isOnSecondVersion = path.startsWith("test/browser/") && SECOND_VERSION.test(name);
  return isReleaseFile || isOnSecondVersion || tags.includes("release") ? "release" : "quick";
}
