import type { Tuning } from "../tuning";
import type { Action, Manoeuvre, Threats } from "./actions";
import type { Defence } from "./defence";
import type { ManoeuvreResult } from "./manoeuvres";

export const TEMPERAMENTS = ["cautious", "bully", "cornered", "professional"] as const;
export type StockTemperament = (typeof TEMPERAMENTS)[number];

/** The id of one of those, or of one that another package registers. That package may since have gone. */
export type Temperament = string;

/** How many turns a view looks back. */
export const REMEMBERED_TURNS = 10;

/** What anyone at the table knows of a participant who is still in. */
export interface Seen {
  readonly id: string;
  readonly side: string;
  readonly firstTurn: number;
  readonly mayLeave: boolean;
  /** A hostage or object that they hold. */
  readonly hostage: string | null;
}

export interface SeenTurn {
  readonly threats: Threats;
  readonly actions: Readonly<Record<string, Action>>;
  /** The tells that were shown, by whoever showed one. */
  readonly tells: Readonly<Record<string, Manoeuvre>>;
  /** The viewer's own roll and losses on that turn. */
  readonly own: ManoeuvreResult | null;
}

/** One participant's view, and so all that a self-playing NPC may choose from. */
export interface Sight {
  readonly turn: number;
  readonly self: Seen & Defence & { readonly mentalStrength: number; readonly leverage: number };
  readonly others: readonly Seen[];
  /** Empty until this turn's threats are revealed. */
  readonly threats: Threats;
  /** The last few turns, oldest first. */
  readonly history: readonly SeenTurn[];
  readonly tuning: Tuning;
}
