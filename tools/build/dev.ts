import { join } from "node:path";
import { parseArgs } from "node:util";
import { chosenKinds, install, INSTALL_OPTIONS } from "../cli/install";
import { findUserFolder } from "../cli/user-folder";
import { writeFolder } from "../files";
import { ROOT } from "../paths";
import { build, sharedFiles } from "./build";
import { asKind } from "./script";
import { watchFolders } from "./watch";

// Compendia are left out: a running Foundry holds their databases open.
const WATCHED = ["src", "presets", "styles", "lang", "templates", "icons"].map((folder) => join(ROOT, folder));

const { values } = parseArgs({ options: INSTALL_OPTIONS });
const userFolder = findUserFolder(values.data);
await build();
const installed = chosenKinds(values).map((kind) => ({ kind, folder: install(kind, userFolder) }));

async function rebuild(): Promise<void> {
  const files = await sharedFiles();
  for (const { kind, folder } of installed) writeFolder(folder, asKind(files, kind));
  console.log("Rebuilt.");
}

let queue = Promise.resolve();
watchFolders(WATCHED, () => (queue = queue.then(rebuild).catch(console.error)));
console.log(
  `Rebuilding into ${installed.map(({ folder }) => folder).join(" and ")} on every change. Start Foundry with --hotReload.`,
);
