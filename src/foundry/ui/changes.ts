import type { Address } from "../../referee/ports";

/** A record or its private view changed, or what figures and settings are read from, or this tab's unanswered commands. */
export type Change = Address | { readonly kind: "world" } | { readonly kind: "outbox" };

const listeners = new Set<(change: Change) => void>();

/** Returns a function that stops listening. */
export function onChange(listener: (change: Change) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function changed(change: Change): void {
  for (const listener of listeners) listener(change);
}
