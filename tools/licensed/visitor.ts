import type { Browser, BrowserContext, Page } from "playwright-core";
import { PACKAGE_ID } from "../paths";
import type { Findings } from "./findings";
import type { Foundry } from "./in-page";
import { join } from "./join";
import type { Account } from "./request";

declare const foundry: Foundry;

/** The address of any of Staredown's scripts, or a stack that passes through one. */
export const OUR_SCRIPT = new RegExp(`/(systems|modules)/${PACKAGE_ID}/\\S*\\.m?js\\b`);

/** A browser without a graphics card is slow to show a world. */
const LOADING_MS = 180_000;

/** What the visitors of one run share. */
export interface Visit {
  readonly browser: Browser;
  readonly address: string;
  readonly findings: Findings;
}

interface TabOptions {
  /** Staredown's script is left out, so it neither writes on its own nor answers what this tab does. */
  readonly bare?: boolean;
  readonly stage?: "brief" | "off";
  /** Closes the tab. */
  readonly signal?: AbortSignal;
}

/** One user, with a browser of their own. */
export class Visitor {
  /** Every socket frame that has reached a tab in which Staredown ran. */
  readonly frames: string[] = [];
  #context?: BrowserContext;
  #hasJoined = false;
  #page?: Page;

  constructor(
    private readonly visit: Visit,
    private readonly account: Account,
  ) {}

  get name(): string {
    return this.account.name;
  }

  get hasJoined(): boolean {
    return this.#hasJoined;
  }

  /** Their oldest tab that is open. */
  get page(): Page {
    if (!this.#page || this.#page.isClosed()) throw new Error(`${this.name}'s tab has closed.`);
    return this.#page;
  }

  /** Opens the world in a new tab, by way of the join page the first time. */
  async open({ bare = false, stage = "off", signal }: TabOptions): Promise<Page> {
    const { browser, address } = this.visit;
    this.#context ??= await browser.newContext({ viewport: { width: 1440, height: 900 }, reducedMotion: "reduce" });
    const page = await this.#context.newPage();
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => void page.close().catch(() => undefined));
    if (!this.#page || this.#page.isClosed()) this.#page = page;

    // tsx wraps named functions in `__name`, also those that are sent to a page. The map is painted without a graphics card.
    await page.addInitScript(`globalThis.__name = (named) => named;
      if (location.protocol.startsWith("http"))
        Object.assign(localStorage, { "core.maxFPS": "10", "${PACKAGE_ID}.stage": '"${stage}"' });`);
    if (bare) await page.route(OUR_SCRIPT, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
    else this.#watch(page);

    if (this.#hasJoined) await page.goto(`${address}game`, { waitUntil: "commit" });
    else await join(page, address, this.account);
    this.#hasJoined = true;
    try {
      await page.waitForFunction("globalThis.game?.ready", null, { polling: 100, timeout: LOADING_MS });
    } catch {
      throw new Error(`${this.name} was let in, but the world did not finish loading.`);
    }
    return page;
  }

  /** Foundry greets a new browser with a tour, and a player who has no character with a window. */
  async closeWindows(): Promise<void> {
    await this.page.evaluate(async () => {
      if ("nue" in foundry) foundry.nue.Tour.activeTour?.exit();
      for (const application of [...foundry.applications.instances.values()]) {
        if (application.element?.querySelector(":scope > .window-header")) await application.close?.();
      }
    });
  }

  async photograph(moment: string): Promise<void> {
    // A tab that has crashed shows nothing.
    const picture = await this.#page?.screenshot({ type: "jpeg", quality: 70 }).catch(() => null);
    const caption = `${moment}, as ${this.name} sees it`;
    if (picture) this.visit.findings.pictures.push({ caption, base64: picture.toString("base64") });
  }

  /** They stay logged in. */
  async closeTabs(): Promise<void> {
    await Promise.all(this.#context?.pages().map((page) => page.close()) ?? []);
  }

  async leave(): Promise<void> {
    await this.#context?.close();
  }

  #watch(page: Page): void {
    const note = (text: string): void => this.visit.findings.noteError(this.name, text);
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => this.frames.push(String(payload))));
    page.on("pageerror", (error) => note(error.stack || error.message));
    page.on("console", (line) => line.type() === "error" && note(`${line.text()} (${line.location().url})`));
  }
}

export interface Seat {
  readonly id: string;
  readonly visitor: Visitor;
}

/** The three users, once all of them are in the world. */
export interface Party {
  readonly gm: Seat;
  readonly players: readonly [Seat, Seat];
  /** "system" or "module". */
  readonly kind: string;
}
