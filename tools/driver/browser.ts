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

let browser: Promise<Browser> | undefined;

/** One headless Chromium serves every table of this process. It starts when it is first needed. */
export function sharedBrowser(): Promise<Browser> {
  return (browser ??= chromium.launch({ executablePath: findBrowser(), args: FLAGS }));
}

export async function closeBrowser(): Promise<void> {
  await (await browser)?.close();
  browser = undefined;
}
