import { hostVolley } from "../../rules/staredown/host-volley";
import { clamp } from "../../rules/lists";
import type { WoundValues } from "../../rules/damage";
import { type Figure, isKeptPristine } from "../model/figure";
import {
  afterArmour,
  armourAgainst,
  barToHitPoints,
  type HitPointEffect,
  type HostHit,
  MAX_TOTAL,
  mayStand,
  type Pools,
} from "../model/host-hits";
import { ensure, refuseIf } from "../model/refusal";
import { type CardDraft, memberOf } from "./draft";

/**
 * Rolls a hit on another system's actor. Damage that cannot be read is asked for, whoever the victim is.
 * One that `takesAll` is for all the hit points that they have left, or a Lethal if those cannot be found.
 */
export async function addHostHit(
  draft: CardDraft,
  by: string,
  [shooter, victim]: readonly [Figure, Figure],
  values: WoundValues,
  takesAll: boolean,
): Promise<void> {
  const { context, card } = draft;
  // Our own rules double a hit on one of our own actors.
  const multiplier = victim.stats || takesAll ? 1 : context.settings.hostMultiplier;
  const strike = { damage: shooter.weapon.damage, strength: memberOf(shooter, "volley").strength };
  const harm = hostVolley(strike, multiplier, values);
  const hit: HostHit = {
    phase: context.newId(),
    by,
    shooter: { uuid: shooter.uuid, name: shooter.hidden ? "" : shooter.name },
    victim: { uuid: victim.uuid, actor: victim.actor, name: victim.hidden ? "" : victim.name },
    multiplier,
    byHand: harm === null,
    weapon: shooter.weapon.name,
    ...(takesAll && { takesAll }),
    state: typeof harm === "string" ? { kind: "told", harm } : { kind: "asked" },
  };
  card.hostHits = [...(card.hostHits ?? []), hit];
  if (takesAll && victim.hitPoints !== undefined) {
    hit.state = { kind: "asked" };
    return setTotal(draft, hit, clamp(Math.ceil(victim.hitPoints), 0, MAX_TOTAL));
  }
  if (harm === null || typeof harm === "string") return;
  const roll = await context.chance.roll(harm.formula);
  const total = Math.max(0, Math.floor(roll.total));
  context.add({ kind: "damage", id: context.newId(), roll: roll.stored, by: shooter.uuid, victim: victim.uuid, total });
  setTotal(draft, hit, total);
}

/** The world's setting stands for the GM's first click. After an Undo it is the GM's own business. */
export function setTotal(draft: CardDraft, hit: HostHit, total: number): void {
  const isFirst = hit.state.kind === "asked";
  moveOn(draft, hit, { kind: "ready", total });
  const victim = victimOf(draft, hit);
  const needsGm = isKeptPristine(victim) || armourAgainst(hit, victim) === "unknown";
  const isAutomatic = draft.context.settings.hostAutoApply && !needsGm && !barToHitPoints(victim, "apply");
  if (isFirst && isAutomatic) applyHostHit(draft, hit);
}

/** `armour` is the GM's word on it, which counts only where the host does not see to armour. */
export function applyHostHit(draft: CardDraft, hit: HostHit, armour?: number): void {
  const { state } = hit;
  ensure(state.kind === "ready", "closed");
  const victim = victimOf(draft, hit);
  refuseIf(barToHitPoints(victim, "apply"));
  const worn = armourAgainst(hit, victim);
  hit.armour = worn === undefined ? undefined : (armour ?? (worn === "unknown" ? 0 : worn));
  hit.had = victim?.hitPoints;
  moveOn(draft, hit, { kind: "applying", total: state.total, unknown: false });
  const shot = hit.takesAll ? undefined : { shooter: hit.shooter.uuid, weapon: hit.weapon ?? "" };
  askHost(draft, hit, { changes: [-afterArmour(state.total, hit.armour)], shot });
}

