/** Makes a table's timing repeatable, so that two runs of one story can be compared. */
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { refereeIsIdle } from "../support/staredown";
import { type TestTable } from "../support/table";

export const CHANNEL = "system.staredown";
export const MARKER = "end of step";

/**
 * Runs in the page. Retries, second thoughts and notifications run on timers of 0.5 to 5 seconds, which a slow machine
 * would fire at any point, so they wait for `passTime`. Shorter timers and fetches are counted as work in hand.
 */
export function holdTime() {
  const { setTimeout, clearTimeout, fetch } = globalThis;
  const held = new Map();
  const inHand = new Set();
  let changes = 0;
  new MutationObserver(() => changes++).observe(document, { subtree: true, childList: true, attributes: true });

  globalThis.setTimeout = (run, delay = 0) => {
    if (delay > 5000) return setTimeout(run, delay);
    const timer = setTimeout(() => inHand.delete(timer) && run(), delay);
    if (delay < 500) inHand.add(timer);
    else held.set(timer, run);
    return timer;
  };
  globalThis.clearTimeout = (timer) => {
    held.delete(timer);
    inHand.delete(timer);
    clearTimeout(timer);
  };
  globalThis.fetch = async (...request) => {
    inHand.add(request);
    try {
      const response = await fetch(...request);
      await response.clone().arrayBuffer();
      return response;
    } finally {
      inHand.delete(request);
    }
  };
  globalThis.passTime = () => {
    const due = [...held.values()];
    held.clear();
    for (const run of due) run();
    return due.length;
  };
  globalThis.drawn = async () => {
    for (let still = 0; still < 2;) {
      const before = changes;
      await new Promise(requestAnimationFrame);
      still = inHand.size === 0 && changes === before ? still + 1 : 0;
    }
  };
}

export async function joinOnHeldTime(table: TestTable, name: string) {
  const page = await table.join(name);
  // What a browser does on arriving must be over before the next one comes.
  await refereeIsIdle(page);
  await page.addInitScript(holdTime);
  await page.evaluate(holdTime);
  return page;
}

export const framesOf = (table: TestTable, page: Page) =>
  // A lone "2" is the socket's heartbeat.
  table.frames(page).filter((frame) => frame !== "2" && !frame.includes(MARKER));

let markers = 0;

/** Resolves when the listeners have received all that the speaker has sent, since a marker follows it down the line. */
async function heard(table: TestTable, speaker: Page, listeners: Page[]) {
  const marker = `${MARKER} ${++markers}.`;
  await speaker.evaluate(([channel, text]) => void game.socket.emit(channel, text), [CHANNEL, marker]);
  const arrived = (page) => table.frames(page).some((frame) => frame.includes(marker));
  await expect.poll(() => listeners.every(arrived), { interval: 5 }).toBe(true);
}

/** Resolves when the referee has answered the observers, and they have received (and on held time, drawn) all that it did. */
export async function quiet(table: TestTable, gm: Page, observers: Page[]) {
  const activity = () => observers.map((page) => framesOf(table, page).length).join() + table.server.writes.length;
  for (let before; before !== activity();) {
    before = activity();
    await Promise.all(observers.map((page) => heard(table, page, [gm])));
    await refereeIsIdle(gm);
    await heard(table, gm, observers);
    await Promise.all(observers.map((page) => page.evaluate("globalThis.drawn?.()")));
  }
}

/** Fires the timers that have been held, one browser at a time. */
export async function passTime(table: TestTable, gm: Page, observers: Page[]) {
  for (const page of observers) if (await page.evaluate("passTime()")) await quiet(table, gm, observers);
}
