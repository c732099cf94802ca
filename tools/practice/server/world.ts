import { existsSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { asList, isPlain, randomID, type Data } from "../common/objects";
import { COLLECTIONS, EMBEDDED, ROLES, type Package, type WorldData, type WorldManifest } from "../common/protocol";
import { readJson, readPackage, readThirdPartySystem, subTypesOf, type SubType } from "./packages";
import { readPacks, type Pack } from "./packs";

export interface World {
  /** Where on disk a file of a package or a world is, given its path on the server. */
  fileAt(path: string): string;
  folder: string;
  manifest: WorldManifest;
  system: Package;
  modules: Package[];
  subTypes: SubType[];
  packs: Pack[];
  documents: WorldData;
  unsaved?: boolean;
}

const fileOf = (folder: string, type: string): string =>
  join(folder, `${Object.entries(COLLECTIONS).find(([name]) => name === type)?.[1]}.json`);

/** Writes beside the file and renames, so that a crash leaves the old contents or the new. */
export function saveCollection({ folder, documents }: World, type: string): void {
  const file = fileOf(folder, type);
  writeFileSync(`${file}.tmp`, `${JSON.stringify(documents[type], null, 2)}\n`);
  renameSync(`${file}.tmp`, file);
}

/** Returns whether any id was missing. */
function fillIds(type: string, documents: Data[]): boolean {
  const filled = documents.flatMap((document) => {
    const missing = !document._id;
    document._id ||= randomID();
    return [
      missing,
      ...Object.entries(EMBEDDED[type] ?? {}).map(([kind, field]) => fillIds(kind, asList(document[field]))),
    ];
  });
  return filled.includes(true);
}

function readCollection(folder: string, type: string): Data[] {
  const file = fileOf(folder, type);
  if (!existsSync(file)) return type === "User" ? [{ name: "Gamemaster", role: ROLES.GAMEMASTER }] : [];
  const documents = readJson(file);
  if (!Array.isArray(documents) || !documents.every(isPlain)) throw new Error(`${file} must hold a list of documents.`);
  return documents;
}

function findWorld(root: string, id: string | undefined): string {
  const worlds = join(root, "worlds");
  const ids = existsSync(worlds)
    ? readdirSync(worlds).filter((name) => existsSync(join(worlds, name, "world.json")))
    : [];
  const chosen = id ?? (ids.length === 1 ? ids[0] : undefined);
  if (chosen && ids.includes(chosen)) return join(worlds, chosen);
  throw new Error(`Name one of the worlds in ${worlds}. It has: ${ids.join(", ") || "none"}.`);
}

export async function openWorld(dataDir: string, id?: string, systemFolder?: string): Promise<World> {
  const root = join(dataDir, "Data");
  const folder = findWorld(root, id);
  // A missing or wrong system is reported by the next line.
  const manifest = readJson(join(folder, "world.json")) as WorldManifest;
  const system = systemFolder ? readThirdPartySystem(systemFolder) : readPackage(root, "system", manifest.system);
  if (system.manifest.id !== manifest.system) throw new Error(`The world in ${folder} is for ${manifest.system}.`);
  const fileAt = (path: string): string =>
    systemFolder && path.startsWith(`${system.path}/`)
      ? join(systemFolder, path.slice(system.path.length))
      : join(root, path);
  const modules = (manifest.modules ?? []).map((module) => readPackage(root, "module", module));
  const packs = await readPacks([system, ...modules], manifest.system, fileAt);
  const documents = Object.fromEntries(Object.keys(COLLECTIONS).map((type) => [type, readCollection(folder, type)]));
  const world = {
    fileAt,
    folder,
    manifest,
    system,
    modules,
    packs,
    documents,
    subTypes: subTypesOf([system, ...modules]),
  };
  for (const [type, list] of Object.entries(documents)) if (fillIds(type, list)) saveCollection(world, type);
  return world;
}
