import { INJURY_STATUSES } from "../../referee/model/statuses";
import { conditionOf } from "../../referee/model/vitals";
import { ATTRIBUTES } from "../../rules/character";
import { recordOf } from "../../rules/lists";
import { setStatus } from "../data/status";
import { type Affliction, sheetData } from "./actor-view";

/** Moves only the statuses that the edit changes, so a mark that the GM made by hand stays. */
export async function withStatuses(actor: Actor, edit: () => Promise<unknown>): Promise<void> {
  const before = condition(actor);
  await edit();
  const after = condition(actor);
  for (const status of INJURY_STATUSES) {
    if (before[status] !== after[status]) await setStatus(actor, status, after[status]);
  }
}

export async function clearAffliction(actor: Actor, affliction: Affliction): Promise<void> {
  if (affliction === "lethal" || affliction === "stun")
    await withStatuses(actor, () => actor.update({ system: { [affliction]: 0 } }));
  else await setStatus(actor, affliction, false);
}

export async function healAll(actor: Actor): Promise<void> {
  await actor.update({ system: { attributes: recordOf(ATTRIBUTES, () => ({ lost: 0 })), lethal: 0, stun: 0 } });
  for (const status of INJURY_STATUSES) await setStatus(actor, status, false);
}

function condition(actor: Actor): ReturnType<typeof conditionOf> {
  const { body, vitals } = sheetData(actor);
  return conditionOf(body.full, vitals);
}
