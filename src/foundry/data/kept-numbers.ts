import { changed } from "../base/changes";
import { KEPT_NUMBER, numberOf } from "./names";

/** The numbers that a token's visible namesakes had just before this user changed it. */
const before = new Map<TokenDocument, { name: string; number: number }>();

/**
 * Deleting, hiding, showing or renaming one guard would renumber the others, and old cards would name the wrong one.
 * So the GM who does it writes their numbers down. Nothing is written while no number would change.
 */
export function keepNamesakesNumbered(): void {
  Hooks.on("preDeleteToken", noteNumbers);
  Hooks.on("preUpdateToken", (token, changes) => {
    if ("hidden" in changes || "name" in changes) noteNumbers(token);
  });
  // Tokens that are changed together get their hooks in turn, and the last of them must have had its own.
  for (const hook of ["deleteToken", "updateToken"] as const) {
    Hooks.on(hook, () => void (before.size > 0 && setTimeout(keepNumbers)));
  }
  Hooks.on("updateToken", (_token, changes) => {
    if (foundry.utils.hasProperty(changes, KEPT_NUMBER)) changed({ kind: "world" });
  });
}

function noteNumbers(token: TokenDocument): void {
  if (!game.user.isGM) return;
  for (const other of token.parent?.tokens.filter(({ name, hidden }) => name === token.name && !hidden) ?? []) {
    const number = numberOf(other);
    if (number !== null && !before.has(other)) before.set(other, { name: other.name, number });
  }
}

function keepNumbers(): void {
  const left = [...before].filter(
    ([token, { name }]) => token.name === name && token.parent?.tokens.has(token.id ?? ""),
  );
  before.clear();
  if (left.every(([token, { number }]) => numberOf(token) === number)) return;
  for (const scene of new Set(left.map(([token]) => token.parent))) {
    const updates = left
      .filter(([token]) => token.parent === scene)
      .map(([{ id }, kept]) => ({ _id: id, [KEPT_NUMBER]: { token: id, ...kept } }));
    void scene?.updateEmbeddedDocuments("Token", updates);
  }
}
