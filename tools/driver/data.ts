import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtFolder, type Kind, PACKAGE_ID, packagePath } from "../paths";

export interface DataOptions {
  /** The built package to install. "module" and "none" need a `host`. */
  package?: Kind | "none";
  /** Another game system for the world to run on. */
  host?: { id: string; folder: string };
  /** A world's folder, or its documents by collection: `{ users: [...], actors: [...] }`. */
  world?: string | Record<string, object[]>;
  /** For a world that has none of its own. */
  users?: object[];
  /** The world has never been opened, so its GM is shown the welcome. */
  firstRun?: boolean;
}

/** Fills a `Data` folder with the built package and one world. */
export function layOutData(data: string, options: DataOptions): void {
  const { package: kind = "system", host, world = {}, users, firstRun } = options;
  if (kind !== "none") cpSync(builtFolder(kind), join(data, packagePath(kind)), { recursive: true });
  if (host) cpSync(host.folder, join(data, "systems", host.id), { recursive: true });

  const folder = join(data, "worlds/test");
  const file = (name: string): string => join(folder, `${name}.json`);
  const write = (name: string, value: unknown): void => writeFileSync(file(name), JSON.stringify(value));
  const read = <Value>(name: string, otherwise: Value): Value =>
    existsSync(file(name)) ? JSON.parse(readFileSync(file(name), "utf8")) : otherwise;
  mkdirSync(folder, { recursive: true });
  if (users) write("users", users);
  if (typeof world === "string") cpSync(world, folder, { recursive: true });
  else for (const [name, documents] of Object.entries(world)) write(name, documents);
  const welcomed = { key: `${PACKAGE_ID}.welcomed`, value: "true" };
  if (!firstRun && kind !== "none") write("settings", [...read<object[]>("settings", []), welcomed]);
  write("world", {
    ...read("world", { id: "test", title: "Test world" }),
    system: host?.id ?? PACKAGE_ID,
    modules: kind === "module" ? [PACKAGE_ID] : [],
  });
}
