import type { Status } from "../../referee/model/vitals";
import { isTrickMark } from "../../rules/exchange/tricks";
import { hasStatus, markSurrendered, setStatus, statusId, UNANNOUNCED } from "../data/status";
import { addTrickMark } from "../data/trick-marks";
import { PACKAGE_ID } from "../base/package";
import { actorOf } from "../base/documents";

/** Stands for the flag that marks a surrender where a host system takes no effect of ours. */
export const WHITE_FLAG_ID = "whiteFlag";

/** The effect says which term made it, so that one that lands late can be told from the rest. */
export async function addStatus(uuid: string, status: Status, term: string): Promise<void> {
  const actor = actorOf(uuid);
  if (!actor) return;
  const mark = { [PACKAGE_ID]: { actor: uuid, term } };
  if (isTrickMark(status)) return addTrickMark(actor, status, mark);
  if (status === "surrendered") return markSurrendered(actor, mark);
  const effect = await ActiveEffect.implementation.fromStatusEffect(statusId(status));
  const flags: object = { ...mark, ...(status === "defeated" && { core: { overlay: true } }) };
  effect.updateSource({ flags });
  await actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()], UNANNOUNCED);
}

export async function removeStatuses(uuid: string, ids: readonly string[]): Promise<void> {
  const actor = actorOf(uuid);
  if (!actor) return;
  if (ids.includes(WHITE_FLAG_ID)) return setStatus(actor, "surrendered", false);
  const wasDefeated = hasStatus(actor, "defeated");
  await actor.deleteEmbeddedDocuments("ActiveEffect", [...ids]);
  // This takes the tracker's skull away too.
  if (wasDefeated && !hasStatus(actor, "defeated")) await setStatus(actor, "defeated", false);
}
