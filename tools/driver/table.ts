import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContext, Page } from "playwright-core";
import { startTable, type Table, type TableOptions } from "../practice/server/index";
import { sharedBrowser } from "./browser";
import { type DataOptions, layOutData } from "./data";
import { seedDice } from "./dice";
import { borrowBrowser, type Loan, startAtUsualPort } from "./warm";

/** Errors that the browser logs while the server is stopped or a connection is cut. */
const CONNECTION_NOISE = /^WebSocket connection to .* failed|The connection dropped before the server answered/;

/** The little of Foundry that is used in the page. */
declare const game: { user: { isGM: boolean }; settings: { get(namespace: string, key: string): unknown } };

const VIEWPORT = { width: 1440, height: 900 };

/** How much of the staged reveal a browser plays. Left out, it is the product's own default. */
export type Stage = "full" | "brief" | "off";

export interface OpenOptions extends DataOptions, Omit<TableOptions, "dataDir" | "world" | "port" | "cached"> {
  stage?: Stage;
  /** Changes the copied `Data` folder before the server starts. */
  prepare?: (data: string) => unknown;
}

export interface JoinOptions {
  language?: string;
  theme?: "dark" | "light";
  noCanvas?: boolean;
  stage?: Stage;
  /** Opens another tab of that page's browser, with the same storage. */
  sameBrowserAs?: Page;
  viewport?: { width: number; height: number };
  /** Sets the page up before any of its scripts run. */
  beforeLoad?: (page: Page) => Promise<unknown>;
  /** Does not wait for a GM's tab to take over, for a test that holds it up. */
  early?: boolean;
}

/** Runs in the page before its scripts. A setting that has been changed since is left alone. */
function seedSettings(settings: Record<string, unknown>): void {
  if (location.protocol !== "http:") return;
  for (const [key, value] of Object.entries(settings)) {
    if (value !== undefined && localStorage.getItem(key) === null) localStorage.setItem(key, JSON.stringify(value));
  }
}

/** Runs in the page. A GM's tab takes over as referee just after `ready`, once the rest of our code has begun. */
function hasSettled(formerLease: unknown): boolean {
  const willTakeOver = "staredown" in game && game.user.isGM;
  return !willTakeOver || JSON.stringify(game.settings.get("staredown", "referee")) !== formerLease;
}

async function newBrowser(): Promise<Loan> {
  const context = await (await sharedBrowser()).newContext({ viewport: VIEWPORT });
  return { context, giveBack: () => context.close() };
}

/** A practice table with headless browsers at it. */
export class DrivenTable {
  readonly #browsers: Loan[] = [];
  readonly #frames = new Map<Page, string[]>();
  readonly #errors: string[] = [];
  readonly #expected = [CONNECTION_NOISE];
  #closed = false;

  constructor(
    public server: Table,
    readonly dataDir: string,
    private readonly options: Partial<TableOptions>,
    private readonly stage?: Stage,
  ) {}

  /** The stored term of the tab that referees. */
  get lease(): unknown {
    return this.server.documents.Setting?.find(({ key }) => key === "staredown.referee")?.value ?? '""';
  }

