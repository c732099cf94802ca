import * as v from "valibot";
import type { Figure } from "./figure";
import { LIMITS } from "./limits";
import { between, Flag, Id, ofKind, Text, Whole } from "./schemas";

/** The most that a weapon's rating can be. A total already has the multiplier in it, so it outgrows other numbers. */
export const MAX_TOTAL = 9999;

/** A number for each of an actor's pools: hit points first, then any that the host takes before them. */
const PerPool = v.array(v.number());

/** What the hit really took, and what it left. That is null if we have only the GM's word that it landed. */
const APPLIED = { total: Whole, lost: PerPool, left: v.nullable(PerPool) };

/** A volley's hit whose damage is the host system's business: its victim's, or its shooter's to roll. */
export const HostHit = v.object({
  phase: Id,
  /** The shooter's id in the staredown. */
  by: Text,
  shooter: v.object({ uuid: Text, name: Text }),
  victim: v.object({ uuid: Text, actor: Text, name: Text }),
  /** What the shooter's damage is to be multiplied by. */
  multiplier: Whole,
  /** The weapon's damage could not be read, so its owner gives the total. */
  byHand: Flag,
  state: v.variant("kind", [
    ofKind("asked", {}),
    ofKind("ready", { total: Whole }),
    /** The host is being asked. If its answer is `unknown`, the GM is. */
    ofKind("applying", { total: Whole, unknown: Flag }),
    ofKind("applied", APPLIED),
    ofKind("undoing", { ...APPLIED, unknown: Flag, voids: Flag }),
    /** The card only tells of it, as of a Lethal, and leaves the rest to the GM. */
    ofKind("told", { harm: v.union([Whole, v.picklist(["lethal", "stun"])]) }),
    ofKind("void", {}),
  ]),
});
export type HostHit = v.InferOutput<typeof HostHit>;

const ON = { card: Id, hit: between(0, LIMITS.participants), phase: Id };

export const HOST_HIT_COMMANDS = [
  ofKind("totalHit", { ...ON, total: between(0, MAX_TOTAL) }),
  ofKind("applyHit", ON),
  ofKind("undoHit", ON),
  /** The GM's word on an Apply or an Undo whose outcome is unknown. */
  ofKind("answerHit", { ...ON, landed: Flag }),
] as const;

/** Asks another game system to change an actor's pools by these amounts, for the hit that it is `on`. */
export const HitPointEffect = ofKind("hitPoints", { id: Id, actor: Text, changes: PerPool, on: v.object(ON) });
export type HitPointEffect = v.InferOutput<typeof HitPointEffect>;

const Pools = v.object({ before: PerPool, after: PerPool });
export type Pools = v.InferOutput<typeof Pools>;

/** What came of that, or null if nobody knows. */
export const HitOutcome = ofKind("hitOutcome", { ...ON, pools: v.nullable(Pools) });

/** Whether a hit has taken hit points that have not been given back, or may have. */
export function mayStand({ state }: HostHit): boolean {
  return state.kind === "applying" || ("lost" in state && state.lost.some((points) => points > 0));
}

/** Why this victim's hit points cannot be changed, if they cannot. */
export function barToHitPoints(
  victim: Figure | null,
  deed: "apply" | "undo",
): "victimGone" | "noHitPoints" | "noHitPointsToRestore" | null {
  if (!victim) return "victimGone";
  if (victim.hitPoints !== undefined) return null;
  return deed === "apply" ? "noHitPoints" : "noHitPointsToRestore";
}

/** Such hits are told apart by who fired them. */
export function sharesVictim(hit: HostHit, all: readonly HostHit[]): boolean {
  return all.some((other) => other !== hit && other.victim.actor === hit.victim.actor);
}
