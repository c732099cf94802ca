import { type Browser, chromium } from "playwright-core";
import { findBrowser } from "../browser.mjs";

const FLAGS = [
  "--no-sandbox",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/**
 * A test's page lives for a few seconds. Helper processes, helper threads and optimising compilers cost it more than
 * they give back. Whatever measures speed must do without these.
 */
const THRIFTY_FLAGS = [
  "--in-process-gpu",
  "--disable-software-rasterizer",
  "--disable-site-isolation-trials",
  // Users still have a process each. A new tab joins its user's, which has the scripts compiled.
  "--renderer-process-limit=1",
  // This replaces Playwright's own list, whose screenshots need the first.
  "--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2",
  "--js-flags=--single-threaded --no-turbofan --no-maglev --no-flush-bytecode --min-semi-space-size=16",
];

let browser: Promise<Browser> | undefined;

/** One headless Chromium serves every table of this process. It starts when it is first needed. */
export function sharedBrowser({ thrifty = false } = {}): Promise<Browser> {
  const args = thrifty ? [...FLAGS, ...THRIFTY_FLAGS] : FLAGS;
  return (browser ??= chromium.launch({ executablePath: findBrowser(), args }));
}

export async function closeBrowser(): Promise<void> {
  await (await browser)?.close();
  browser = undefined;
}
