// Each list runs from the ground up. A folder may import only those on the floors below it, so no two can form a cycle.
const RULES = [[""], ["/exchange"], ["/staredown", "/stat-block"]];

const REFEREE = [
  ["/model", "/formats"],
  ["/ports"],
  ["/storage"],
  ["/secrets"],
  ["/client", "/handling"],
  ["/exchange", "/staredown", "/story-points"],
  ["/server"],
  [""],
];

const FOUNDRY = [
  ["/base", "/formula", "/systems"],
  ["/profile"],
  ["/data"],
  ["/words", "/scene/beats"],
  ["/ports"],
  ["/session"],
  ["/ui"],
  ["/host", "/settings", "/story-points", "/self-check", "/staredown/seats"],
  ["/staredown/display", "/scene/map", "/welcome"],
  ["/staredown/setup", "/scene/stage"],
  ["/staredown/panel", "/staredown/prepared", "/scene"],
  ["/staredown/cues", "/actions"],
  ["/cards", "/hotbar", "/stat-blocks"],
  ["/sheets", "/calls"],
  ["/tracker"],
  ["/api"],
  [""],
  ["/start"],
];

const inLayer = (layer, floors) => floors.map((folders) => folders.map((folder) => `src/${layer}${folder}`));
const FLOORS = [...inLayer("rules", RULES), ...inLayer("referee", REFEREE), ...inLayer("foundry", FOUNDRY), ["src"]];

const filesIn = (folders) => `^(${folders.join("|")})/[^/]+$`;
const rule = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

const floorRules = FLOORS.flatMap((folders, floor) =>
  folders.map((folder) =>
    rule(
      "floors",
      "A folder imports only from the floors below its own.",
      { path: filesIn([folder]) },
      { path: "^src/", pathNot: filesIn([folder, ...FLOORS.slice(0, floor).flat()]) },
    ),
  ),
);

export default {
  forbidden: [
    ...floorRules,
    rule("no-floor", "Give this new folder a floor.", { path: "^src/", pathNot: filesIn(FLOORS.flat()) }, {}),
    rule("no-cycle", "No file may import itself by way of others.", { path: "^src/" }, { circular: true }),
    rule("pure-rules", "The rules import nothing outside themselves.", { path: "^src/rules/" }, { pathNot: "^src/" }),
    rule(
      "no-handlers",
      "Screens send commands, and import no handler. What they ask belongs in rules or referee/model.",
      { path: "^src/foundry/", pathNot: "^src/foundry/ports/referee\\.ts$" },
      { path: "^src/referee/(handling|exchange|staredown|story-points|server)/" },
    ),
    rule(
      "no-spoilers",
      "Screens read the world through session/world.ts, which holds back what the stage has yet to tell.",
      { path: "^src/foundry/[^/]+/", pathNot: "^src/foundry/(ports|session)/" },
      { path: "^src/foundry/ports/world\\.ts$" },
    ),
    rule("no-tools", "The package ships without its tools and tests.", { path: "^src/" }, { path: "^(tools|test)/" }),
    rule(
      "blind-table",
      "The practice table knows nothing about the package.",
      { path: "^tools/practice/" },
      { path: "^src/" },
    ),
  ],
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
  },
};
