import type { Address } from "../../referee/ports";

/**
 * What changed: a record or its private view, what figures and settings are read from, this tab's unanswered commands,
 * or its selected and targeted tokens.
 */
export type Change = Address | { readonly kind: "world" } | { readonly kind: "outbox" } | { readonly kind: "aim" };

/** One command brings a burst of changes: a record, a view, a card, an injury. They are drawn together. */
const BURST_MS = 30;

const listeners = new Set<(change: Change) => void>();
const burst = new Map<string, Change>();

/** Returns a function that stops listening. */
export function onChange(listener: (change: Change) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function changed(change: Change): void {
  if (burst.size === 0) setTimeout(tellListeners, BURST_MS);
  burst.set(JSON.stringify(change), change);
}

function tellListeners(): void {
  // Each is told by itself, so that a fault in one does not leave the other screens stale.
  for (const change of burst.values()) for (const listener of listeners) queueMicrotask(() => listener(change));
  burst.clear();
}
