import { parseArgs } from "node:util";
import { version } from "../../module.json";
import { chosenKinds, install, INSTALL_OPTIONS } from "./install";
import { findUserFolder } from "./user-folder";

const USAGE = `Usage:
  staredown install [--system | --module] [--data DIR]
      Copies Staredown into Foundry: both packages, unless you name one.
      --data DIR   Foundry's user folder, which holds Data (default: found for you)

  staredown practice [--data DIR] [--v13 | --v14] [--reset] [--world ID | --system DIR]
      Serves the practice table on this computer, at PORT (default: 30000).
      --data DIR   where it saves (default: .practice)
      --v13, --v14 the Foundry version that it imitates (default: v13)
      --reset      starts the world afresh
      --world ID   serves another world from the same folder
      --system DIR serves the module inside the game system in that folder, in a world of its own`;

async function run([command, ...args]: string[]): Promise<void> {
  if (!command || [command, ...args].some((word) => word === "--help" || word === "-h")) return console.log(USAGE);
  if (command === "--version") return console.log(version);
  if (command === "practice") return (await import("./practice")).practice(args);
  if (command !== "install") throw new Error(`There is no command "${command}".\n\n${USAGE}`);

  const { values } = parseArgs({ args, options: INSTALL_OPTIONS });
  const userFolder = findUserFolder(values.data);
  for (const kind of chosenKinds(values)) console.log(`Installed the ${kind} in ${install(kind, userFolder)}`);
  console.log("Restart Foundry to see it.");
}

function explained(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const { code = "", path }: NodeJS.ErrnoException = error;
  const isDenied = path && ["EACCES", "EPERM", "EROFS"].includes(code);
  return isDenied
    ? `This user may not change ${path}. Check its permissions, or give --data another folder.`
    : error.message;
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  console.error(explained(error));
  process.exitCode = 1;
}
