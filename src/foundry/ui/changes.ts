import type { Address } from "../../referee/ports";

/**
 * What changed: a record or its private view, what figures and settings are read from, this tab's unanswered commands,
 * or its selected and targeted tokens.
 */
export type Change = Address | { readonly kind: "world" } | { readonly kind: "outbox" } | { readonly kind: "aim" };

const listeners = new Set<(change: Change) => void>();

/** Returns a function that stops listening. */
export function onChange(listener: (change: Change) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function changed(change: Change): void {
  for (const listener of listeners) listener(change);
}
