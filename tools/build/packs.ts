import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { readPackName } from "../../src/foundry/base/pack-names";
import { allActors } from "../content/actors";
import type { DocumentData } from "../content/documents";
import { allItems } from "../content/items";
import { rulesJournals } from "../content/journal";
import { readyScenes, SCENES_FOLDER } from "../content/scenes";
import { jsonFile, readFolder, writeFolder, type Files } from "../files";
import type { Kind } from "../paths";
import { languages } from "./languages";
import { manifestFor, type Pack } from "./manifest";

const COLLECTIONS: Readonly<Record<string, string>> = { Actor: "actors", Item: "items", JournalEntry: "journal" };
const EMBEDDED = ["items", "pages"];

/** LevelDB's diary and lock file, which it makes again on opening. */
const HOUSEKEEPING = /\/(LOG|LOG\.old|LOCK)$/;

export function packEntries(kind: Kind, { name, type }: Pack): DocumentData[] {
  if (type === "JournalEntry") return rulesJournals();
  const { subject, language } = readPackName(name);
  return type === "Actor" ? allActors(kind, language) : allItems(kind, subject, language);
}

export async function compilePacks(kind: Kind): Promise<Files> {
  const scratch = mkdtempSync(join(tmpdir(), "staredown-packs-"));
  try {
    for (const pack of manifestFor(kind).packs) {
      const sources = join(scratch, "sources", pack.name);
      for (const entry of packEntries(kind, pack)) {
        writeFolder(sources, {
          [`${entry._id}.json`]: jsonFile(withKeys(entry, `${COLLECTIONS[pack.type]}`, entry._id)),
        });
      }
      await compilePack(sources, join(scratch, "package", pack.path));
    }
    const files = Object.entries(readFolder(join(scratch, "package")));
    return Object.fromEntries(files.filter(([name]) => !HOUSEKEEPING.test(name)));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Foundry's CLI wants each document, embedded or not, to carry its database key. */
function withKeys(document: DocumentData, collection: string, path: string): DocumentData {
  const keyed: Record<string, unknown> = { _key: `!${collection}!${path}` };
  for (const field of EMBEDDED) {
    const children = document[field];
    if (!Array.isArray(children)) continue;
    keyed[field] = children.map((child) => withKeys(child, `${collection}.${field}`, `${path}.${child._id}`));
  }
  return { ...document, ...keyed };
}

/** A scene's file holds it once for each language. */
export function sceneFiles(kind: Kind): Files {
  const translated = languages().map((language) => ({ language, scenes: readyScenes(kind, language) }));
  const versionsOf = (at: number): object =>
    Object.fromEntries(translated.map(({ language, scenes }) => [language, scenes[at]]));
  return Object.fromEntries(
    readyScenes(kind).flatMap((scene, at) => [
      [`scenes/${scene.id}.json`, jsonFile(versionsOf(at))],
      [`scenes/${scene.id}.svg`, readFileSync(join(SCENES_FOLDER, `${scene.id}.svg`))],
    ]),
  );
}
