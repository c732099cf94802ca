import { setTimeout as pause } from "node:timers/promises";
import type { JSHandle, Locator, Page } from "playwright-core";
import { send } from "../driver/referee";
import { against, type Figure, figure, median } from "./figure";
import {
  type Arrival,
  awaitElement,
  awaitHook,
  click,
  currentRecord,
  relay,
  updateJournal,
  writeWhenRelayed,
} from "./in-page";
import { type Key, nameOf, type Room, uuidOf } from "./room";

const PLAYERS = ["fencer", "boxer", "detective", "doctor"] as const;
const [WARM_UP_TURNS, TURNS_TIMED] = [2, 5];
/** Lets the browsers finish with one sample before the next begins. */
const REST_MS = 300;
const PATIENCE_MS = 20_000;

/** Four players lock in, timed, and then the GM's robber ends the phase. It leaves the staredown running. */
export async function lockInTime(room: Room): Promise<Figure> {
  const { gm } = room.pages;
  const entrants = [...PLAYERS, "robber" as const].map((key) => ({ uuid: uuidOf(key) }));
  await send(gm, { kind: "start", combat: null, entrants, pace: "free" });
  const lockIns: number[] = [];
  const updates: number[] = [];
  const records: string[] = [];
  for (let turn = 1; turn <= WARM_UP_TURNS + TURNS_TIMED; turn++) {
    for (const phase of ["threats", "actions"] as const) {
      for (const page of Object.values(room.pages)) await page.locator(`.sd-in-${phase}:visible`).first().waitFor();
      for (const key of PLAYERS) {
        const button = await choice(room.pages[key], key, phase).elementHandle();
        const ready = `.sd-place[aria-label="${nameOf(key)}"] .fa-check`;
        const lockIn = await timed(
          room,
          (page) => page.evaluateHandle(awaitElement, ready),
          async () => button?.evaluate(click),
        );
        const update = await timed(
          room,
          (page) => page.evaluateHandle(awaitHook, "updateJournalEntry"),
          () => gm.evaluate(updateJournal),
        );
        if (turn <= WARM_UP_TURNS) continue;
        lockIns.push(lockIn);
        updates.push(update);
        records.push(await gm.evaluate(currentRecord));
      }
      await choice(gm, "robber", phase).evaluate(click);
    }
  }
  const [time, base] = [median(lockIns), median(updates)];
  const floor = await travelTime(room, records);
  const name = "From a lock-in to 5 browsers showing it, median (× a bare document update)";
  const working = `${against(time, base)}, ${lockIns.length} of each; the two hops alone take ${floor.toFixed(2)} ms`;
  return figure(name, time / base, 3, working);
}

/** A lock-in's two hops and the write of its middle record, with no referee and nothing drawn. */
async function travelTime(room: Room, records: readonly string[]): Promise<number> {
  await room.pages.gm.evaluate(writeWhenRelayed, records[Math.floor(records.length / 2)] ?? "");
  const times: number[] = [];
  while (times.length < records.length) {
    times.push(
      await timed(
        room,
        (page) => page.evaluateHandle(awaitHook, "updateCombat"),
        () => room.pages.fencer.evaluate(relay),
      ),
    );
  }
  return median(times);
}

/** The first threat on offer, or Defensive. */
export function choice(page: Page, key: Key, phase: "threats" | "actions"): Locator {
  const buttons = page.locator(`.sd-place[aria-label="${nameOf(key)}"] .sd-in-${phase} button:visible`);
  return (phase === "threats" ? buttons : buttons.filter({ hasText: /^\s*Defensive/ })).first();
}

/** From when `begin` says that it began, until the last browser has seen what it was told to wait for. */
async function timed(
  { pages }: Room,
  expect: (page: Page) => Promise<JSHandle<Arrival>>,
  begin: () => Promise<number | undefined>,
): Promise<number> {
  const arrivals = await Promise.all(Object.values(pages).map(expect));
  const times = Promise.all(arrivals.map((arrival) => arrival.evaluate(({ time }) => time)));
  await pause(REST_MS);
  const began = (await begin()) ?? NaN;
  const ended = await Promise.race([times, pause(PATIENCE_MS, null, { ref: false })]);
  if (!ended) throw new Error("A browser never showed the change.");
  return Math.max(...ended) - began;
}
