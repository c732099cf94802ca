import * as v from "valibot";
import { byId, Text } from "../../referee/model/schemas";
import type { HitPointCount, HitPointMark, HitPointMarks } from "../../referee/ports/hit-point-marks";
import { PACKAGE_ID } from "../base/package";

export const HIT_POINT_MARKS = `flags.${PACKAGE_ID}.hitPoints`;

/** Each names its actor, because flags pass to an actor's duplicates and to its unlinked tokens. */
const StoredMark = v.tuple([Text, Text, Text]);
const StoredCount = v.object({ actor: Text, pools: v.array(v.number()), after: Text });
const StoredCounts = v.fallback(byId(v.unknown()), {});

export function hitPointMarksOf(uuid: string, source: object): HitPointMarks {
  const mark: unknown = foundry.utils.getProperty(source, `${HIT_POINT_MARKS}.mark`);
  const stored = v.parse(StoredCounts, foundry.utils.getProperty(source, `${HIT_POINT_MARKS}.counts`));
  const counts = Object.entries(stored).flatMap(([term, count]) =>
    v.is(StoredCount, count) && count.actor === uuid ? [{ term, pools: count.pools, after: count.after }] : [],
  );
  const [actor, term = "", id = ""] = v.is(StoredMark, mark) ? mark : [];
  return { mark: actor === uuid ? { term, id } : undefined, counts };
}

export async function keepCount(actor: Actor, { term, pools, after }: HitPointCount): Promise<void> {
  const changes: object = { [`${HIT_POINT_MARKS}.counts.${term}`]: { actor: actor.uuid, pools, after } };
  await actor.update(changes);
}

/** Adds the mark to the first change that `work` makes to the actor's own data. */
export async function withMark(actor: Actor, mark: HitPointMark, work: () => Promise<unknown>): Promise<void> {
  let isMarked = false;
  const hook = Hooks.on("preUpdateActor", ({ uuid }, changes) => {
    if (isMarked || uuid !== actor.uuid || !changes.system) return;
    isMarked = true;
    // Foundry sends only what differs in an object, but a list whole.
    foundry.utils.setProperty(changes, `${HIT_POINT_MARKS}.mark`, [uuid, mark.term, mark.id]);
  });
  try {
    await work();
  } finally {
    Hooks.off("preUpdateActor", hook);
  }
}
