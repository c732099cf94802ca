import { recordOf } from "../../rules/lists";
import { type Status, STATUSES, type Vitals } from "../model/vitals";
import { type HitPointMarks, overwrittenCount } from "./hit-point-marks";

/** What a referee writes to an actor's own fields. */
export interface ActorState {
  readonly vitals: Vitals;
  /** The readied weapon's item id. */
  readonly readied: string | null;
}

/**
 * An actor's fields cannot be kept apart by term, as people edit them too. So each of a referee's writes also stores a
 * copy under its term, and deletes the older copy. An edit by hand goes into that copy as well. A late write brings an
 * older copy back, which gives it away, and the latest copy says what to put back.
 */
export interface ActorCopy extends ActorState {
  readonly term: string;
  /** For each status, the term whose status effect counts. It is blank if none does. */
  readonly statusTerms: Readonly<Record<Status, string>>;
}

export interface StatusEffect {
  readonly id: string;
  readonly status: Status;
  /** Null unless a referee made it. */
  readonly term: string | null;
}

/** What referees have left on an actor. */
export interface ActorMarks {
  readonly copies: readonly ActorCopy[];
  readonly statuses: readonly StatusEffect[];
  readonly hitPoints?: HitPointMarks | undefined;
}

export type StoredActor = ActorState & ActorMarks;

export function latestCopy({ copies }: Pick<ActorMarks, "copies">): ActorCopy | undefined {
  return copies.find((copy) => copies.every(({ term }) => term <= copy.term));
}

export function isOverwritten({ copies }: ActorMarks): boolean {
  return copies.length > 1;
}

/** Status effects that a deposed referee added late. */
export function lateStatuses(actor: ActorMarks): StatusEffect[] {
  const latest = latestCopy(actor);
  return actor.statuses.filter(({ status, term }) => latest && term !== null && term !== latest.statusTerms[status]);
}

export function hasLateWrite(actor: ActorMarks): boolean {
  const hasLateHitPoints = Boolean(actor.hitPoints && overwrittenCount(actor.hitPoints));
  return isOverwritten(actor) || lateStatuses(actor).length > 0 || hasLateHitPoints;
}

/** The actor as it should be, as a copy of this term's. */
export function copyFor(actor: StoredActor, term: string): ActorCopy {
  const { vitals, readied } = (isOverwritten(actor) && latestCopy(actor)) || actor;
  const late = lateStatuses(actor);
  const counted = actor.statuses.filter((effect) => effect.term !== null && !late.includes(effect));
  const statusTerms = recordOf(STATUSES, (status) => counted.find((effect) => effect.status === status)?.term ?? "");
  return { term, vitals, readied, statusTerms };
}
