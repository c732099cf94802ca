import { membersOf } from "../../rules/exchange/exchange";
import { roundState, type RoundState } from "../../rules/exchange/round";
import type { Shooter } from "../../rules/exchange/speed";
import type { Records } from "./records";
import { isRolled, type RolledPart } from "../model/card";
import { characterOf, type Figure } from "../model/figure";
import type { RoundFacts } from "../model/round-facts";
import type { World } from "../model/world";

/** What has been rolled in a combat, oldest first. The rules read the state of its round off these. */
export function rolledParts(records: Records, combat: string | null): RolledPart[] {
  if (!combat) return [];
  // The Survival roll that lets someone face an animal belongs to that start, and is no action of its own.
  const counts = (part: RolledPart, index: number): boolean => part.kind !== "test" || index === 0;
  return records
    .cardsOf(combat)
    .flatMap(({ body }) =>
      body.parts.filter((part, index): part is RolledPart => isRolled(part) && counts(part, index)),
    );
}

/** All tokens of one linked actor are one person, with one action a round. */
export function roundStateOf(world: World, rolled: readonly RolledPart[], uuid: string, round: number): RoundState {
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
