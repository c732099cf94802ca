import { join } from "node:path";
import { mergeConfig } from "vite";
import { jsonFile, readFolder, type Files } from "../files";
import { ROOT } from "../paths";

/** Folds the fragments in `lang/parts/` into `lang/en.json`. */
export function mergeLanguageParts(): Files {
  const english = Object.entries(readFolder(join(ROOT, "lang")))
    .filter(([name]) => name === "en.json" || name.startsWith("parts/"))
    .reduce((merged, [, part]) => mergeConfig(merged, JSON.parse(part.toString()), false), {});
  return { "lang/en.json": jsonFile(english) };
}
