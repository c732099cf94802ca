import type { Page } from "playwright-core";

/**
 * Runs in the page. It keeps back the timers of the staged reveal, which are the pauses that our scripts
 * await while the stage is up, and the long one that would give up on a reveal that never ends.
 */
const HOLD = `{
  const { setTimeout, clearTimeout } = globalThis;
  const held = new Map();
  let count = 0;
  globalThis.setTimeout = (run, ms, ...rest) => {
    if (ms === 8000) return 0;
    const [, , caller, outer = ""] = new Error().stack.split("\\n");
    const isPause = outer.includes("new Promise") && caller.includes("/staredown/");
    if (!isPause || !document.querySelector(".sd-film")) return setTimeout(run, ms, ...rest);
    held.set(--count, run);
    return count;
  };
  globalThis.clearTimeout = (timer) => held.delete(timer) || clearTimeout(timer);
  globalThis.nextCut = () => {
    const due = [...held.values()];
    held.clear();
    for (const run of due) run();
  };
}`;

/** From here on, each picture of a staged reveal stays on this page until `nextCut`, or until it is skipped. */
export async function holdCuts(page: Page): Promise<void> {
  await page.evaluate(HOLD);
}

export async function nextCut(page: Page): Promise<void> {
  await page.evaluate("nextCut()");
}

/** Waits for a reveal, and steps through it. `look` is called while each picture is up, with the picture's kind. */
export async function eachCut(page: Page, look: (kind: string, index: number) => Promise<unknown>): Promise<void> {
  const cut = page.locator(".sd-cut:not([hidden])");
  await cut.waitFor();
  for (let index = 0; await cut.count(); index++) {
    await look((await cut.getAttribute("data-cut")) ?? "", index);
    await nextCut(page);
  }
}
