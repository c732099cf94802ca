import type { GivenEntry } from "../api/entries";
import { tellAlert } from "../base/notify";

/** All of Staredown that a browser can do without until it is used. Nothing in this folder imports it any other way. */
export type Rest = typeof import("../awake");

let rest: Rest | undefined;
let isLoading = false;
const waiting: ((rest: Rest) => unknown)[] = [];

/** What other packages have registered, for the rest to begin with. */
export const entries: GivenEntry[] = [];

/** For an answer that cannot wait. Without the rest, nothing of ours is going on yet. */
export function ifAwake(): Rest | undefined {
  return rest;
}

/** Does some work now, or else wakes the rest and does it then, in the order in which it was asked for. */
export function whenAwake(work: (rest: Rest) => unknown): void {
  ifWoken(work);
  if (!rest) void load();
}

export function wake(): Promise<Rest> {
  return new Promise(whenAwake);
}

/** The same as `whenAwake`, for work that is no reason to wake. */
export function ifWoken(work: (rest: Rest) => unknown): void {
  if (rest) work(rest);
  else waiting.push(work);
}

async function load(): Promise<void> {
  // A browser may remember for good that an import failed, so none is tried until the connection is back.
  if (isLoading || !game.socket.connected) return;
  isLoading = true;
  try {
    const loaded = await import("../awake");
    onceReady(() => begin(loaded));
  } catch (error) {
    isLoading = false;
    onceReady(() => tellAlert("stale", error));
  }
}

function begin(loaded: Rest): void {
  rest = loaded;
  loaded.begin(entries);
  for (const work of waiting.splice(0)) {
    try {
      work(loaded);
    } catch (error) {
      reportError(error);
    }
  }
}

function onceReady(work: () => void): void {
  if (game.ready) work();
  else Hooks.once("ready", work);
}
