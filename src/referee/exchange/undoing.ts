import { hasConsequences } from "../../rules/exchange/outcome";
import { canBeUndone, isRolled, type Part, type RolledPart } from "../model/card";
import { ensure } from "../model/refusal";
import { isVictimGone, reverseOutcome, voidPart } from "./consequences";
import type { CardDraft } from "./draft";
import { settle, weigh } from "./spending";
import { voidHostHit } from "./host-hits";

export function undo(draft: CardDraft, part: Part): void {
  ensure(isRolled(part) && canBeUndone(part), "nothingToUndo");
  reverseOutcome(draft, part);
  part.status = "undone";
  draft.renew(part);
}

/** Closes the window, or applies again what was undone. A result corrected since is offered to spenders first. */
export async function close(draft: CardDraft, part: RolledPart): Promise<void> {
  ensure(part.status === "waiting" || part.status === "undone", "closed");
  ensure(part.status === "waiting" || !isVictimGone(draft, part), "unknownFigure");
  const isNew = part.status === "undone" && (Boolean(part.reopenedFor?.length) || !hasConsequences(part));
  if (isNew) draft.renew(part);
  await (isNew ? weigh(draft, part) : settle(draft, part));
}

/** Works without the key, so a card can always be got rid of. */
export function voidCard(draft: CardDraft): void {
  ensure(voidWhatStands(draft) > 0, "nothingToUndo");
}

/** The card says so itself, so that it still does when its encounter is gone. */
export function takeBack(draft: CardDraft): void {
  draft.card.takenBack = true;
  voidWhatStands(draft);
}

/** Gives how many parts and hits that was. */
function voidWhatStands(draft: CardDraft): number {
  const parts = draft.card.parts.filter(({ status }) => status !== "void");
  const hits = draft.card.hostHits?.filter(({ state }) => state.kind !== "void") ?? [];
  for (const hit of hits) voidHostHit(draft, hit);
  for (const part of parts) voidPart(draft, part);
  return parts.length + hits.length;
}
