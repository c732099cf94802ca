import type { Audience, Card, Part } from "../../referee/model/card";
import { type Shown, shownTo } from "../../referee/model/card-privacy";
import { membersOf } from "../../rules/exchange/exchange";
import { isSharedScreen } from "../base/own-screen";
import { world } from "./world";

/** Foundry's own helper would whisper to the referee, so the list is built for the user who asked for the roll. */
export function audienceData(audience: Audience | null, card: Card | null): { whisper: string[]; blind: boolean } {
  if (!audience || audience.visibility === "public") return { whisper: [], blind: false };
  const { user, visibility } = audience;
  const blind = visibility === "blind";
  const whisper = { gm: [...gms(), user], blind: gms(), self: [user] }[visibility];
  return { whisper: withThoseInvolved({ whisper }, card), blind };
}

/**
 * A private card still has to reach whoever must answer it or is hurt by it, and someone can be drawn in later.
 * `shownHere` says how much of it they see. A lone test involves nobody else, and has nothing to answer.
 */
export function withThoseInvolved({ whisper }: { whisper: readonly (string | null)[] }, card: Card | null): string[] {
  const readers = whisper.filter((user) => user !== null);
  if (!card || card.parts.every(({ kind }) => kind === "test")) return [...new Set(readers)];
  const owners = card.parts.flatMap(membersOf).flatMap(({ id }) => world.ownersOf(id));
  const others = game.users.get(card.by ?? "")?.isGM ? owners : [...owners, ...gms()];
  return [...new Set([...readers, ...others])];
}

/** How much of a part this user is shown, once the card itself has reached them. */
export function shownHere(card: Card, part: Part): Shown {
  if (isSharedScreen()) return shownTo(card, part, () => false);
  return game.user.isGM ? "all" : shownTo(card, part, (id) => world.ownersOf(id).includes(game.user.id));
}

function gms(): string[] {
  return game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
}
