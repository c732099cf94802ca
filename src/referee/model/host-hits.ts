import * as v from "valibot";
import type { Figure } from "./figure";
import { LIMITS } from "./limits";
import { between, Flag, Id, ofKind, Text, Texts, Whole } from "./schemas";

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
  /** The name of the shooter's weapon. */
  weapon: v.optional(Text),
  /** Lives are at stake, so neither armour nor resistance lessens it. */
  takesAll: v.optional(Flag),
  /** What we took off the total when it was last applied, and the hit points that the victim had then. */
  armour: v.optional(Whole),
  had: v.optional(v.number()),
  /** The conditions that its host added for it, such as a major wound. */
  caused: v.optional(Texts),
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
  ofKind("applyHit", { ...ON, armour: v.optional(between(0, MAX_TOTAL)) }),
  ofKind("undoHit", ON),
  /** The GM's word on an Apply or an Undo whose outcome is unknown. */
  ofKind("answerHit", { ...ON, landed: Flag }),
] as const;

/** Who hit, and with what: a host's resistances depend on it. */
const Shot = v.object({ shooter: Text, weapon: Text });
export type Shot = v.InferOutput<typeof Shot>;

/**
 * Asks another game system to change an actor's pools by these amounts, for the hit that it is `on`.
 * With a `shot`, the system deals it as damage, and may take more or less. It `lifts` conditions afterwards.
 */
export const HitPointEffect = ofKind("hitPoints", {
  id: Id,
  actor: Text,
  changes: PerPool,
  shot: v.optional(Shot),
  lifts: v.optional(Texts),
  on: v.object(ON),
});
export type HitPointEffect = v.InferOutput<typeof HitPointEffect>;

const Pools = v.object({ before: PerPool, after: PerPool, caused: v.optional(Texts) });
export type Pools = v.InferOutput<typeof Pools>;

/** What came of that, or null if nobody knows. */
export const HitOutcome = ofKind("hitOutcome", { ...ON, pools: v.nullable(Pools) });

/** Whether a hit has taken hit points that have not been given back, or may have. */
export function mayStand({ state }: HostHit): boolean {
  return state.kind === "applying" || ("lost" in state && state.lost.some((points) => points > 0));
}

/** What is to come off a hit before its host is asked, if that is our business. */
export function armourAgainst(hit: HostHit, victim: Figure | null): Figure["hostArmour"] {
  if (hit.takesAll || victim?.hostArmour === undefined) return undefined;
  return hit.armour ?? victim.hostArmour;
}

/** What the host is asked to take. */
export function afterArmour(total: number, armour = 0): number {
  return Math.max(0, total - armour);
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
