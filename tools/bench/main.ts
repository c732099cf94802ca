import { build } from "../build/build";
import { closeBrowser } from "../driver/browser";
import { jsonFile, writeFolder } from "../files";
import { DIST } from "../paths";
import { cardSizes } from "./cards";
import type { Figure } from "./figure";
import { idleActivity } from "./idle";
import { lockInTime } from "./lock-in";
import { refereeFigures } from "./referee";
import { inRoom } from "./room";
import { shippedSizes } from "./shipped";

const figures: Omit<Figure, "working">[] = [];

function report(measured: readonly Figure[]): void {
  for (const { working, ...row } of measured) {
    console.log(`${row.holds ? "holds " : "MISSED"}  ${row.name}: ${row.value}, target ${row.target}  [${working}]`);
    figures.push(row);
  }
}

await build();
report(shippedSizes());
report(await refereeFigures());
await inRoom(async (room) => {
  report(await cardSizes(room));
  report([await lockInTime(room)]);
  report(await idleActivity(room));
}).finally(closeBrowser);

writeFolder(DIST, { "bench.json": jsonFile(figures) });
if (!figures.every(({ holds }) => holds)) process.exitCode = 1;
