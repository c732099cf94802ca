import { readdirSync, watch, type FSWatcher } from "node:fs";
import { join } from "node:path";

const SETTLE_MS = 100;

/**
 * Calls back once a burst of changes has settled, and returns a function that stops watching.
 * Each folder has its own watcher: on Linux, Node 20's recursive one misses editors that save by replacing the file.
 */
export function watchFolders(roots: readonly string[], onChange: () => void): () => void {
  let watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;

  function stop(): void {
    clearTimeout(timer);
    for (const watcher of watchers) watcher.close();
  }

  function start(): void {
    watchers = roots.flatMap(withSubfolders).map((folder) => watch(folder, changed));
  }

  function changed(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      stop();
      start();
      onChange();
    }, SETTLE_MS);
  }

  start();
  return stop;
}

function withSubfolders(root: string): string[] {
  const folders = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [root, ...folders.map((entry) => join(entry.parentPath, entry.name))];
}
