import type { Tuning } from "../tuning";
import { type Action, exitOf, isManoeuvre, type Manoeuvre, type Reveal } from "./actions";
import type { Defence } from "./defence";
import { playsLeverage } from "./leverage";
import { BEATS, facedAction, forceOf, type ManoeuvreResult } from "./manoeuvres";

/** With "slippedPast" the other's manoeuvre would have beaten this one, had its roll not failed. */
export const MANOEUVRE_OUTCOMES = ["failed", "beaten", "beat", "slippedPast", "landed"] as const;
export type ManoeuvreOutcome = (typeof MANOEUVRE_OUTCOMES)[number];

/** What someone's manoeuvre did, and what was done to them. */
export interface ManoeuvreAccount {
  readonly manoeuvre: Manoeuvre;
  readonly target: string;
  /** The target's action, if the two faced each other. */
  readonly against: Action | null;
  readonly outcome: ManoeuvreOutcome;
  /** They played leverage with it. */
  readonly leverage: boolean;
  /** What it put on the target. Their real loss stops at 0 and counts being rattled, so would tell what they had. */
  readonly pressure: number;
  /** It rattled the target. */
  readonly rattles: boolean;
  readonly regained: number;
  /** All that they lost. `rattled` is the part that came of being beaten, and `rattledByAlly` of an ally's fall. */
  readonly lost: number;
  readonly rattled: number;
  readonly rattledByAlly: number;
  /** Those who threatened them with a manoeuvre that can put pressure on. */
  readonly pressedBy: readonly { readonly id: string; readonly action: Manoeuvre }[];
}

/** It is given only the public reveal and the participant's own result, so it can give nothing away. */
export function accountOf(id: string, reveal: Reveal, own: ManoeuvreResult, tuning: Tuning): ManoeuvreAccount | null {
  const manoeuvre = reveal.actions[id];
  const target = reveal.threats[id]?.target;
  if (!isManoeuvre(manoeuvre) || target === undefined) return null;
  const against = facedAction(id, reveal);
  const worked = own.degree > 0 && !own.cancelled;
  const reached = worked && !exitOf(target, reveal);
  const outcome = outcomeOf(manoeuvre, against, own);
  return {
    manoeuvre,
    target,
    against,
    outcome,
    leverage: playsLeverage(id, reveal),
    pressure: reached ? forceOf(manoeuvre, own.degree, against, tuning).pressure : 0,
    rattles: outcome === "beat" && tuning.rattledShare > 0,
    regained: own.gained,
    lost: own.lost,
    rattled: own.rattled,
    rattledByAlly: own.rattledByAlly,
    pressedBy: pressersOf(id, reveal, tuning),
  };
}

/** A result without what the ceiling and 0 cut off, so that its gain less its loss is how far Defence moved. */
export function asFelt(result: ManoeuvreResult, before: Defence): ManoeuvreResult {
  const gained = Math.min(result.gained, result.defence - before.defence + result.lost);
  const lost = before.defence + gained - result.defence;
  return { ...result, gained, lost, rattled: Math.min(result.rattled, lost) };
}

/** Adds a turn's pressure to the totals that someone has put on each opponent. */
export function addPressure(
  totals: Readonly<Record<string, number>>,
  { target, pressure }: ManoeuvreAccount,
): Record<string, number> {
  return { ...totals, [target]: (totals[target] ?? 0) + pressure };
}

function outcomeOf(manoeuvre: Manoeuvre, against: Action | null, own: ManoeuvreResult): ManoeuvreOutcome {
  if (own.degree < 0) return "failed";
  if (own.cancelled) return "beaten";
  if (!isManoeuvre(against)) return "landed";
  if (BEATS[manoeuvre] === against) return "beat";
  return BEATS[against] === manoeuvre ? "slippedPast" : "landed";
}

function pressersOf(victim: string, reveal: Reveal, tuning: Tuning): ManoeuvreAccount["pressedBy"] {
  return Object.entries(reveal.actions).flatMap(([id, action]) => {
    if (!isManoeuvre(action) || reveal.threats[id]?.target !== victim) return [];
    const canPress = forceOf(action, 1, facedAction(id, reveal), tuning).pressure > 0;
    return canPress ? [{ id, action }] : [];
  });
}
