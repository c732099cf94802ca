/**
 * Much of what a page costs is starting a process, and fetching and compiling the same scripts. So the tests' tables
 * take turns at one address, and hand each user's browser on with its cache kept and its storage wiped.
 */
import type { BrowserContext, Page } from "playwright-core";
import { startTable, type Table, type TableOptions } from "../practice/server/index";
import { sharedBrowser } from "./browser";

/** By the folder of the host system, since what is cached for an address must never change. */
const ports = new Map<string | undefined, number>();

export async function startAtUsualPort(options: TableOptions, hostFolder?: string): Promise<Table> {
  const table = await startTable({ ...options, port: ports.get(hostFolder) }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    return startTable(options);
  });
  if (!ports.has(hostFolder)) ports.set(hostFolder, table.port);
  return table;
}

/** For each user, the blank page that keeps the process of an idle browser alive. */
const idle = new Map<string, Page>();

export interface Loan {
  context: BrowserContext;
  giveBack(): Promise<void>;
}

export async function borrowBrowser(userName: string, { users }: Table): Promise<Loan> {
  let kept = idle.get(userName);
  idle.delete(userName);
  if (kept?.isClosed()) kept = undefined;
  const blank = kept ?? (await (await (await sharedBrowser()).newContext()).newPage());
  const context = blank.context();
  if (kept) {
    const devtools = await context.newCDPSession(blank);
    // Others may have had a tab in it too.
    for (const { url } of users)
      await devtools.send("Storage.clearDataForOrigin", { origin: new URL(url).origin, storageTypes: "all" });
    await devtools.detach();
  }

  async function giveBack(): Promise<void> {
    if (!(await isUntouched(blank)) || idle.has(userName)) return context.close();
    idle.set(userName, blank);
    const others = context.pages().filter((page) => page !== blank);
    await Promise.all(others.map((page) => page.close()));
  }
  return { context, giveBack };
}

/** A false clock or a cut network belongs to the whole browser, and would follow it into the next test. */
async function isUntouched(blank: Page): Promise<boolean> {
  return !blank.isClosed() && blank.evaluate(() => navigator.onLine && !("__pwClock" in globalThis));
}
