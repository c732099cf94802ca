import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { ROOT } from "../paths";

/** A path as its user meant it. One that exists just as it was typed is taken at its word. */
export function typedPath(typed: string): string {
  const literal = resolved(typed);
  return existsSync(literal) ? literal : resolved(unwrapped(typed));
}

/** A shell leaves the tilde of `--data=~/x` or of a quoted path as it is. */
const resolved = (path: string): string => resolve(typedIn(), path.replace(/^~(?=$|[\\/])/, homedir));

/** Takes off what copying adds: quotes, a browser's `file://`, and a terminal's backslash before a space. */
function unwrapped(pasted: string): string {
  // Windows leaves only the closing quote of "C:\folder\".
  const bare = pasted
    .trim()
    .replace(/^['‘](.*)['’]$/s, "$1")
    .replace(/^["“]|["”]$/g, "");
  if (/^file:\/\//i.test(bare)) return fileURLToPath(bare);
  return process.platform === "win32" ? bare : bare.replace(/\\([ ()&'])/g, "$1");
}

/** `npm run` moves to the project's root before it starts one of our scripts, and notes where it came from. */
function typedIn(): string {
  const { INIT_CWD } = process.env;
  return INIT_CWD && process.cwd() === ROOT ? INIT_CWD : process.cwd();
}

/** Says so if a file stands where this folder, or one above it, has to be. */
export function refuseFileAt(folder: string): void {
  let nearest = folder;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  if (statSync(nearest).isDirectory()) return;
  throw new Error(`${nearest} is a file, where a folder is needed. Move it away, or give --data another folder.`);
}
