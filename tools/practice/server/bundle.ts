import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";

const PRACTICE = join(import.meta.dirname, "..");
const CLIENT = join(PRACTICE, "client");
const CACHE = join(PRACTICE, "../../dist/practice");

function fingerprint(): string {
  const hash = createHash("sha256");
  for (const file of readdirSync(PRACTICE, { recursive: true, encoding: "utf8" }).sort()) {
    hash.update(`${file} ${statSync(join(PRACTICE, file)).mtimeMs}\n`);
  }
  return hash.digest("hex").slice(0, 12);
}

async function buildInto(outDir: string): Promise<void> {
  // Imported here because a table that is given a bundled client runs without Vite.
  const { build } = await import("vite");
  await build({
    configFile: false,
    root: CLIENT,
    base: "/",
    logLevel: "error",
    build: {
      outDir,
      emptyOutDir: true,
      target: "esnext",
      minify: false,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: { table: join(CLIENT, "main.ts"), styles: join(CLIENT, "styles/index.css") },
        // Hook names and stored rolls depend on the names of classes.
        output: { entryFileNames: "[name].js", assetFileNames: "[name][extname]", keepNames: true },
      },
    },
  });
}

/** Bundles the table's page and returns its folder. With no `outDir`, an earlier bundle of the same sources is reused. */
export async function bundleClient(outDir?: string): Promise<string> {
  if (outDir) return buildInto(outDir).then(() => outDir);
  const folder = join(CACHE, fingerprint());
  if (existsSync(folder)) return folder;
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(join(CACHE, "draft-"));
  try {
    await buildInto(draft);
    // Another process may have finished the same bundle meanwhile.
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
