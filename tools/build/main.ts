import { parseArgs } from "node:util";
import { build } from "./build";

const { repository, tag } = parseArgs({ options: { repository: { type: "string" }, tag: { type: "string" } } }).values;
if (!repository !== !tag) throw new Error("A release needs both --repository and --tag.");

await build(repository && tag ? { release: { repository, tag } } : {});
console.error("Built the system and the module in dist/.");
