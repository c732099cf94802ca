import { type Exchange, membersOf } from "../../rules/exchange/exchange";
import { sufferer, upshotOf } from "../../rules/exchange/outcome";
import { type Card, isRolled, type Part } from "./card";
import type { Visibility } from "./visibility";

// A private card is whispered to everyone in it, since they have to answer it. This says how much of it they are shown.

/** How much of a part a player is shown: all of it, its result without the dice, or only that it was rolled. */
export type Shown = "all" | "result" | "nothing";

/** `owns` says whether the player owns a member. A GM who may read the card is shown all of it. */
export function shownTo(card: Card, part: Part, owns: (id: string) => boolean): Shown {
  const visibility = visibilityOf(card, part);
  if (visibility === "public") return "all";
  const own = membersOf(part).filter(({ id }) => owns(id));
  if (visibility !== "blind") return own.length > 0 ? "all" : "nothing";
  return own.some(({ id }) => isFeltBy(part, id)) ? "result" : "nothing";
}

/** Whether a member's players are not told this result, so that waiting for their Story Points would give it away. */
export function isKeptFrom(card: Card, part: Part, id: string): boolean {
  return shownTo(card, part, (other) => other === id) === "nothing";
}

/** Whether a part is kept from some who can read its message. The message then holds neither its dice nor its result. */
export function isVeiled(card: Card, part: Part): boolean {
  if (isRolled(part) && part.visibility) return true;
  // Foundry itself hides a lone test, which is whispered to nobody who may not see it.
  if (card.parts.every(({ kind }) => kind === "test")) return false;
  return card.visibility === "blind" || (card.visibility !== undefined && card.parts.length > 1);
}

/** The stricter of the card's roll mode and its roller's. */
function visibilityOf(card: Card, part: Part): Visibility {
  const own = isRolled(part) ? part.visibility : undefined;
  return card.visibility === "blind" ? "blind" : (own ?? card.visibility ?? "public");
}

/** Even a blind roll cannot hide what it does to someone, and harm can always be escaped. */
function isFeltBy(exchange: Exchange, id: string): boolean {
  if (exchange.spends.some(({ by }) => by === id)) return true;
  return exchange.kind === "healing" || upshotOf(exchange) !== null || sufferer(exchange)?.id === id;
}
