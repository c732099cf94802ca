import type { Action, Participant, Turn } from "../../src/rules/staredown/actions";
import type { Sight } from "../../src/rules/staredown/sight";
import { DEFAULT_TUNING } from "../../src/rules/tuning";

export const SEEDED = { seed: 1971, numRuns: 500 };

/** Nerve dice for Mental Strength 10. */
export const FAILURE = [2, 3];
export const SUCCESS = [3, 3];
export const GOOD = [5, 5];

export function attributes(value: number, changes = {}) {
  return {
    awareness: value,
    coordination: value,
    ingenuity: value,
    presence: value,
    resolve: value,
    strength: value,
    ...changes,
  };
}

export function participant(id: string, changes = {}): Participant {
  return { id, side: id, mentalStrength: 10, defence: 10, ceiling: 10, imprecise: false, ...changes };
}

/** Each participant's line is their action, their target, and anything unusual about them. */
export function turnOf(lines: Record<string, [Action, string, (Partial<Participant> & { through?: string })?]>): Turn {
  const each = (value) => Object.fromEntries(Object.entries(lines).map(([id, line]) => [id, value(line)]));
  return {
    participants: Object.entries(lines).map(([id, [, , changes]]) => participant(id, changes)),
    threats: each(([, target, changes]) => ({ target, hostage: changes?.through ?? null })),
    actions: each(([action]) => action),
  };
}

export function seen(id: string, side = id) {
  return { id, side, firstTurn: 1, mayLeave: true, hostage: null };
}

export function threats(targets: Record<string, string>) {
  return Object.fromEntries(Object.entries(targets).map(([id, target]) => [id, { target, hostage: null }]));
}

/** The robber's view on turn 2, facing the cop. */
export function robberSees(self = {}, changes: Partial<Sight> = {}): Sight {
  return {
    turn: 2,
    self: { ...seen("robber"), mentalStrength: 10, defence: 10, ceiling: 10, leverage: 0, ...self },
    others: [seen("cop")],
    threats: threats({ robber: "cop", cop: "robber" }),
    history: [],
    tuning: DEFAULT_TUNING,
    ...changes,
  };
}
