import { combatById, roundOf } from "../../referee/model/combats";
import type { Figure } from "../../referee/model/figure";
import { coverOf } from "../../referee/model/round-facts";
import { isEvading, rolledParts, roundStateOf, shooterOf } from "../../referee/storage/round-queries";
import { type Intent, intentOf, actingOrder } from "../../rules/exchange/intents";
import { hitsOn, type RoundState } from "../../rules/exchange/round";
import { decidedBy, type Speed } from "../../rules/exchange/shooting-order";
import { speedOf } from "../../rules/exchange/speed";
import { uuidOf } from "../base/documents";
import { world } from "../session/world";
import { records } from "../session/session";
import { isOursToRun } from "./ours";

const BY_NAME = new Intl.Collator("en", { numeric: true });

/** Someone who has a place in the round. */
export interface Placed extends RoundState, Speed {
  /** The combatant's id. */
  readonly id: string;
  readonly figure: Figure;
  readonly owned: boolean;
  readonly intent: Intent;
  readonly evading: boolean;
  readonly cover: number;
  /** From 1. */
  readonly place: number;
  readonly together: boolean;
  /** It took Awareness to tell them from a neighbour, or even that could not. */
  readonly byAwareness: boolean;
}

export interface Order {
  /** The combatants that this user may see, first to last, by the names that the cards use. */
  readonly rows: { readonly id: string; readonly name?: string }[];
  /** Those who are out of the fight have no place. */
  readonly placed: Placed[];
}

/** Null for an encounter that is the host system's to run. */
export function orderOf(combat: Combat.Stored | null): Order | null {
  if (!isOursToRun(combat)) return null;
  const everyone = combat.turns.map((combatant) => ({ combatant, figure: world.figure(uuidOf(combatant) ?? "") }));
  const parts = rolledParts(records(), combat.id);
  const round = roundOf(combatById(world, combat.id));
  const facts = records().encounterOrEmpty(combat.id);

  const seen = everyone.filter(({ combatant: { hidden, isOwner }, figure }) => isOwner || !(hidden || figure?.hidden));
  // Foundry lists those without initiative by their ids, which would put Guard (2) before Guard (1).
  seen.sort((a, b) => BY_NAME.compare(a.figure?.name ?? "", b.figure?.name ?? ""));
  const actors = seen.flatMap(({ combatant, figure }) => {
    const shooter = shooterOf(figure);
    if (!figure || !shooter) return [];
    const { uuid } = figure;
    // Someone who falls in this round keeps their place in it.
    if (figure.defeated && hitsOn(parts, uuid, round).length === 0) return [];
    return {
      id: combatant.id ?? "",
      figure,
      owned: combatant.isOwner,
      intent: intentOf(facts.intents, uuid, round),
      evading: isEvading(world, facts, uuid),
      cover: coverOf(facts, uuid),
      ...speedOf(shooter, parts, round),
      ...roundStateOf(world, parts, uuid, round),
    };
  });
  const isLevel = (one: (typeof actors)[number], other: (typeof actors)[number]): boolean =>
    other !== one && other.intent === one.intent && (decidedBy(one, other) ?? "awareness") === "awareness";
  const placed = actingOrder(actors).flatMap((tier, index) =>
    tier.map((actor) => ({
      ...actor,
      place: index + 1,
      together: tier.length > 1,
      byAwareness: actors.some((other) => isLevel(actor, other)),
    })),
  );
  const out = seen
    .map(({ combatant, figure }) => ({ id: combatant.id ?? "", figure }))
    .filter(({ id }) => !placed.some((actor) => actor.id === id));
  return { rows: [...placed, ...out].map(({ id, figure }) => ({ id, name: figure?.name })), placed };
}

const latest = new Map<string, Order | null>();

/** Call it before anything reads the order again. */
export function forgetOrders(): void {
  latest.clear();
}

/** The same, worked out once for all the rows that are drawn after one change. */
export function sharedOrderOf(combat: string): Order | null {
  if (!latest.has(combat)) latest.set(combat, orderOf(game.combats.get(combat) ?? null));
  return latest.get(combat) ?? null;
}
