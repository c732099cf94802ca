import * as v from "valibot";
import { membersOf, sideOf } from "../../rules/exchange/exchange";
import { roleOf } from "../../rules/exchange/kinds";
import { roundState, type RoundState } from "../../rules/exchange/round";
import type { Shooter } from "../../rules/exchange/speed";
import type { Records } from "./records";
import { type Card, injuryOf, isRolled, type RolledPart } from "../model/card";
import { characterOf, type Figure } from "../model/figure";
import { mayStand } from "../model/host-hits";
import { type KeptCard, type RoundFacts, Trace } from "../model/round-facts";
import type { World } from "../model/world";

/** What has been rolled in a combat, oldest first, deleted cards included. The rules read its round off these. */
export function rolledParts(records: Records, combat: string | null): Trace[] {
  if (!combat) return [];
  const { kept = [] } = records.encounterOrEmpty(combat);
  // A card that has been put back speaks for itself again.
  const deleted = kept.filter(({ id }) => !records.cardOrNull(id)).flatMap(({ traces }) => traces);
  return [...deleted, ...partsInChat(records, combat)].sort((a, b) => a.round - b.round);
}

/** What has been rolled on a combat's cards, in full and oldest first. */
export function partsInChat(records: Records, combat: string): RolledPart[] {
  return records.cardsOf(combat).flatMap(({ body }) => actionsOn(body));
}

/** The Survival roll that lets someone face an animal belongs to that start, and is no action of its own. */
function actionsOn({ parts }: Card): RolledPart[] {
  return parts.filter((part, index): part is RolledPart => isRolled(part) && (part.kind !== "test" || index === 0));
}

/** What an encounter needs of a card that is being deleted. */
export function keptOf(id: string, card: Card): KeptCard {
  const turn = card.report?.kind === "turn" ? card.report.turn : undefined;
  return {
    id,
    traces: actionsOn(card).map((part) => v.parse(Trace, part)),
    harmlessVolley: turn?.volley && !hasDoneDamage(card) ? turn.id : undefined,
  };
}

/** Whether any damage that a card has dealt still stands. */
export function hasDoneDamage({ parts, hostHits = [] }: Card): boolean {
  const isHurt = parts.map(injuryOf).some((injury) => injury && injury.harm !== 0);
  return isHurt || hostHits.some(mayStand);
}

/** Whether an action of someone's own still waits on its card, for an answer or for Story Points. */
export function isMidAction(records: Records, combat: string | null, uuid: string): boolean {
  const cards = [...records.openCards(), ...records.waitingCards()].filter(({ body }) => body.combat === combat);
  return cards
    .flatMap(({ body }) => body.parts)
    .some((part) => {
      const side = sideOf(part, uuid);
      if (side === null || !roleOf(part, side).isAction) return false;
      return part.status === "waiting" || (part.status === "open" && part.sides[side].locked);
    });
}

/** All tokens of one linked actor are one person, with one action a round. */
export function roundStateOf(world: World, rolled: readonly Trace[], uuid: string, round: number): RoundState {
  const person = world.personOf(uuid);
  const ids = rolled.flatMap(membersOf).flatMap(({ id, actor }) => (actor === person && id !== uuid ? [id] : []));
  return roundState(rolled, uuid, round, ids);
}

/** The switch is the person's, whichever of their tokens it was set on. */
export function isEvading(world: World, { evading }: RoundFacts, uuid: string): boolean {
  return evading.some((other) => world.personOf(other) === world.personOf(uuid));
}

/** Null for someone who has no place in the shooting order. */
export function shooterOf(figure: Figure | null): Shooter | null {
  if (!figure?.stats) return null;
  const quickReflexes = figure.nerve.traits.includes("quickReflexes");
  return { id: figure.uuid, current: characterOf(figure.stats).current, quickReflexes };
}
