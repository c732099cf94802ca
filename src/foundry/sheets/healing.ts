import { conditionOf, type Toll } from "../../referee/vitals";
import type { Attribute } from "../../rules/character";
import { NO_LOSS } from "../../rules/injury";
import { setStatus } from "../data/status";
import { writeVitals } from "../data/writes";
import { sheetData } from "./actor-view";

const INJURY_STATUSES = ["defeated", "stunned"] as const;

/** Moves only the statuses that the edit changes, so a mark that the GM made by hand stays. */
export async function withStatuses(actor: Actor, edit: () => Promise<unknown>): Promise<void> {
  const before = condition(actor);
  await edit();
  const after = condition(actor);
  for (const status of INJURY_STATUSES) {
    if (before[status] !== after[status]) await setStatus(actor, status, after[status]);
  }
}

export function setToll(actor: Actor, toll: Partial<Toll>): Promise<void> {
  return withStatuses(actor, () => writeVitals(actor, { ...sheetData(actor).vitals, ...toll }));
}

export function setCurrent(actor: Actor, attribute: Attribute, current: number): Promise<void> {
  const { vitals, body } = sheetData(actor);
  return setToll(actor, { lost: { ...vitals.lost, [attribute]: body.full[attribute] - current } });
}

export async function healAll(actor: Actor): Promise<void> {
  await setToll(actor, { lost: NO_LOSS, lethal: 0, stun: 0 });
  for (const status of INJURY_STATUSES) await setStatus(actor, status, false);
}

function condition(actor: Actor): ReturnType<typeof conditionOf> {
  const { body, vitals } = sheetData(actor);
  return conditionOf(body.full, vitals);
}
