import { rulesOf } from "../../rules/exchange/kinds";
import type { Card, Member, Part } from "../model/card";
import { combatById, roundOf } from "../model/combats";
import { hasSeen } from "../model/command-ids";
import type { Order, OrderOf } from "../model/commands";
import type { Services } from "../handling/context";

type Answer = Pick<OrderOf<"lock">, "side" | "plan" | "allies">;

/**
 * The lock that an order comes to when a card for the same thing is already open: an attack on someone who is
 * attacking the sender, or a start after the GM was asked whether one is possible.
 */
export function asAnswer(
  { world, records }: Pick<Services, "world" | "records">,
  sender: string,
  id: string,
  order: Order,
): OrderOf<"lock"> | null {
  if (order.kind !== "engage" && order.kind !== "propose") return null;
  const { plan, waive } = order;
  const leader = world.figure([order.who].flat()[0] ?? "");
  if (!plan || !leader) return null;
  const isCurrent = (card: Card, part: Part): boolean => part.round === roundOf(combatById(world, card.combat));
  for (const { id: card, body, seen } of records.cardsWith(leader.actor).toReversed()) {
    const [part] = body.parts;
    if (!part) continue;
    const on = { kind: "lock", card, part: 0, phase: part.phase, waive } as const;
    // A repeat has to reach the card that it has already changed, where it is acknowledged and ignored.
    if (hasSeen(seen, sender, id)) return { ...on, side: 0, plan };
    if (body.combat && !combatById(world, body.combat)) continue;
    if (order.kind === "propose" && isCurrent(body, part) && isAskedAbout(part, order)) return { ...on, side: 0, plan };
    const answer = order.kind === "engage" ? counterattack(part, order) : null;
    if (answer) return { ...on, ...answer };
  }
  return null;
}

/** The ids of the cards that `asAnswer` could choose for an order, now or a moment ago. */
export function cardsToAnswer(
  { world, records }: Pick<Services, "world" | "records">,
  { who }: OrderOf<"engage" | "propose">,
): string[] {
  const leader = world.figure([who].flat()[0] ?? "");
  const cards = leader ? records.cardsWith(leader.actor) : [];
  return cards
    .filter(({ body }) => body.parts[0]?.status === "open" || body.parts[0]?.status === "checks")
    .map(({ id }) => id);
}

function counterattack(part: Part, { how, who, targets, plan }: OrderOf<"engage">): Answer | null {
  const [openers, attacked] = part.sides;
  if (part.kind !== how || part.status !== "open" || attacked.locked || rulesOf(part).asks !== "stance") return null;
  const allies = who.filter((uuid) => !includes(attacked.members, uuid));
  const isTarget = attacked.members.some(({ id, ally }) => id === who[0] && !ally);
  const isSameFight = isTarget && targets.every((uuid) => includes(openers.members, uuid));
  return isSameFight && !allies.some((uuid) => includes(openers.members, uuid)) ? { side: 1, plan, allies } : null;
}

function isAskedAbout(part: Part, { who, targets, hostage }: OrderOf<"propose">): boolean {
  if (part.kind !== "start" || (part.status !== "open" && part.status !== "checks")) return false;
  const [initiators, opponents] = part.sides;
  const held = part.start.hostage;
  const holdsSame = !hostage || ("uuid" in hostage ? hostage.uuid === held?.uuid : hostage.name === held?.name);
  const hasSameTargets =
    targets.length === opponents.members.length && targets.every((uuid) => includes(opponents.members, uuid));
  return !initiators.locked && includes(initiators.members, who) && hasSameTargets && holdsSame;
}

function includes(members: readonly Member[], uuid: string): boolean {
  return members.some(({ id }) => id === uuid);
}
