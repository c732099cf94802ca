import { combatFor } from "./combats";
import type { Order } from "./commands";
import type { Services } from "./context";
import type { CardOrder, OpeningOrder } from "./exchange/handle";
import type { Address } from "./ports";
import { hasSeen } from "./seen";
import type { EncounterOrder } from "./staredown/encounter";

export type Route = { readonly address: Address } & (
  | { readonly to: "newCard"; readonly order: OpeningOrder }
  | { readonly to: "card"; readonly order: CardOrder }
  | { readonly to: "encounter"; readonly order: EncounterOrder }
);

/** Finds the one record that an order changes. A new document takes the order's id, so a retry finds it again. */
export function route({ world, records }: Services, sender: string, id: string, order: Order): Route {
  if ("card" in order) return { to: "card", address: { kind: "card", id: order.card }, order };
  if ("staredown" in order) return { to: "encounter", address: { kind: "encounter", id: order.combat }, order };
  if (order.kind !== "start" && order.kind !== "evade") return { to: "newCard", address: { kind: "card", id }, order };

  const figures = order.kind === "start" ? order.entrants.map(({ uuid }) => uuid) : [order.who];
  const earlier = records.encounters().find(({ seen }) => hasSeen(seen, sender, id));
  const combat = (earlier ?? combatFor(world, figures, order.combat))?.id ?? id;
  return { to: "encounter", address: { kind: "encounter", id: combat }, order };
}
