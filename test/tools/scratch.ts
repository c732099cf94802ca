import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { writeFolder } from "../../tools/files";

/** A temporary folder holding these text files, removed after the test. */
export function scratchFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "staredown-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFolder(folder, Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
  return folder;
}