  /** Opens a user's view in a browser of its own. It waits until the game is ready, and a GM's tab referees. */
  async join(userName: string, options: JoinOptions = {}): Promise<Page> {
    const { language, theme, noCanvas, sameBrowserAs, viewport, beforeLoad, early, stage = this.stage } = options;
    const page = await (sameBrowserAs?.context() ?? (await this.#browserFor(userName))).newPage();
    await page.setViewportSize(viewport ?? sameBrowserAs?.viewportSize() ?? VIEWPORT);
    page.setDefaultTimeout(20_000);
    // Each frame of an animation is painted in software.
    if (this.options.thrifty && stage === "off") await page.emulateMedia({ reducedMotion: "reduce" });
    this.#watch(page, userName);
    await page.addInitScript(seedSettings, {
      "core.language": language,
      "core.noCanvas": noCanvas,
      "staredown.stage": stage,
      "core.uiConfig": theme && { colorScheme: { applications: theme, interface: theme } },
    });
    await beforeLoad?.(page);
    const { lease } = this;
    await page.goto(this.server.urlFor(userName), { waitUntil: "commit" });
    await this.#ready(page);
    if (!early) await page.waitForFunction(hasSettled, lease, { polling: 20 });
    return page;
  }

  async reload(page: Page): Promise<void> {
    const { lease } = this;
    await page.reload({ waitUntil: "commit" });
    await this.#ready(page);
    await page.waitForFunction(hasSettled, lease, { polling: 20 });
  }

  /** Every socket frame that a page has received, the whole world at its first connection included. */
  frames(page: Page): string[] {
    return this.#frames.get(page) ?? [];
  }

  /** Stops the server and starts it on the same port and data. Open pages reconnect without reloading. */
  async restartServer(changes: Partial<TableOptions> = {}): Promise<void> {
    const { port } = this.server;
    const pages = [...this.#frames.keys()].filter((page) => !page.isClosed());
    await this.server.close();
    await Promise.all(pages.map((page) => page.waitForFunction("!game.socket.connected", null, { polling: 20 })));
    this.server = await startTable({ ...this.options, ...changes, dataDir: this.dataDir, port });
    await Promise.all(pages.map((page) => page.waitForFunction("game.socket.connected", null, { polling: 20 })));
  }

  /** Lets errors that match pass without making `close` throw. */
  expectError(pattern: RegExp): void {
    this.#expected.push(pattern);
  }

  /** Page errors, console errors and deprecations so far, expected or not. */
  get errors(): string[] {
    return [...this.#errors];
  }

  /** Throws if any page reported an error that was not expected. */
  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    await Promise.all(this.#browsers.map((browser) => browser.giveBack()));
    await this.server.close();
    rmSync(this.dataDir, { recursive: true, force: true });
    if (this.#errors.some((error) => !this.#isExpected(error))) throw new Error(this.#report());
  }

  #isExpected(error: string): boolean {
    return this.#expected.some((pattern) => pattern.test(error));
  }

  #report(): string {
    return `The pages reported errors:\n${this.#errors.filter((error) => !this.#isExpected(error)).join("\n")}`;
  }

  async #browserFor(userName: string): Promise<BrowserContext> {
    const loan = this.options.cached ? await borrowBrowser(userName, this.server) : await newBrowser();
    this.#browsers.push(loan);
    return loan.context;
  }

  #watch(page: Page, userName: string): void {
    const frames: string[] = [];
    const record = (text: string): unknown => this.#closed || this.#errors.push(`${text} [seen by ${userName}]`);
    this.#frames.set(page, frames);
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(String(payload))));
    page.on("pageerror", (error) => record(error.stack || error.message));
    page.on(
      "console",
      (message) => message.type() === "error" && record(`${message.text()} (${message.location().url})`),
    );
  }

  /** Waits for the game and seeds its dice. It gives up as soon as the page throws, since it may then never be ready. */
  async #ready(page: Page): Promise<void> {
    let onError = (_error: Error): unknown => undefined;
    const crashed = new Promise((_, reject) => {
      onError = (error): unknown => this.#isExpected(error.stack || error.message) || reject(error);
      page.on("pageerror", onError);
    });
    try {
      await Promise.race([page.waitForFunction("globalThis.game?.ready", null, { polling: 20 }), crashed]);
    } finally {
      page.off("pageerror", onError);
    }
    await seedDice(page, "table");
  }
}

/** Starts a practice table on the built package, in a folder of its own that `close` removes. */
export async function driveTable(options: OpenOptions = {}): Promise<DrivenTable> {
  const {
    package: _kind,
    host,
    world: _world,
    users: _users,
    firstRun: _first,
    prepare,
    stage,
    ...serverOptions
  } = options;
  const dataDir = mkdtempSync(join(tmpdir(), "staredown-table-"));
  layOutData(join(dataDir, "Data"), options);
  await prepare?.(join(dataDir, "Data"));
  // Files that a test has changed must neither come from a cache nor go into one.
  const cached = Boolean(options.thrifty) && !prepare;
  const settings = { ...serverOptions, dataDir, cached };
  const server = await (cached ? startAtUsualPort(settings, host?.folder) : startTable(settings));
  return new DrivenTable(server, dataDir, settings, stage);
}
