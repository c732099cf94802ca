import type { OrderOf } from "../model/commands";
import type { HostHit } from "../model/host-hits";
import { ensure } from "../model/refusal";
import type { CardDraft } from "./draft";
import { applyHostHit, conclude, noteOutcome, setTotal, undoHostHit, victimOf, voidHostHit } from "./host-hits";
import { addOwnHit } from "./volley";

export type HostHitOrder = OrderOf<"totalHit" | "applyHit" | "undoHit" | "answerHit" | "hitOutcome">;

export async function decideHostHit(draft: CardDraft, order: HostHitOrder): Promise<void> {
  const hit = draft.card.hostHits?.[order.hit];
  ensure(hit, "gone");
  ensure(hit.phase === order.phase, "late");
  switch (order.kind) {
    case "totalHit":
      return takeTotal(draft, hit, order.total);
    case "applyHit":
      return applyHostHit(draft, hit, order.armour);
    case "undoHit":
      return undoHostHit(draft, hit);
    case "hitOutcome":
      return noteOutcome(draft, hit, order.pools);
    case "answerHit":
      ensure("unknown" in hit.state && hit.state.unknown, "closed");
      return conclude(draft, hit, order.landed);
  }
}

/** A GM may change any total. A shooter's owner may give or mend one that is rolled by hand. */
async function takeTotal(draft: CardDraft, hit: HostHit, total: number): Promise<void> {
  const { context } = draft;
  ensure(hit.state.kind === "asked" || hit.state.kind === "ready", "closed");
  ensure(context.owns(hit.shooter.uuid), "notYours");
  if (!hit.byHand) context.ensureGm();
  const victim = victimOf(draft, hit);
  if (!victim?.stats) return setTotal(draft, hit, total);

  // One of our own actors can still spend Story Points against it, so it becomes a hit like any other.
  const shooter = context.figure(hit.shooter.uuid);
  ensure(shooter, "unknownFigure");
  voidHostHit(draft, hit);
  await addOwnHit(draft, { ...shooter, weapon: { ...shooter.weapon, damage: String(total) } }, victim);
}
