import { changed } from "../base/changes";
import { outsideUndo } from "../base/people";
import { bareName, KEPT_NUMBER, keptOn, namesakesOf, numberOf } from "./names";

/** These decide who a token's namesakes are. A host that hides names goes by the last two. */
const TELLING = ["hidden", "name", "actorLink", "actorId", "displayName", "disposition"];

/** The numbers that tokens had just before this user changed a namesake of theirs. */
const before = new Map<TokenDocument, { name: string; number: number; last: number }>();

/** Those whose numbers are on their way to the server. Until they are back, these tokens read as renumbered. */
const unsaved = new Set<TokenDocument>();

/**
 * Deleting, hiding, showing or renaming one guard would renumber the others, and old cards would name the wrong one.
 * So the GM who does it writes their numbers down. Until then, nothing is written on any token.
 */
export function keepNamesakesNumbered(): void {
  Hooks.on("preDeleteToken", (token) => noteNumbers(namesakesOf(token)));
  Hooks.on("preUpdateToken", (token, changes) => {
    if (!TELLING.some((field) => field in changes)) return;
    const joined = token.parent?.tokens.find(({ name }) => name === changes.name);
    for (const one of joined ? [token, joined] : [token]) noteNumbers(namesakesOf(one));
  });
  // Tokens that are changed together get their hooks in turn, and the last of them must have had its own.
  for (const hook of ["deleteToken", "updateToken"] as const) {
    Hooks.on(hook, () => void (before.size > 0 && setTimeout(keepNumbers)));
  }
  Hooks.on("updateToken", (_token, changes) => {
    if (foundry.utils.hasProperty(changes, KEPT_NUMBER)) changed({ kind: "world" });
  });
}

function noteNumbers(namesakes: readonly TokenDocument[]): void {
  if (!game.user.isGM) return;
  const known = namesakes.filter((token) => !token.hidden || keptOn(token).length > 0);
  const numbers = known.map((token) => ({ token, number: numberOf(token) ?? 0 })).filter(({ number }) => number > 0);
  const last = Math.max(0, ...numbers.map(({ number }) => number), ...known.flatMap(keptOn).map((kept) => kept.last));
  for (const { token, number } of numbers) {
    const isKept = keptOn(token)[0]?.last === last;
    if (!isKept && !before.has(token) && !unsaved.has(token))
      before.set(token, { name: bareName(token), number, last });
  }
}

function keepNumbers(): void {
  const left = [...before].filter(
    ([token, { name }]) => bareName(token) === name && token.parent?.tokens.has(token.id ?? ""),
  );
  before.clear();
  for (const scene of new Set(left.map(([token]) => token.parent))) {
    const here = left.filter(([token]) => token.parent === scene);
    const updates = here.map(([{ id }, kept]) => ({ _id: id, [KEPT_NUMBER]: { token: id, ...kept } }));
    for (const [token] of here) unsaved.add(token);
    void scene
      ?.updateEmbeddedDocuments("Token", updates, outsideUndo())
      .finally(() => here.forEach(([token]) => unsaved.delete(token)));
  }
}
