import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Data } from "../common/objects";
import type { Package, PackMetadata, WorldData } from "../common/protocol";

/** A compendium. Changes to it last until the table stops: a package's own files are never written. */
export interface Pack {
  metadata: PackMetadata;
  store: WorldData;
}

/** By a hash of their files, since the tests start many tables on copies of the same packs. */
const extracted = new Map<string, Data[]>();

async function readDocuments(folder: string, type: string): Promise<Data[]> {
  const hash = createHash("sha256").update(type);
  for (const name of readdirSync(folder).sort()) hash.update(readFileSync(join(folder, name)));
  const key = hash.digest("hex");
  const documents = extracted.get(key) ?? (await extract(folder, type));
  extracted.set(key, documents);
  return structuredClone(documents);
}

async function extract(folder: string, type: string): Promise<Data[]> {
  const documents: Data[] = [];
  const transformEntry = (entry: Data, { documentType }: { documentType: string }): false => {
    if (documentType === type) documents.push(entry);
    return false;
  };
  // Opening a LevelDB locks and rewrites it, so a copy is opened.
  const scratch = mkdtempSync(join(tmpdir(), "practice-pack-"));
  try {
    cpSync(folder, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), { transformEntry });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return documents;
}

/** An older manifest names a file, `packs/x.db`, whose contents are now in the folder `packs/x`. */
export const packPath = ({ name, path = `packs/${name}` }: { name: string; path?: string }): string =>
  path.replace(/\.db$/, "");

export const isBuiltPack = (folder: string): boolean => existsSync(join(folder, "CURRENT"));

/** The packs of a world's packages, without those that are made for another system. */
export async function readPacks(
  packages: Package[],
  systemId: string,
  fileAt: (path: string) => string,
): Promise<Pack[]> {
  const packs: Pack[] = [];
  for (const { kind: packageType, path: base, manifest, isThirdParty } of packages) {
    for (const pack of manifest.packs ?? []) {
      const id = `${manifest.id}.${pack.name}`;
      const lacksSystem = !pack.system && !isThirdParty && ["Actor", "Item"].includes(pack.type);
      if (lacksSystem) throw new Error(`The pack ${id} must name a system.`);
      if (pack.system && pack.system !== systemId) continue;
      const path = `${base}/${packPath(pack)}`;
      const metadata = { ...pack, id, path, packageType, packageName: manifest.id };
      const isEmpty = isThirdParty && !isBuiltPack(fileAt(path));
      packs.push({ metadata, store: { [pack.type]: isEmpty ? [] : await readDocuments(fileAt(path), pack.type) } });
    }
  }
  return packs;
}
