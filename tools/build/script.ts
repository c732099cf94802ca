import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Rolldown } from "vite";
import type { Files } from "../files";
import { type Kind, ROOT } from "../paths";
import { withLabelsFor } from "./languages";
import { compileTemplates } from "./templates";
import manifest from "../../module.json";

/**
 * All that is imported statically goes in one chunk, all that `awake.ts` adds goes in a second, so that waking is one
 * round trip, and each other `import()` adds one that is loaded on use. The entry only imports the first. Were it to hold
 * shared code, a host that adds a query to its address would make the other chunks load a second copy.
 */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: "start", tags: ["$initial"], priority: 1 },
  { name: "awake", test: /[\\/]foundry[\\/]awake\.ts$/ },
];

const KIND_NAME = "PACKAGE_KIND";

/** The scripts, their source maps, and a LICENSE that also covers the libraries in them. */
export async function bundleScript(): Promise<Files> {
  const result = await build({
    root: ROOT,
    base: "./",
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    plugins: [compileTemplates],
    build: {
      write: false,
      target: "es2023",
      sourcemap: true,
      // What a chunk imports is asked for together with it, and not once it has arrived.
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: join(ROOT, "src/main.ts"),
        preserveEntrySignatures: "strict",
        output: {
          // Its name has the version in it, or a cache could serve an old one that asks for chunks which are gone.
          entryFileNames: manifest.esmodules[0],
          chunkFileNames: "scripts/[name]-[hash].js",
          codeSplitting: { groups: CHUNKS },
          // Foundry derives hook names from class names.
          minify: {
            mangle: { keepNames: { class: true, function: false } },
            compress: { keepNames: { class: true, function: false } },
          },
        },
      },
    },
  });
  if (!("output" in result)) throw new Error("Vite did not return a single bundle.");
  const files = result.output.map((file) => [
    file.fileName,
    Buffer.from(file.type === "chunk" ? file.code : file.source),
  ]);
  const moduleIds = result.output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
  return { ...Object.fromEntries(files), LICENSE: Buffer.from(licences(moduleIds)) };
}

/**
 * Makes the shared files those of one package. The word that tells its scripts which it is takes the same room as
 * its name, so the source maps stay right.
 */
export function asKind(files: Files, kind: Kind): Files {
  const word = JSON.stringify(kind).padEnd(KIND_NAME.length);
  const filledIn = (bytes: Files[string]): Buffer =>
    Buffer.from(Buffer.from(bytes).toString().replaceAll(KIND_NAME, word));
  return Object.fromEntries(
    Object.entries(withLabelsFor(files, kind)).map(([name, bytes]) => [
      name,
      name.endsWith(".js") ? filledIn(bytes) : bytes,
    ]),
  );
}

function licences(moduleIds: readonly string[]): string {
  const libraries = new Map<string, string>();
  for (const id of moduleIds) {
    const [folder, name] = /^.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id.replaceAll("\\", "/")) ?? [];
    if (folder && name) libraries.set(name, folder);
  }
  const notices = [...libraries]
    .sort()
    .map(([name, folder]) => `This package bundles ${name}:\n\n${licenceIn(folder)}`);
  return [licenceIn(ROOT), ...notices].join("\n---\n\n");
}

function licenceIn(folder: string): string {
  const name = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!name) throw new Error(`${folder} has no licence file to ship.`);
  return `${readFileSync(join(folder, name), "utf8").trim()}\n`;
}
