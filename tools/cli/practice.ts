import { cpSync, existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { DEMO_WORLD, DEMO_WORLD_ID } from "../paths";
import { bundleClient } from "../practice/server/bundle";
import { startTable } from "../practice/server/index";
import { createWorld, findSystem, generationFor, lackedBy } from "./game-system";
import { install } from "./install";
import { refuseFileAt, typedPath } from "./typed-path";

const OPTIONS = {
  data: { type: "string" },
  world: { type: "string" },
  system: { type: "string" },
  reset: { type: "boolean" },
  v13: { type: "boolean" },
  v14: { type: "boolean" },
} as const;

export async function practice(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: OPTIONS });
  const { data, reset, v13, v14 } = values;
  if (data === "") throw new Error("--data needs a folder.");
  if (v13 && v14) throw new Error("Choose one of --v13 and --v14.");
  if (values.world !== undefined && values.system !== undefined) throw new Error("Choose one of --world and --system.");
  const system = values.system === undefined ? undefined : findSystem(values.system);
  const world = system ? `${system.manifest.id}-practice` : (values.world ?? DEMO_WORLD_ID);
  if (reset && !system && world !== DEMO_WORLD_ID) {
    throw new Error("--reset works only on the demo world, or with --system.");
  }
  const port = portFrom(process.env.PORT || "30000");
  const dataDir = data ? typedPath(data) : resolve(".practice");
  const asked = v14 ? 14 : v13 ? 13 : undefined;
  const generation = system ? generationFor(system, asked) : (asked ?? 13);

  const worldFolder = join(dataDir, "Data", "worlds", world);
  const clientFolder = join(dataDir, "practice-client");
  for (const folder of [worldFolder, clientFolder]) refuseFileAt(folder);
  if (system) {
    install("module", dataDir);
    if (reset) rmSync(worldFolder, { recursive: true, force: true });
    if (!existsSync(join(worldFolder, "world.json"))) createWorld(worldFolder, system);
  } else if (world === DEMO_WORLD_ID) {
    if (!existsSync(DEMO_WORLD)) throw new Error("The demo world has not been built. Run: npm run build");
    install("system", dataDir);
    if (reset) rmSync(worldFolder, { recursive: true, force: true });
    if (!existsSync(worldFolder)) cpSync(DEMO_WORLD, worldFolder, { recursive: true });
  } else if (!existsSync(worldFolder)) {
    throw new Error(`There is no world in ${worldFolder}.`);
  }

  // An installed copy of this package may be read-only, so the page is bundled beside the data.
  const clientDir = await bundleClient(clientFolder);
  const table = await startTable({ dataDir, port, generation, world, clientDir, systemFolder: system?.folder }).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code === "EADDRINUSE" ? new Error(`Port ${port} is in use. Set PORT to another.`) : error;
    },
  );
  console.log(`The practice table (v${generation}) is at ${table.url}\nIt saves to ${dataDir}. Press Ctrl+C to stop.`);
  if (system) {
    console.log(`The game system is ${system.manifest.title} ${system.manifest.version}, from ${system.folder}.`);
    const lacked = lackedBy(system).join(", ");
    if (lacked) console.log(`It may not be fully built. The table does without: ${lacked}`);
  }
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void table.close());
}

function portFrom(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new Error(`PORT must be from 0 to 65535, not "${text}".`);
  return Number(text);
}
