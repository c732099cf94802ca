import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { jsonFile, writeFolder } from "../files";
import { DIST } from "../paths";
import { duelAll, DUELS } from "./duels";
import { loadPlayer, PlayerError } from "./player-file";
import { markdown, percent, TABLES, targetText } from "./tables";

const USAGE = "Usage: npm run -s simulate [-- --player FILE]";

function playerPath(): string | undefined {
  try {
    const { player } = parseArgs({ options: { player: { type: "string" } } }).values;
    // npm runs a script in the project's root, whichever folder the command was typed in.
    return player === undefined ? undefined : resolve(process.env.INIT_CWD ?? "", player);
  } catch (error) {
    throw new PlayerError(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  }
}

async function measureTargets(): Promise<void> {
  const measures = [];
  for (const play of Object.values(TABLES)) {
    const table = await play(DUELS);
    console.log(`${markdown(table)}\n`);
    measures.push(...table.measures);
  }
  writeFolder(DIST, { "balance.json": jsonFile(measures) });
  for (const missed of measures.filter(({ holds }) => !holds)) {
    console.error(
      `Missed: "${missed.name}" wins ${percent(missed.scores.won)}, and its target is ${targetText(missed)}.`,
    );
    process.exitCode = 1;
  }
}

try {
  const path = playerPath();
  if (path) console.log(JSON.stringify(await duelAll(await loadPlayer(path))));
  else await measureTargets();
} catch (error) {
  if (!(error instanceof PlayerError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
