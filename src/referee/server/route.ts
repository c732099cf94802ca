import { asAnswer, cardsToAnswer } from "../exchange/answering";
import { type CardOrder, decideCard, openCard, type OpeningOrder } from "../exchange/handle";
import { decideRound, keepCards } from "../exchange/round";
import type { Audience, Card } from "../model/card";
import { combatFor, isOnSceneOf } from "../model/combats";
import type { Order, OrderOf } from "../model/commands";
import { isPointsOrder, type PointsOrder } from "../model/points";
import { ensure } from "../model/refusal";
import { isRoundOrder, type RoundOrder } from "../model/round-facts";
import type { Encounter } from "../model/staredown";
import { decideEncounter, type EncounterOrder } from "../staredown/handle";
import { concernsPlayers, decidePoints, lineIdOf } from "../story-points/handle";
import type { Context, Services } from "../handling/context";
import type { Address, World } from "../model/world";

interface Route {
  readonly address: Address;
  /** Who may read a new card, where the order does not say. */
  readonly audience?: Audience | null;
  /** Gives the record's new body, or throws a refusal. */
  readonly decide: (context: Context) => Promise<Encounter | Card>;
}

/** Finds the one record that an order changes. A retry finds the record that the first try changed. */
export function route({ world, records }: Services, sender: string, id: string, order: Order, newId: string): Route {
  if (isPointsOrder(order)) return toPointsLine(world, sender, records.madeFor("card", id) ?? newId, order);
  if ("card" in order) return toCard(order.card, order);
  const answer = asAnswer({ world, records }, sender, id, order);
  if (answer) return toCard(answer.card, answer);
  if ("staredown" in order || order.kind === "keepCards") return toEncounter(order.combat, order);
  if (order.kind !== "start" && !isRoundOrder(order)) return toNewCard(records.madeFor("card", id) ?? newId, order);

  const earlier = records.encounterThatObeyed(sender, id);
  return toEncounter((earlier ?? combatFor(world, uuidsIn(order), order.combat))?.id ?? newId, order);
}

/**
 * The documents that an order which does not name its record could be sent to. Which of them it is depends on the
 * tracker and the chat at that moment, so two referees may choose differently.
 */
export function candidatesFor({ world, records }: Services, order: Order): Address[] {
  if (order.kind === "engage" || order.kind === "propose") {
    return cardsToAnswer({ world, records }, order).map((id) => ({ kind: "card", id }));
  }
  if (order.kind !== "start" && !isRoundOrder(order)) return [];
  const ids = records.store.ids("encounter").filter((id) => isOnSceneOf(world, uuidsIn(order), world.combat(id)));
  return ids.map((id) => ({ kind: "encounter", id }));
}

function uuidsIn(order: OrderOf<"start"> | RoundOrder): string[] {
  return order.kind === "start" ? order.entrants.map(({ uuid }) => uuid) : [order.who];
}

function toNewCard(id: string, order: OpeningOrder): Route {
  return {
    address: { kind: "card", id },
    async decide(context) {
      ensure(!context.records.store.has({ kind: "card", id }), "late");
      return openCard(context, id, order);
    },
  };
}

function toPointsLine(world: World, sender: string, id: string, order: PointsOrder): Route {
  return {
    address: { kind: "card", id: lineIdOf(id, order) },
    decide: async (context) => decidePoints(context, id, order),
    audience: concernsPlayers(world, order) ? null : { user: sender, visibility: "gm" },
  };
}

function toCard(id: string, order: CardOrder): Route {
  return {
    address: { kind: "card", id },
    async decide(context) {
      const card = structuredClone(context.records.cardOrNull(id));
      ensure(card, "gone");
      await decideCard(context, card, order);
      return card;
    },
  };
}

function toEncounter(id: string, order: EncounterOrder | RoundOrder | OrderOf<"keepCards">): Route {
  return {
    address: { kind: "encounter", id },
    async decide(context) {
      const encounter = structuredClone(context.records.encounterOrEmpty(id));
      if (isRoundOrder(order)) decideRound(context, id, encounter, order);
      else if (order.kind === "keepCards") keepCards(context, encounter, order);
      else decideEncounter(context, id, encounter, order);
      return encounter;
    },
  };
}
