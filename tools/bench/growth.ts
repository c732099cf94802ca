import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { sum } from "../../src/rules/lists";
import { idOf } from "../content/documents";
import { loadDice } from "../driver/dice";
import { send } from "../driver/referee";
import { against, type Figure, figure, median } from "./figure";
import { FIRST_NIGHTS, historyOf, HUNDREDTH_NIGHT, type Size } from "./history";
import { beginEncounter, countOldCardsRead } from "./in-page";
import { declare, startStaredown, untilStill } from "./moves";
import { ourTime } from "./profiler";
import { inRoom, type Room, uuidOf } from "./room";

type Table = Room<"fencer">;

const TONIGHT = idOf("tonight");
const [BATCHES, IN_A_BATCH] = [3, 4];
const ACTS = {
  "an attack": async ({ pages }: Table): Promise<void> => {
    // A miss leaves the table as it was, so that it can be repeated.
    await loadDice(pages.gm, [1, 1]);
    const sides = { who: [uuidOf("robber")], targets: [uuidOf("crook")] };
    await send(pages.gm, { kind: "engage", how: "shot", combat: TONIGHT, ...sides, plan: { stance: "attack" } });
  },
  "a tracker redraw": async ({ pages }: Table): Promise<void> => {
    for (const page of Object.values(pages)) await page.evaluate("ui.combat.render().then(() => {})");
  },
  // She changes her mind each time, and the phase waits for the guard.
  "a lock-in": ({ pages }: Table, count: number): Promise<void> =>
    declare(pages.fencer, "fencer", { action: count % 2 ? "defensive" : "offensive" }),
};
type Act = keyof typeof ACTS;
type Costs = Record<Act, { reads: number; time: number }>;

export async function growthFigures(): Promise<Figure[]> {
  const base = await costsIn("base", FIRST_NIGHTS);
  const cards = await costsIn("cards", { ...FIRST_NIGHTS, cards: HUNDREDTH_NIGHT.cards });
  const cast = await costsIn("actors", { ...HUNDREDTH_NIGHT, cards: FIRST_NIGHTS.cards });
  const slower = (act: Act, what: string, costs: Costs): Figure => {
    const [time, before] = [costs[act].time, base[act].time];
    return figure(`Our CPU time for ${act}, at 10 × the ${what} (×)`, time / before, 1.3, against(time, before));
  };
  return (["a lock-in", "an attack", "a tracker redraw"] as const).flatMap((act) => [
    figure(`Old cards read by ${act}, at 20,000 cards`, cards[act].reads, base[act].reads, "the target is at 2,000"),
    slower(act, "cards", cards),
    slower(act, "actors, tokens and encounters", cast),
  ]);
}

async function costsIn(world: string, size: Size): Promise<Costs> {
  return inRoom(["fencer"], { history: await historyOf(size) }, async (room) => {
    const { gm } = room.pages;
    const pages = Object.values(room.pages);
    for (const page of pages) await page.evaluate("ui.combat.activate()");
    await gm.evaluate(beginEncounter, { id: TONIGHT, shooter: uuidOf("robber") });
    await untilStill(pages);
    for (const page of pages) await page.evaluate(countOldCardsRead);
    const attack = await costOf(room, world, "an attack");
    await startStaredown(gm, ["fencer", "guard"], TONIGHT);
    const costs = {
      "an attack": attack,
      "a lock-in": await costOf(room, world, "a lock-in"),
      "a tracker redraw": await costOf(room, world, "a tracker redraw"),
    };
    const before = await readsIn(pages);
    await gm.evaluate("game.messages.contents[0].renderHTML().then(() => {})");
    assert((await readsIn(pages)) > before, "Drawing an old card went uncounted.");
    return costs;
  });
}

/** The reads are those of the first time that it is done, and the time is the median of batches after that. */
async function costOf(room: Table, world: string, act: Act): Promise<Costs[Act]> {
  const pages = Object.values(room.pages);
  let count = 0;
  const repeat = async (times: number): Promise<void> => {
    for (let left = times; left > 0; left--) await ACTS[act](room, count++);
    await untilStill(pages);
  };
  await untilStill(pages);
  const before = await readsIn(pages);
  await repeat(1);
  const reads = (await readsIn(pages)) - before;
  await repeat(IN_A_BATCH);
  const times: number[] = [];
  while (times.length < BATCHES) times.push(await ourTime(`${act}, ${world}`, pages, () => repeat(IN_A_BATCH)));
  return { reads, time: median(times) / IN_A_BATCH };
}

async function readsIn(pages: readonly Page[]): Promise<number> {
  return sum(await Promise.all(pages.map((page) => page.evaluate(() => oldCardsRead))));
}
