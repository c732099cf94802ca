import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Browser, type BrowserContext, type Page } from "playwright-core";
import { afterAll, onTestFinished } from "vitest";
import { findBrowser } from "../../../tools/browser.mjs";
import { builtFolder, PACKAGE_ID, packagePath, ROOT } from "../../../tools/paths";
import { startTable, type Table, type TableOptions } from "../../../tools/practice/server/index";

const FLAGS = [
  "--no-sandbox",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** Errors that the browser logs while a test has the server stopped or a connection cut. */
const CONNECTION_NOISE = /^WebSocket connection to .* failed/;

export interface OpenOptions extends Omit<TableOptions, "dataDir" | "world" | "port"> {
  /** "module" runs under the foreign system, and "none" is the foreign system alone. */
  package?: "system" | "module" | "none";
  /** A world's folder, or its documents by collection: `{ actors: [...], scenes: [...] }`. */
  world?: string | Record<string, object[]>;
  /** The world has never been opened, so its GM is shown the welcome. */
  firstRun?: boolean;
  /** Changes the copied `Data` folder before the server starts. */
  prepare?: (data: string) => unknown;
}

export interface JoinOptions {
  language?: string;
  theme?: "dark" | "light";
  noCanvas?: boolean;
  /** Opens another tab of that page's browser, with the same storage. */
  sameBrowserAs?: Page;
  viewport?: { width: number; height: number };
}

/** A document id that is easy to read in a failure: `idOf("Ana")` is "Ana0000000000000". */
export const idOf = (name: string) =>
  name
    .replace(/[^a-z\d]/gi, "")
    .padEnd(16, "0")
    .slice(0, 16);
export const userId = idOf;
export const user = (name: string, role = 1) => ({ _id: userId(name), name, role });
export const DEFAULT_USERS = [user("Gamemaster", 4), user("Ana"), user("Ben"), user("Cy")];

let browser: Promise<Browser> | undefined;
afterAll(async () => {
  await (await browser)?.close();
  browser = undefined;
});

function layOutData(data: string, { package: kind = "system", world = {}, firstRun }: OpenOptions) {
  if (kind !== "none") cpSync(builtFolder(kind), join(data, packagePath(kind)), { recursive: true });
  if (kind !== "system")
    cpSync(join(ROOT, "test/fixtures/foreign-system"), join(data, "systems/foreign"), { recursive: true });

  const folder = join(data, "worlds/test");
  const write = (name: string, value: unknown) => writeFileSync(join(folder, `${name}.json`), JSON.stringify(value));
  mkdirSync(folder, { recursive: true });
  write("users", DEFAULT_USERS);
  write("world", { id: "test", title: "Test world" });
  if (typeof world === "string") cpSync(world, folder, { recursive: true });
  else for (const [name, documents] of Object.entries(world)) write(name, documents);
  const settings = join(folder, "settings.json");
  const stored = existsSync(settings) ? JSON.parse(readFileSync(settings, "utf8")) : [];
  if (!firstRun && kind !== "none") write("settings", [...stored, { key: `${PACKAGE_ID}.welcomed`, value: "true" }]);
  write("world", {
    ...JSON.parse(readFileSync(join(folder, "world.json"), "utf8")),
    system: kind === "system" ? PACKAGE_ID : "foreign",
    modules: kind === "module" ? [PACKAGE_ID] : [],
  });
}

/** Runs in the page before its scripts. A setting that the test has changed since is left alone. */
function seedSettings(settings: Record<string, unknown>) {
  if (location.protocol !== "http:") return;
  for (const [key, value] of Object.entries(settings)) {
    if (value !== undefined && localStorage.getItem(key) === null) localStorage.setItem(key, JSON.stringify(value));
  }
}

export class TestTable {
  readonly #contexts: BrowserContext[] = [];
  readonly #frames = new Map<Page, string[]>();
  readonly #errors: string[] = [];
  readonly #expected = [CONNECTION_NOISE];
  #closed = false;

  constructor(
    public server: Table,
    readonly dataDir: string,
    private readonly options: Partial<TableOptions>,
  ) {}

  /** Opens a user's view in a browser of its own, and waits until the game is ready. */
  async join(userName: string, { language, theme, noCanvas, sameBrowserAs, viewport }: JoinOptions = {}) {
    const page = await (sameBrowserAs?.context() ?? (await this.#newContext(viewport))).newPage();
    page.setDefaultTimeout(20_000);
    this.#watch(page, userName);
    await page.addInitScript(seedSettings, {
      "core.language": language,
      "core.noCanvas": noCanvas,
      "core.uiConfig": theme && { colorScheme: { applications: theme, interface: theme } },
    });
    await page.goto(this.server.urlFor(userName), { waitUntil: "commit" });
    await this.#ready(page);
    return page;
  }

  async reload(page: Page) {
    await page.reload({ waitUntil: "commit" });
    await this.#ready(page);
  }

  /** Every socket frame that a page has received, the whole world at its first connection included. */
  frames(page: Page) {
    return this.#frames.get(page) ?? [];
  }

  /** Stops the server and starts it on the same port and data. Open pages reconnect without reloading. */
  async restartServer(changes: Partial<TableOptions> = {}) {
    const { port } = this.server;
    const pages = [...this.#frames.keys()].filter((page) => !page.isClosed());
    await this.server.close();
    await Promise.all(pages.map((page) => page.waitForFunction("!game.socket.connected", null, { polling: 20 })));
    this.server = await startTable({ ...this.options, ...changes, dataDir: this.dataDir, port });
    await Promise.all(pages.map((page) => page.waitForFunction("game.socket.connected", null, { polling: 20 })));
  }

  /** Lets errors that match pass without failing the test. */
  expectError(pattern: RegExp) {
    this.#expected.push(pattern);
  }

  /** Page errors, console errors and deprecations so far, expected or not. */
  get errors() {
    return [...this.#errors];
  }

  async close() {
    if (this.#closed) return;
    this.#closed = true;
    await Promise.all(this.#contexts.map((context) => context.close()));
    await this.server.close();
    rmSync(this.dataDir, { recursive: true, force: true });
    if (this.#errors.some((error) => !this.#isExpected(error))) throw new Error(this.#report());
  }

  #isExpected(error: string) {
    return this.#expected.some((pattern) => pattern.test(error));
  }

  #report() {
    return `The pages reported errors:\n${this.#errors.filter((error) => !this.#isExpected(error)).join("\n")}`;
  }

  async #newContext(viewport = { width: 1440, height: 900 }) {
    browser ??= chromium.launch({ executablePath: findBrowser(), args: FLAGS });
    const context = await (await browser).newContext({ viewport });
    this.#contexts.push(context);
    return context;
  }

  #watch(page: Page, userName: string) {
    const frames: string[] = [];
    const record = (text: string) => this.#closed || this.#errors.push(`${text} [seen by ${userName}]`);
    this.#frames.set(page, frames);
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(String(payload))));
    page.on("pageerror", (error) => record(error.stack || error.message));
    page.on(
      "console",
      (message) => message.type() === "error" && record(`${message.text()} (${message.location().url})`),
    );
  }

  /** Gives up as soon as the page throws, since it may then never be ready. */
  async #ready(page: Page) {
    let onError = (_error: Error) => {};
    const crashed = new Promise((_, reject) => {
      onError = (error) => this.#isExpected(error.stack || error.message) || reject(error);
      page.on("pageerror", onError);
    });
    try {
      await Promise.race([page.waitForFunction("globalThis.game?.ready", null, { polling: 20 }), crashed]);
    } finally {
      page.off("pageerror", onError);
    }
  }
}

/** Starts a practice table that closes when the test ends, failing it if any page reported an error. */
export async function openTable(options: OpenOptions = {}) {
  const { package: _kind, world: _world, firstRun: _firstRun, prepare, ...serverOptions } = options;
  const dataDir = mkdtempSync(join(tmpdir(), "staredown-table-"));
  layOutData(join(dataDir, "Data"), options);
  await prepare?.(join(dataDir, "Data"));
  const table = new TestTable(await startTable({ ...serverOptions, dataDir }), dataDir, serverOptions);
  onTestFinished(() => table.close());
  return table;
}
