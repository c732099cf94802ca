import { parseArgs } from "node:util";
import { playNight } from "./night";

const USAGE = "Usage: npm run soak -- [--seed FIRST] [--count NIGHTS]. With a seed alone, that one night is played.";
const PROGRESS_EVERY = 100;

function readArguments(): { first: number; count: number } {
  try {
    const { values } = parseArgs({ options: { seed: { type: "string" }, count: { type: "string" } } });
    const [first, count] = [Number(values.seed ?? 1), Number(values.count ?? (values.seed ? 1 : 10_000))];
    if (Number.isSafeInteger(first) && Number.isSafeInteger(count) && count > 0) return { first, count };
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
  }
  console.error(USAGE);
  process.exit(2);
}

const { first, count } = readArguments();
let commands = 0;
let failures = 0;
for (let played = 1; played <= count; played++) {
  try {
    commands += (await playNight(first + played - 1)).length;
  } catch (error) {
    failures++;
    console.error(count === 1 ? error : String(error));
  }
  if (played % PROGRESS_EVERY === 0 || played === count) {
    console.log(`${played} of ${count} nights played, ${failures} failed. ${commands} commands took effect.`);
  }
}
process.exitCode = failures > 0 ? 1 : 0;
