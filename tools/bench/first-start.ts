import type { Page } from "playwright-core";
import { driveTable } from "../driver/table";
import { against, type Figure, figure, median } from "./figure";
import { HOST, inModule } from "./load";
import { declare, untilStill } from "./moves";
import { PATIENCE_MS, uuidOf, world } from "./room";

declare const game: { staredown: { start(cast: string[]): Promise<unknown> }; combat: { delete(): Promise<unknown> } };

const NIGHTS = 5;
const CAST = ["fencer", "robber"] as const;
const STAGE = ".sd-film";

/** In another system, where a player's browser has loaded nothing for a staredown until the first one starts. */
export async function firstStart(): Promise<Figure[]> {
  const nights: { first: number; second: number }[] = [];
  while (nights.length < NIGHTS) nights.push(await playNight());
  const [first, second] = [median(nights.map((one) => one.first)), median(nights.map((one) => one.second))];
  const name = "From the first staredown's start to its opening picture in a player's browser (× the second's)";
  return [figure(name, first / second, 1.5, against(first, second))];
}

async function playNight(): Promise<{ first: number; second: number }> {
  const { actors = [], ...rest } = inModule(world());
  const heroes = actors.map((actor) => ({ ...actor, type: "hero", system: {}, items: [] }));
  const table = await driveTable({ package: "module", host: HOST, world: { ...rest, actors: heroes }, stage: "full" });
  try {
    const beforeLoad = async (page: Page): Promise<void> => page.setDefaultTimeout(PATIENCE_MS);
    const [gm, player] = [await table.join("GM", { beforeLoad }), await table.join("Ana", { beforeLoad })];
    const first = await timeToPicture(gm, player);
    for (const key of CAST) await declare(gm, key, { action: "yield" });
    await untilStageIsDown([gm, player]);
    await gm.evaluate(async () => void (await game.combat.delete()));
    return { first, second: await timeToPicture(gm, player) };
  } finally {
    await table.close();
  }
}

async function timeToPicture(gm: Page, player: Page): Promise<number> {
  await untilStageIsDown([gm, player]);
  const arrival = await player.evaluateHandle(awaitElement, STAGE);
  const began = await gm.evaluate(async (cast) => {
    const now = performance.timeOrigin + performance.now();
    await game.staredown.start(cast);
    return now;
  }, CAST.map(uuidOf));
  return (await arrival.evaluate(({ time }) => time)) - began;
}

async function untilStageIsDown(pages: readonly Page[]): Promise<void> {
  await untilStill(pages);
  for (const page of pages) await page.locator(STAGE).waitFor({ state: "detached" });
  await untilStill(pages);
}

/** Runs in the page. */
function awaitElement(selector: string): { time: Promise<number> } {
  const time = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      resolve(performance.timeOrigin + performance.now());
    });
    observer.observe(document.body, { childList: true });
  });
  return { time };
}
