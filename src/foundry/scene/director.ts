import type { Staredown } from "../../referee/model/staredown";
import { guard } from "../base/guard";
import { PACKAGE_ID } from "../base/package";
import { changed } from "../base/changes";
import type { Beat } from "./beats/beats";
import { liftCurtain, lowerCurtain } from "./beats/curtain";
import { playSound, soundOfBeat } from "./beats/sound";

export interface News {
  readonly combat: string;
  readonly staredown: Staredown;
  readonly beat: Beat;
  /** Called once this user has seen it, skipped it, or missed it. */
  readonly seen: () => void;
}

/** Longer than any reveal. A stage that never loads must not keep the chat face down. */
const PATIENCE_MS = 8000;

/** At most one for each staredown, by its id: a table that has moved on does not want to watch old turns. */
const queue = new Map<string, News>();
let playing: { readonly staredown: string; readonly stop: AbortController } | null = null;

/** Shows a beat as this user likes it. Nothing waits for this but the things that would give the beat away. */
export function direct(news: News): void {
  const { id } = news.staredown;
  if (game.settings.get(PACKAGE_ID, "stage") === "off" || document.hidden) {
    playSound(soundOfBeat(news.beat, news.staredown));
    news.seen();
    return;
  }
  lowerCurtain(id);
  queue.set(id, news);
  if (playing?.staredown === id) playing.stop.abort();
  if (!playing) void playQueue();
}

/** Ends what is playing and what is waiting to, for one staredown or for all. */
export function stopStage(staredown?: string): void {
  for (const [id, news] of queue) {
    if (staredown !== undefined && staredown !== id) continue;
    queue.delete(id);
    finish(news);
  }
  if (staredown === undefined || playing?.staredown === staredown) playing?.stop.abort();
}

async function playQueue(): Promise<void> {
  for (const [id, news] of queue) {
    queue.delete(id);
    const stop = new AbortController();
    playing = { staredown: id, stop };
    await playOne(news, stop);
    if (!queue.has(id)) finish(news);
  }
  playing = null;
}

async function playOne({ beat, staredown }: News, stop: AbortController): Promise<void> {
  const { signal } = stop;
  const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  // The click goes on to whatever it was aimed at. Escape does not, or Foundry would close every window.
  addEventListener("pointerdown", () => stopStage(), { capture: true, signal });
  addEventListener("keydown", skipOnEscape, { capture: true, signal });
  const played = guard("stage", async () => (await import("./stage/play")).play(beat, staredown, signal));
  await Promise.race([played, stopped]);
  clearTimeout(timer);
  stop.abort();
}

function skipOnEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape") return;
  event.stopImmediatePropagation();
  stopStage();
}

function finish({ combat, staredown, seen }: News): void {
  liftCurtain(staredown.id);
  seen();
  changed({ kind: "encounter", id: combat });
}
