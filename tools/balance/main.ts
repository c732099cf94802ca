import { jsonFile, writeFolder } from "../files";
import { DIST } from "../paths";
import { balanceTables, markdown } from "./tables";

const tables = balanceTables();
const measures = tables.flatMap((table) => table.measures);
const missed = measures.filter(({ holds }) => !holds);

writeFolder(DIST, { "balance.json": jsonFile(measures) });
console.log(tables.map(markdown).join("\n\n"));
for (const { name, value, target } of missed) console.error(`Missed: ${name} is ${value}, below ${target}.`);
process.exitCode = missed.length > 0 ? 1 : 0;
