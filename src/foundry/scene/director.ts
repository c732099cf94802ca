import type { Staredown } from "../../referee/model/staredown";
import { guard } from "../base/guard";
import { PACKAGE_ID } from "../base/package";
import { liftCurtain } from "../session/curtain";
import { closestTo } from "../ui/gestures";
import type { Beat, Gain } from "./beats/beats";
import { playSound, soundOfBeat } from "./beats/sound";
import { holdBack } from "./holding";
import { play, playGains } from "./stage/play";

export interface News {
  readonly combat: string;
  /** As it was until this beat, unless it has only just begun. */
  readonly before: Staredown | undefined;
  readonly staredown: Staredown;
  readonly beat: Beat;
  /** Called once this user has seen it, skipped it, or missed it. */
  readonly seen: () => void;
}

/** Longer than any reveal. A stage that hangs must not keep the screens waiting. */
const PATIENCE_MS = 8000;

/** At most one for each staredown, by its id: a table that has moved on does not want to watch old turns. */
const queue = new Map<string, News>();
let playing: { readonly staredown: string; readonly stop: AbortController } | null = null;

let gainShown: AbortController | undefined;

const isWatching = (): boolean => game.settings.get(PACKAGE_ID, "stage") !== "off" && !document.hidden;

/** Shows a beat as this user likes it. Nothing waits for this but the things that would give the beat away. */
export function direct(news: News): void {
  const { combat, before, staredown, beat } = news;
  const { id } = staredown;
  // A table that has moved on has no more use for the last beat's suspense.
  liftCurtain(id);
  if (!isWatching()) {
    playSound(soundOfBeat(beat, staredown));
    news.seen();
    return;
  }
  if (before && beat.kind !== "joining") holdBack(combat, before, staredown, () => stopStage(id));
  gainShown?.abort();
  queue.set(id, news);
  if (playing?.staredown === id) playing.stop.abort();
  if (!playing) void playQueue();
}

/** It comes while people are choosing and typing, so it holds nothing back, and takes no click and no key. */
export async function directGains(gains: readonly Gain[], staredown: Staredown): Promise<void> {
  if (!isWatching()) return playSound("leverage");
  gainShown?.abort();
  const stop = (gainShown = new AbortController());
  await guard("stage", () => playGains(gains, staredown, stop.signal));
  stop.abort();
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
  addEventListener("pointerdown", (event) => isOnStage(event) || stopStage(), { capture: true, signal });
  // A frame that hides controls stays until the click is whole, or a finger's tap would land on one of them.
  addEventListener("click", (event) => isOnStage(event) && stopStage(), { capture: true, signal });
  addEventListener("keydown", skipOnEscape, { capture: true, signal });
  document.addEventListener("visibilitychange", () => stopStage(), { signal });
  const played = guard("stage", () => play(beat, staredown, signal));
  await Promise.race([played, stopped]);
  clearTimeout(timer);
  stop.abort();
}

function isOnStage(event: Event): boolean {
  return closestTo(event, ".sd-film") !== null;
}

function skipOnEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape" || event.isComposing) return;
  event.stopImmediatePropagation();
  stopStage();
}

function finish({ staredown, seen }: News): void {
  liftCurtain(staredown.id);
  seen();
}
