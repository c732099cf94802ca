import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type Files, jsonFile, readFolder } from "../files";
import { type Kind, PACKAGE_ID, ROOT } from "../paths";

const LANG = join(ROOT, "lang");

/** Each folder in `lang` is a language, named by the code that Foundry knows it by, such as "fr" or "pt-BR". */
export function languages(): string[] {
  return readdirSync(LANG, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));
}

const fileOf = (language: string): string => `lang/${language}.json`;

/** Each language becomes the one file that Foundry loads for it, without the `CONTENT` that only the build reads. */
export function bundleLanguages(): Files {
  const shipped = (language: string): Buffer => jsonFile({ ...stringsOf(language), CONTENT: undefined });
  return Object.fromEntries(languages().map((language) => [fileOf(language), shipped(language)]));
}

/** For the manifest. Each is named in its own words. */
export function languageEntries(): { lang: string; name: string; path: string }[] {
  return languages().map((lang) => {
    const name = new Intl.DisplayNames(lang, { type: "language" }).of(lang) ?? lang;
    return { lang, name: name.replace(/^./u, (first) => first.toLocaleUpperCase(lang)), path: fileOf(lang) };
  });
}

/** A module's strings replace its host's, so it may label only the types that carry its own name. */
export function withLabelsFor(files: Files, kind: Kind): Files {
  if (kind === "system") return files;
  const labelled = Object.entries(files).map(([name, bytes]) => {
    if (!name.startsWith("lang/")) return [name, bytes];
    const { TYPES = {}, ...strings } = JSON.parse(Buffer.from(bytes).toString());
    const own = Object.entries<Record<string, unknown>>(TYPES).map(([document, labels]) => [
      document,
      { [PACKAGE_ID]: labels[PACKAGE_ID] },
    ]);
    return [name, jsonFile({ ...strings, TYPES: Object.fromEntries(own) })];
  });
  return Object.fromEntries(labelled);
}

/** A language is written as one file for each part of the interface. A group of strings, such as "Card", is in one. */
export function stringsOf(language: string): Record<string, Record<string, unknown>> {
  const strings: Record<string, Record<string, unknown>> = {};
  for (const [file, json] of Object.entries(readFolder(join(LANG, language)))) {
    if (!file.endsWith(".json")) continue;
    for (const [root, groups] of Object.entries<object>(JSON.parse(json.toString()))) {
      const repeated = Object.keys(groups).find((group) => group in (strings[root] ?? {}));
      if (repeated) throw new Error(`lang/${language}/${file} repeats ${root}.${repeated}, which is in another file.`);
      strings[root] = { ...strings[root], ...groups };
    }
  }
  return strings;
}
