import { type Card, isRolled } from "../model/card";
import { cardSealSize, cardSealSpec, noSecrets } from "../model/card-secrets";
import type { Context } from "../handling/context";
import { CardDraft } from "./draft";
import { hasItemsToName } from "./plans";

export function unseal(context: Context, card: Card, id: string): CardDraft {
  return new CardDraft(context, card, card.seal ? context.vault.open(card.seal, cardSealSpec(id)) : noSecrets());
}

/** Whether a card has a seal follows from public facts: an unrevealed lock, a nerve roll or a hidden Difficulty. */
export function reseal(draft: CardDraft, id: string): void {
  const { context, card, secrets } = draft;
  if (!secrets) return;
  const holdsAny = secrets.some(({ plan, nerve }) => plan ?? nerve) || card.call?.hidden;
  card.seal = holdsAny ? context.vault.seal(secrets, cardSealSpec(id), sealSizeOf(draft), card.seal) : null;
}

/** A seal does not shrink before the reveal, since an item that a locked plan names may have been deleted. */
function sealSizeOf(draft: CardDraft): number {
  const { seal, parts, call } = draft.card;
  const [part] = parts;
  const sizeWith = (items: boolean): number => cardSealSize({ items, nerve: part?.kind === "start", call: !!call });
  if (!part || isRolled(part) || call) return sizeWith(false);
  const wasRoomy = seal !== null && seal.box.length > sizeWith(true);
  return sizeWith(wasRoomy || hasItemsToName(draft, part));
}
