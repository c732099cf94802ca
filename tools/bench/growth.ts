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
import { startProfile } from "./profiler";
import { inRoom, type Room, uuidOf } from "./room";

type Table = Room<"fencer">;

const TONIGHT = idOf("tonight");
const [WARM_UP, BATCHES, IN_A_BATCH] = [8, 9, 4];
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

const WORLDS = {
  base: FIRST_NIGHTS,
  cards: { ...FIRST_NIGHTS, cards: HUNDREDTH_NIGHT.cards },
  actors: { ...HUNDREDTH_NIGHT, cards: FIRST_NIGHTS.cards },
};
type Tables = Record<keyof typeof WORLDS, Table>;

/** The worlds are open together and take turns, so that whatever slows the machine slows them all. */
export function growthFigures(): Promise<Figure[]> {
  return inWorld(WORLDS.base, (base) =>
    inWorld(WORLDS.cards, (cards) => inWorld(WORLDS.actors, (actors) => compare({ base, cards, actors }))),
  );
}

async function inWorld<Value>(size: Size, measure: (table: Table) => Promise<Value>): Promise<Value> {
  return inRoom(["fencer"], { history: await historyOf(size) }, async (room) => {
    const { gm } = room.pages;
    const pages = Object.values(room.pages);
    for (const page of pages) await page.evaluate("ui.combat.activate()");
    await gm.evaluate(beginEncounter, { id: TONIGHT, shooter: uuidOf("robber") });
    await untilStill(pages);
    for (const page of pages) await page.evaluate(countOldCardsRead);
    const value = await measure(room);
    const before = await readsIn(pages);
    await gm.evaluate("game.messages.contents[0].renderHTML().then(() => {})");
    assert((await readsIn(pages)) > before, "Drawing an old card went uncounted.");
    return value;
  });
}

async function compare(tables: Tables): Promise<Figure[]> {
  const attack = await figuresFor("an attack", tables);
  for (const { pages } of Object.values(tables)) await startStaredown(pages.gm, ["fencer", "guard"], TONIGHT);
  return [...(await figuresFor("a lock-in", tables)), ...attack, ...(await figuresFor("a tracker redraw", tables))];
}

async function figuresFor(act: Act, tables: Tables): Promise<Figure[]> {
  const [base, cards, actors] = [
    await warmUp(act, "base", tables.base),
    await warmUp(act, "cards", tables.cards),
    await warmUp(act, "actors", tables.actors),
  ];
  for (let batch = 0; batch < BATCHES; batch++) for (const world of [base, cards, actors]) await world.timeBatch();
  const slower = (what: string, { times }: Trial): Figure => {
    const [time, before] = [median(times), median(base.times)];
    return figure(`Our CPU time for ${act}, at 10 × the ${what} (×)`, time / before, 1.3, against(time, before));
  };
  return [
    figure(`Old cards read by ${act}, at 20,000 cards`, cards.reads, base.reads, "the target is at 2,000"),
    slower("cards", cards),
    slower("actors, tokens and encounters", actors),
  ];
}

/** One act in one world. */
interface Trial {
  /** Of old cards, the first time that it was done. */
  readonly reads: number;
  /** For one act, in each batch. */
  readonly times: number[];
  timeBatch(): Promise<void>;
}

async function warmUp(act: Act, world: string, room: Table): Promise<Trial> {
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
  await repeat(WARM_UP);
  const times: number[] = [];
  const timeBatch = async (): Promise<void> => {
    const stopProfile = await startProfile(`${act}, ${world}`, pages);
    await repeat(IN_A_BATCH);
    times.push((await stopProfile()) / IN_A_BATCH);
  };
  return { reads, times, timeBatch };
}

async function readsIn(pages: readonly Page[]): Promise<number> {
  return sum(await Promise.all(pages.map((page) => page.evaluate(() => oldCardsRead))));
}
