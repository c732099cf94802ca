import assert from "node:assert/strict";
import { join } from "node:path";
import type { CDPSession, Page } from "playwright-core";
import { type DrivenTable, driveTable, type OpenOptions } from "../driver/table";
import { packagePath, ROOT } from "../paths";
import { against, type Figure, figure } from "./figure";
import { historyOf, HUNDREDTH_NIGHT } from "./history";
import { untilStill } from "./moves";
import { startProfile, threadTime } from "./profiler";
import { joined, PATIENCE_MS, type World, world } from "./room";

export const HOST = { id: "foreign", folder: join(ROOT, "test/fixtures/foreign-system") };
const LOADS = 5;

/** A GM loads one large world of another system, with the module and without it, by turns. */
export async function loadShare(): Promise<Figure[]> {
  const { users = [] } = world();
  const history = inModule(await historyOf(HUNDREDTH_NIGHT, { type: "hero" }));
  const options: OpenOptions = { host: HOST, world: joined({ users }, history), unsaved: true };
  const on = await driveTable({ ...options, package: "module" });
  const off = await driveTable({ ...options, package: "none" });
  const times = { on: Infinity, off: Infinity };
  let profiled: LoadTime;
  try {
    // Whatever else the machine does can only add time, so the least of each is the truest.
    for (let load = 0; load < LOADS; load++) {
      times.on = Math.min(times.on, (await loadTime(on)).all);
      times.off = Math.min(times.off, (await loadTime(off)).all);
    }
    profiled = await loadTime(on, { isProfiled: true });
  } finally {
    await Promise.all([on.close(), off.close()]);
  }
  const share = Math.max(0, times.on / times.off - 1) * 100;
  const name = "Our share of loading a world of 20,000 cards, against the module switched off (%)";
  const scripts = (100 * profiled.ours) / (profiled.all - profiled.ours);
  return [
    figure(name, share, 5, `${against(times.on, times.off)}; in a profile, our scripts add ${scripts.toFixed(1)}%`),
  ];
}

/** Documents that were made in our system, with the module's paths to their pictures. */
export function inModule(documents: World): World {
  return JSON.parse(JSON.stringify(documents).replaceAll(packagePath("system"), packagePath("module")));
}

interface LoadTime {
  readonly all: number;
  /** Our scripts' part of it, if the load was profiled. */
  readonly ours: number;
}

/** The CPU time of the page's main thread, until the game is ready and nothing more is being drawn. */
async function loadTime(table: DrivenTable, { isProfiled = false } = {}): Promise<LoadTime> {
  let stopProfile: (() => Promise<number>) | undefined;
  let session: CDPSession | undefined;
  const beforeLoad = async (fresh: Page): Promise<void> => {
    fresh.setDefaultTimeout(PATIENCE_MS);
    session = await fresh.context().newCDPSession(fresh);
    await threadTime(session);
    if (isProfiled) stopProfile = await startProfile("load", [fresh]);
  };
  const page = await table.join("GM", { beforeLoad });
  await untilStill([page]);
  const all = await threadTime(session ?? assert.fail("The page was not watched."));
  const ours = (await stopProfile?.()) ?? NaN;
  await page.close();
  return { all, ours };
}
