// For one language: npx vitest run test/translations.test.ts -t lang/fr
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { languages } from "../tools/build/languages";
import { ROOT } from "../tools/paths";
import { faultsIn } from "./language/faults";

const filesOf = (language: string) =>
  readdirSync(join(ROOT, "lang", language)).filter((name) => name.endsWith(".json"));

function read(path: string): object {
  try {
    return existsSync(join(ROOT, path)) ? JSON.parse(readFileSync(join(ROOT, path), "utf8")) : {};
  } catch (cause) {
    throw new Error(`${path} is not JSON.`, { cause });
  }
}

test.each(languages())("lang/%s is complete", (language) => {
  const faults = [...new Set([...filesOf("en"), ...filesOf(language)])].flatMap((file) => {
    const path = `lang/${language}/${file}`;
    return faultsIn(language, read(path), read(`lang/en/${file}`)).map((fault) => `${path}: ${fault}`);
  });
  expect(faults).toEqual([]);
  expect(Intl.getCanonicalLocales(language)).toEqual([language]);
});
