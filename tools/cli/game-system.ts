/** The game system that `staredown practice --system` is given. */
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { PACKAGE_ID } from "../paths";
import { asData } from "../practice/common/objects";
import { type Generation, type Manifest, ROLES } from "../practice/common/protocol";
import { readJson } from "../practice/server/packages";
import { isBuiltPack, packPath } from "../practice/server/packs";
import { typedPath } from "./typed-path";

export interface GameSystem {
  folder: string;
  manifest: Manifest;
}

const GENERATIONS: Generation[] = [13, 14];
const WHERE = "Foundry keeps each system that it has installed in a folder under Data/systems.";

function folderOf(typed: string): string {
  if (typed.trim() === "") throw new Error("--system needs a folder.");
  if (/^\W*https?:/i.test(typed)) throw new Error(`--system takes a folder on this computer, not an address. ${WHERE}`);
  const path = typedPath(typed);
  if (!existsSync(path)) throw new Error(`There is no folder ${path}. ${WHERE}`);
  if (statSync(path).isDirectory()) return path;
  if (/^(system|module|world)\.json$/i.test(basename(path))) return dirname(path);
  throw new Error(`${path} is a file. ${/\.zip$/i.test(path) ? "Unpack it, and name" : "Name"} the system's folder.`);
}

function whyNoSystem(folder: string): string {
  const other = ["module", "world"].find((kind) => existsSync(join(folder, `${kind}.json`)));
  if (other) return `${folder} holds a ${other}, not a game system. ${WHERE}`;
  const near = [folder, join(folder, "systems"), join(folder, "Data", "systems")]
    .filter((parent) => statSync(parent, { throwIfNoEntry: false })?.isDirectory())
    .flatMap((parent) => readdirSync(parent).map((name) => join(parent, name)))
    .filter((inner) => existsSync(join(inner, "system.json")));
  const advice = near.length > 0 ? `These have one:\n  ${near.join("\n  ")}` : WHERE;
  return `${folder} has no system.json. ${advice}`;
}

const isListOf = (kinds: string[], list: unknown = []): boolean =>
  Array.isArray(list) && list.every((entry) => entry !== null && kinds.includes(typeof entry));

function readManifest(folder: string): Manifest {
  const file = join(folder, "system.json");
  if (!existsSync(file)) throw new Error(whyNoSystem(folder));
  const data = asData(readJson(file));
  if (typeof data.id !== "string" || !/^[\w-]+$/.test(data.id)) {
    throw new Error(`${file} needs an "id" of letters, digits, hyphens and underscores.`);
  }
  const lists = { scripts: ["string"], esmodules: ["string"], styles: ["string", "object"], packs: ["object"] };
  const [wrong] = Object.entries(lists).find(([key, kinds]) => !isListOf(kinds, data[key])) ?? [];
  if (wrong) throw new Error(`The "${wrong}" of ${file} is not a list as Foundry takes it.`);
  return { title: data.id, version: "", ...data, id: data.id };
}

export function findSystem(typed: string): GameSystem {
  const folder = folderOf(typed);
  const manifest = readManifest(folder);
  if (manifest.id === PACKAGE_ID) throw new Error("That is Staredown's own system. To play it, leave --system out.");
  const { scripts = [], esmodules = [] } = manifest;
  const missing = [...scripts, ...esmodules].filter((script) => !existsSync(join(folder, script)));
  if (missing.length > 0) {
    throw new Error(`The system in ${folder} has not been built: it has no ${missing.join(" and no ")}. ${WHERE}`);
  }
  return { folder, manifest };
}

/** The styles and compendia that its manifest names and its folder does not have. */
export function lackedBy({ folder, manifest: { styles = [], packs = [] } }: GameSystem): string[] {
  const sheets = styles.map((style) => (typeof style === "string" ? style : style.src));
  return [
    ...sheets.filter((path) => !existsSync(join(folder, path))),
    ...packs.map(packPath).filter((path) => !isBuiltPack(join(folder, path))),
  ];
}

/** The version that was asked for, or else the oldest that the system runs on. */
export function generationFor({ manifest: { title, compatibility } }: GameSystem, asked?: Generation): Generation {
  const oldest = parseInt(String(compatibility?.minimum)) || 0;
  const newest = parseInt(String(compatibility?.maximum)) || Infinity;
  const [generation] = GENERATIONS.filter((one) => one >= oldest && one <= newest && one === (asked ?? one));
  if (generation) return generation;
  const needs = oldest > (asked ?? 13) ? `v${oldest} or later` : `v${newest} or earlier`;
  const remedy = asked ? `Leave --v${asked} out.` : "The practice table imitates only v13 and v14.";
  throw new Error(`${title} needs Foundry ${needs}. ${remedy}`);
}

/** It is empty but for its users, since a system takes a world with anything in it for one that needs migrating. */
export function createWorld(folder: string, { manifest }: GameSystem): void {
  const players = ["Ana", "Ben", "Cy"].map((name) => ({ name, role: ROLES.PLAYER }));
  const users = [{ name: "Gamemaster", role: ROLES.GAMEMASTER }, ...players];
  const world = { id: basename(folder), title: manifest.title, system: manifest.id, modules: [PACKAGE_ID] };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "users.json"), JSON.stringify(users));
  writeFileSync(join(folder, "world.json"), JSON.stringify(world));
}
