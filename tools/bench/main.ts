import { build } from "../build/build";
import { closeBrowser } from "../driver/browser";
import { jsonFile, writeFolder } from "../files";
import { DIST } from "../paths";
import { cardSizes } from "./cards";
import type { Figure } from "./figure";
import { firstStart } from "./first-start";
import { growthFigures } from "./growth";
import { idleActivity } from "./idle";
import { loadShare } from "./load";
import { lockInTime } from "./lock-in";
import { pressedButton } from "./pressed";
import { refereeFigures } from "./referee";
import { revealTasks } from "./reveal";
import { shippedSizes } from "./shipped";

const MEASURES: Record<string, () => Promise<Figure[]>> = {
  sizes: shippedSizes,
  referee: refereeFigures,
  cards: cardSizes,
  pressed: pressedButton,
  "lock-in": lockInTime,
  reveal: revealTasks,
  idle: idleActivity,
  growth: growthFigures,
  load: loadShare,
  "first-start": firstStart,
};

const USAGE = `Usage: npm run bench -- [NAME...]
Without a name, it measures everything. The names are: ${Object.keys(MEASURES).join(", ")}.`;

async function run(names: readonly string[]): Promise<void> {
  const figures: Omit<Figure, "working">[] = [];
  await build();
  for (const [name, measure] of Object.entries(MEASURES)) {
    if (names.length > 0 && !names.includes(name)) continue;
    for (const { working, ...row } of await measure()) {
      console.log(`${row.holds ? "holds " : "MISSED"}  ${row.name}: ${row.value}, target ${row.target}  [${working}]`);
      figures.push(row);
    }
  }
  writeFolder(DIST, { "bench.json": jsonFile(figures) });
  if (!figures.every(({ holds }) => holds)) process.exitCode = 1;
}

const names = process.argv.slice(2);
const unknown = names.find((name) => !Object.hasOwn(MEASURES, name));

if (names.includes("--help") || names.includes("-h")) {
  console.log(USAGE);
} else if (unknown !== undefined) {
  console.error(`There is no figure called "${unknown}".\n${USAGE}`);
  process.exitCode = 1;
} else {
  await run(names).finally(closeBrowser);
}
