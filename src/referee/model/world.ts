import type { Tuning } from "../../rules/tuning";
import type { Figure } from "./figure";

export interface User {
  readonly id: string;
  readonly gm: boolean;
}

export interface CombatFacts {
  readonly id: string;
  /** 0 until the combat is begun. */
  readonly round: number;
  /** The figures of its combatants. */
  readonly members: readonly string[];
  /** The scenes that it is being fought on. There is none if it has no token. */
  readonly scenes: readonly string[];
}

export interface Settings {
  readonly tuning: Tuning;
  /** Damage waits for the GM to close the card. */
  readonly manualDamage: boolean;
  /** What a volley multiplies damage by against another system's actor. */
  readonly hostMultiplier: number;
  /** A volley takes such an actor's hit points without the GM's click. */
  readonly hostAutoApply: boolean;
  /** Whether a staredown has hunches, unless the GM says otherwise as it starts. */
  readonly hunches: boolean;
}

/** What any browser can see of the game world. */
export interface World {
  connectedUsers(): readonly User[];
  figure(uuid: string): Figure | null;
  /** As in its figure, which costs far more to make. */
  ownersOf(uuid: string): readonly string[];
  /** The same for all tokens of one linked actor, and for that actor. Anyone else's is their figure's own uuid. */
  personOf(uuid: string): string;
  /** A linked actor's tokens, on every scene. */
  tokensOf(person: string): readonly string[];
  /** Null for a figure without a token. A deleted token's is the scene that it was on. */
  sceneOf(uuid: string): string | null;
  activeCombat(): CombatFacts | undefined;
  combat(id: string): CombatFacts | undefined;
  /** The combats that have this figure among their members, oldest first. */
  combatsWith(uuid: string): readonly CombatFacts[];
  /** Null unless both are on the same map. */
  spacesBetween(a: string, b: string): number | null;
  wallBetween(a: string, b: string): boolean;
  settings(): Settings;
}

/** An encounter's record is kept on its Combat, and a card's on its chat message. */
export interface Address {
  readonly kind: "encounter" | "card";
  readonly id: string;
}
