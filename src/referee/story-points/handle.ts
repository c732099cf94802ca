import { recordOf } from "../../rules/lists";
import type { Card } from "../model/card";
import { characterOf, eachActorOnce, type Figure, type Stats } from "../model/figure";
import { LIMITS } from "../model/limits";
import type { PointsChange, PointsOrder } from "../model/points";
import { isResetSince } from "../model/purse";
import { ensure } from "../model/refusal";
import type { Context } from "../handling/context";
import type { World } from "../model/world";

type Deed = Exclude<PointsOrder, { kind: "undoPoints" }>;
type Holder = Figure & { readonly stats: Stats };

/** The card on which an order's line is, or will be. */
export function lineIdOf(id: string, order: PointsOrder): string {
  return order.kind === "undoPoints" ? order.line : id;
}

/** A line about nobody but NPCs is for the GMs. */
export function concernsPlayers(world: World, order: PointsOrder): boolean {
  if (order.kind === "undoPoints") return true;
  const people = order.kind === "givePoints" ? [order.who, order.to] : [order.who].flat();
  return people.some((uuid) => world.ownersOf(uuid).length > 0 || world.figure(uuid)?.stats?.pc);
}

/** Gives the card that tells of the order, or throws a refusal. */
export function decidePoints(context: Context, id: string, order: PointsOrder): Card {
  if (order.kind === "undoPoints") return undo(context, order.line);
  ensure(!context.records.store.has({ kind: "card", id }), "late");
  const reason = order.kind === "resetPoints" ? "" : (order.reason ?? "");
  const points = { deed: order.kind, changes: changesOf(context, order), reason, undone: false };
  return { combat: null, parts: [], report: null, seal: null, points };
}

function changesOf(context: Context, order: Deed): PointsChange[] {
  switch (order.kind) {
    case "awardPoints":
      return holders(context, order.who).map((holder) => change(context, holder, order.points));
    case "chargePoints":
      return holders(context, order.who).map((holder) => change(context, holder, -order.points));
    case "resetPoints":
      return holders(context, order.who).map((holder) => {
        const { usualStoryPoints, vitals } = holder.stats;
        context.charge(holder, { resets: 1 });
        const made = change(context, holder, usualStoryPoints - vitals.storyPoints, vitals.drained);
        return { ...made, resets: (vitals.resets ?? 0) + 1 };
      });
    case "spendPoints":
      ensure(context.owns(order.who), "notYours");
      return [change(context, holderOf(context, order.who), -order.points)];
    case "givePoints": {
      ensure(context.owns(order.who), "notYours");
      const [giver, taker] = [holderOf(context, order.who), holderOf(context, order.to)];
      ensure(giver.actor !== taker.actor, "ownGift");
      return [change(context, giver, -order.points), change(context, taker, order.points)];
    }
  }
}

/** Takes back exactly what the line did, or nothing if some of it has been spent since or a reset has overtaken it. */
function undo(context: Context, id: string): Card {
  const card = structuredClone(context.records.cardOrNull(id));
  ensure(card?.points, "gone");
  ensure(!card.points.undone, "nothingToUndo");
  for (const made of card.points.changes.filter(({ id: uuid }) => context.figure(uuid))) {
    const holder = holderOf(context, made.id);
    ensure(!isResetSince(made, holder.stats.vitals), "resetSince");
    change(context, holder, -made.points, negated(made.refilled));
    if (card.points.deed === "resetPoints" && made.resets) context.charge(holder, { resets: -1 });
  }
  card.points.undone = true;
  return card;
}

function change(
  context: Context,
  holder: Holder,
  points: number,
  refilled: PointsChange["refilled"] = {},
): PointsChange {
  const left = holder.stats.vitals.storyPoints + points;
  ensure(left >= 0, "notEnoughPoints");
  ensure(left <= LIMITS.number, "tooManyPoints");
  // Undoing a reset empties gadgets again, which must still hold what it put in.
  for (const { id, storyPoints } of characterOf(holder.stats).bonuses) {
    ensure(storyPoints + (refilled[id] ?? 0) >= 0, "notEnoughPoints");
  }
  context.charge(holder, { storyPoints: points, drained: negated(refilled) });
  const name = holder.hidden ? "" : holder.name;
  return {
    id: holder.uuid,
    name,
    points,
    left: holder.stats.pc ? left : null,
    refilled,
    resets: holder.stats.vitals.resets || undefined,
  };
}

function holderOf(context: Context, uuid: string): Holder {
  const figure = context.need(uuid);
  ensure(figure.stats, "needsSheet");
  return { ...figure, stats: figure.stats };
}

function holders(context: Context, uuids: readonly string[]): Holder[] {
  return eachActorOnce(uuids.map((uuid) => holderOf(context, uuid)));
}

function negated(amounts: Readonly<Record<string, number>>): Record<string, number> {
  return recordOf(Object.keys(amounts), (id) => -(amounts[id] ?? 0));
}
