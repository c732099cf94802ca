import { join } from "node:path";
import { onTestFinished } from "vitest";
import { sharedBrowser } from "../../../tools/driver/browser";
import { driveTable, type OpenOptions } from "../../../tools/driver/table";
import { ROOT } from "../../../tools/paths";

export type { OpenOptions };

const FOREIGN_SYSTEM = { id: "foreign", folder: join(ROOT, "test/fixtures/foreign-system") };

/** Set by hand, to bring out a race in the product or in a test. */
const LAG = Number(process.env.STAREDOWN_LAG ?? 0);

/** A document id that is easy to read in a failure: `idOf("Ana")` is "Ana0000000000000". */
export const idOf = (name: string) =>
  name
    .replace(/[^a-z\d]/gi, "")
    .padEnd(16, "0")
    .slice(0, 16);
export const userId = idOf;
export const user = (name: string, role = 1) => ({ _id: userId(name), name, role });
export const DEFAULT_USERS = [user("Gamemaster", 4), user("Ana"), user("Ben"), user("Cy")];

/**
 * Starts a practice table that closes when the test ends, failing it if any page reported an error.
 * The package "module" runs under the foreign system, and "none" is the foreign system alone.
 */
export async function openTable(options: OpenOptions = {}) {
  const host = (options.package ?? "system") === "system" ? undefined : FOREIGN_SYSTEM;
  // One browser serves all the files that this worker runs, and ends with it.
  await sharedBrowser({ thrifty: true });
  const table = await driveTable({ users: DEFAULT_USERS, host, stage: "off", thrifty: true, lag: LAG, ...options });
  onTestFinished(() => table.close());
  return table;
}
