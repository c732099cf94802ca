import { type Card, isRolled } from "../model/card";
import { CARD_SEAL_SIZE, cardSealSpec, noSecrets, ROOMY_CARD_SEAL_SIZE } from "../model/card-secrets";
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
  const { seal, parts } = draft.card;
  const [part] = parts;
  if (!part || isRolled(part) || draft.card.call) return CARD_SEAL_SIZE;
  const wasRoomy = seal !== null && seal.box.length > ROOMY_CARD_SEAL_SIZE;
  return wasRoomy || hasItemsToName(draft, part) ? ROOMY_CARD_SEAL_SIZE : CARD_SEAL_SIZE;
}
