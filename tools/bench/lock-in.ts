import { setTimeout as pause } from "node:timers/promises";
import { against, type Figure, figure, median } from "./figure";
import { awaitNewText, click, say } from "./in-page";
import { choice, declare, type Phase, startStaredown, untilStill } from "./moves";
import { inRoom, PATIENCE_MS, PLAYER_KEYS, type Room, uuidOf } from "./room";

const [WARM_UP_TURNS, TURNS_TIMED] = [1, 4];
/** Lets the browsers finish setting a sample up before it begins. */
const REST_MS = 50;
/** The panel is patched in one go, so when its list of who is awaited changes, all of it has been drawn. */
const AWAITED = ".sd-awaited";
const LAST_MESSAGE = "#chat .chat-message:last-child .message-content";

const ROBBER: Record<Phase, object> = { threats: { threaten: uuidOf("fencer") }, actions: { action: "defensive" } };

export function lockInTime(): Promise<Figure[]> {
  return inRoom(PLAYER_KEYS, {}, async (room) => [await compare(room)]);
}

/** Four players lock in and speak, timed, and then the GM's robber ends the phase. */
async function compare(room: Room): Promise<Figure> {
  const { pages } = room;
  await startStaredown(pages.gm, [...PLAYER_KEYS, "robber"]);
  const lockIns: number[] = [];
  const messages: number[] = [];
  for (let turn = 1; turn <= WARM_UP_TURNS + TURNS_TIMED; turn++) {
    for (const phase of ["threats", "actions"] as const) {
      for (const key of PLAYER_KEYS) await choice(pages[key], phase).waitFor();
      for (const key of PLAYER_KEYS) {
        const button = await choice(pages[key], phase).elementHandle();
        const lockIn = await timed(room, AWAITED, async () => button?.evaluate(click));
        const message = await timed(room, LAST_MESSAGE, () => pages[key].evaluate(say, `${key} in turn ${turn}`));
        if (turn <= WARM_UP_TURNS) continue;
        lockIns.push(lockIn);
        messages.push(message);
      }
      await declare(pages.gm, "robber", ROBBER[phase]);
    }
  }
  const [time, base] = [median(lockIns), median(messages)];
  const name = "From a lock-in to the whole panel drawn in 5 browsers, median (× a plain chat message)";
  return figure(name, time / base, 5, `${against(time, base)}, ${lockIns.length} of each`);
}

/** From when `begin` says that it began, until the last browser has new words in that place. */
async function timed({ pages }: Room, place: string, begin: () => Promise<number | undefined>): Promise<number> {
  await untilStill(Object.values(pages));
  const arrivals = await Promise.all(Object.values(pages).map((page) => page.evaluateHandle(awaitNewText, place)));
  const times = Promise.all(arrivals.map((arrival) => arrival.evaluate(({ time }) => time)));
  await pause(REST_MS);
  const began = (await begin()) ?? NaN;
  const ended = await Promise.race([times, pause(PATIENCE_MS, null, { ref: false })]);
  if (!ended) throw new Error(`A browser never showed a change in ${place}.`);
  if (Math.min(...ended) < began)
    throw new Error("A browser was still drawing the sample before. Is the machine busy?");
  return Math.max(...ended) - began;
}
