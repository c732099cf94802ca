import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { allActors } from "../content/actors";
import type { DocumentData } from "../content/documents";
import { allItems } from "../content/items";
import { rulesJournal } from "../content/journal";
import { readyScenes, SCENES_FOLDER } from "../content/scenes";
import { jsonFile, readFolder, writeFolder, type Files } from "../files";
import type { Kind } from "../paths";
import { manifestFor, type Pack } from "./manifest";

const COLLECTIONS: Readonly<Record<string, string>> = { Actor: "actors", Item: "items", JournalEntry: "journal" };
const EMBEDDED = ["items", "pages"];

/** LevelDB's diary and lock file, which it makes again on opening. */
const HOUSEKEEPING = /\/(LOG|LOG\.old|LOCK)$/;

export function packEntries(kind: Kind, { name, type }: Pack): DocumentData[] {
  if (type === "JournalEntry") return [rulesJournal()];
  return type === "Actor" ? allActors(kind) : allItems(kind, name);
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

export function sceneFiles(kind: Kind): Files {
  return Object.fromEntries(
    readyScenes(kind).flatMap((scene) => [
      [`scenes/${scene.id}.json`, jsonFile(scene)],
      [`scenes/${scene.id}.svg`, readFileSync(join(SCENES_FOLDER, `${scene.id}.svg`))],
    ]),
  );
}
