import assert from "node:assert/strict";
import { sum } from "../../src/rules/lists";
import type { Server } from "./server";
import type { Witness } from "./witness";

/**
 * A host is asked at most once for each Apply or Undo, and never unasked. What its actor has lost is what the cards say,
 * unless a card has told the GM that the outcome is unknown.
 */
export function auditHitPoints({ documents }: Server, { records, hostChanges, hostWrites, inDoubt }: Witness): void {
  assert(hostWrites <= hostChanges.size, "A host was asked more often than cards decided.");
  const hits = records.cards().flatMap(({ body }) => body.hostHits ?? []);
  for (const { state } of hits)
    assert(!("unknown" in state) || state.unknown, "A hit waits for a host, and asks nobody.");
  for (const [actor, { bar, journal }] of documents.actors) {
    if (!bar) continue;
    assert(!journal, "Something of ours is kept on a host's actor.");
    if (inDoubt.has(actor)) continue;
    const lost = hits.flatMap(({ victim, state }) => (victim.actor === actor && "lost" in state ? state.lost : []));
    assert.equal(bar.max - bar.value, sum(lost), `The hit points of ${actor} do not add up.`);
  }
}
