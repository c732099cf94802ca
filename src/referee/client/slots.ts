import type { BrowserSlot } from "../ports/ports";

/** A slot that keeps its text in memory when the browser's storage is full or blocked, so that play goes on. */
export function withFallback(slot: BrowserSlot, onFailure: () => void): BrowserSlot {
  let unsaved: string | null = null;
  return {
    load: () => unsaved ?? slot.load(),
    save(text) {
      try {
        slot.save(text);
        unsaved = null;
      } catch {
        if (unsaved === null) onFailure();
        unsaved = text;
      }
    },
  };
}