/** Gives back what the hit took, and no more: a victim who had 4 left gets 4. */
export function undoHostHit(draft: CardDraft, hit: HostHit, voids = false): void {
  const { state } = hit;
  ensure(state.kind === "applied", "nothingToUndo");
  if (mayStand(hit)) refuseIf(barToHitPoints(victimOf(draft, hit), "undo"));
  moveOn(draft, hit, { ...state, kind: "undoing", unknown: false, voids });
  if (mayStand(hit)) askHost(draft, hit, { changes: state.lost, lifts: hit.caused });
  else conclude(draft, hit, true);
}

export function voidHostHit(draft: CardDraft, hit: HostHit): void {
  ensure(!("unknown" in hit.state), "hitUnknown");
  // There is nobody to give anything back to once the victim has been deleted.
  if (hit.state.kind === "applied" && victimOf(draft, hit)) undoHostHit(draft, hit, true);
  else moveOn(draft, hit, { kind: "void" });
}

/** `pools` is what the host did when it was asked, or null if nobody knows. */
export function noteOutcome(draft: CardDraft, hit: HostHit, pools: Pools | null): void {
  const { state } = hit;
  ensure("unknown" in state, "closed");
  // An Undo that gave nothing back must not offer the hit again: the host may have refused, or the victim has healed.
  if (!pools || (state.kind === "undoing" && pools.before.join() === pools.after.join())) {
    return moveOn(draft, hit, { ...state, unknown: true });
  }
  // What this card's own hits do to a victim is no reason to ask whether they have been hurt or healed since.
  for (const { state: other, victim } of draft.card.hostHits ?? []) {
    const isAsLeft = other.kind === "applied" && other.left?.join() === pools.before.join();
    if (isAsLeft && victim.actor === hit.victim.actor) other.left = pools.after;
  }
  conclude(draft, hit, true, pools);
}

/** Ends an Apply or an Undo, which has `landed` or has not. */
export function conclude(draft: CardDraft, hit: HostHit, landed: boolean, pools?: Pools): void {
  const { state } = hit;
  ensure("unknown" in state, "closed");
  const { total } = state;
  const ready = { kind: "ready", total } as const;
  if (state.kind === "applying") {
    hit.caused = pools?.caused;
    const measured = pools?.before.map((had, pool) => Math.max(0, had - (pools.after[pool] ?? had)));
    const lost = measured ?? [lostUnseen(draft, hit, total)];
    moveOn(draft, hit, landed ? { kind: "applied", total, lost, left: pools?.after ?? null } : ready);
  } else if (landed) moveOn(draft, hit, state.voids ? { kind: "void" } : ready);
  else moveOn(draft, hit, { kind: "applied", total, lost: state.lost, left: state.left });
}

/** A hit that only the GM saw land took what it was asked to, unless the victim has lost less than that since. */
function lostUnseen(draft: CardDraft, hit: HostHit, total: number): number {
  const asked = afterArmour(total, hit.armour);
  const since = (hit.had ?? 0) - (victimOf(draft, hit)?.hitPoints ?? Infinity);
  return since > 0 ? Math.min(asked, since) : asked;
}

function askHost(
  { context, card }: CardDraft,
  hit: HostHit,
  what: Pick<HitPointEffect, "changes" | "shot" | "lifts">,
): void {
  const on = { card: context.address.id, hit: card.hostHits?.indexOf(hit) ?? 0, phase: hit.phase };
  context.add({ kind: "hitPoints", id: context.newId(), actor: hit.victim.actor, ...what, on });
}

/** A linked actor outlives its token. */
export function victimOf({ context }: CardDraft, { victim }: HostHit): Figure | null {
  return context.figure(victim.uuid) ?? context.figure(victim.actor);
}

/** Clicks made before this are late, so a second GM's Apply finds nothing to apply. */
function moveOn({ context }: CardDraft, hit: HostHit, state: HostHit["state"]): void {
  hit.state = state;
  hit.phase = context.newId();
}
