import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { watchFolders } from "../../tools/build/watch";
import { scratchFolder } from "./scratch";

test("every save is noticed, in a new folder too, when the editor replaces the file", async () => {
  const root = scratchFolder();
  const onChange = vi.fn();
  onTestFinished(watchFolders([root], onChange));
  const noticed = (times) => expect.poll(() => onChange.mock.calls.length, { timeout: 30_000 }).toBe(times);

  mkdirSync(join(root, "sheets"));
  await noticed(1);
  for (const times of [2, 3, 4]) {
    writeFileSync(join(root, "sheets/draft"), `${times}`);
    renameSync(join(root, "sheets/draft"), join(root, "sheets/npc.hbs"));
    await noticed(times);
  }
});
