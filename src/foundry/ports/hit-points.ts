import type { HitPoints } from "../../referee/ports/ports";
import { hostPreset, readActor } from "../profile/actor";
import { Evaluation } from "../formula/evaluate";
import { valueAt } from "../formula/paths";
import { attempt } from "../formula/problem";
import { scopeOf } from "../profile/weapons";

/** Null if we do not know where this actor keeps them. */
export function hitPointsOf(actor: Actor): HitPoints | null {
  const bar = readActor(actor).values.hitPoints;
  if (!bar) return null;
  const { rows, temporaryHitPoints, hitPointsLeft } = hostPreset();
  const isPresets = rows.hitPoints === `@${bar}`;
  const temporary = isPresets ? temporaryHitPoints : undefined;
  const numberAt = (path: string): number => Number(valueAt(path, actor)) || 0;
  return {
    left() {
      const special =
        isPresets && hitPointsLeft && attempt(() => new Evaluation(hitPointsLeft, scopeOf(actor)).number());
      return [typeof special === "number" ? special : numberAt(`${bar}.value`), temporary ? numberAt(temporary) : 0];
    },
    async change(pool, by) {
      const path = pool === 0 ? bar : temporary;
      if (path) await actor.modifyTokenAttribute(path, by, true, pool === 0);
    },
  };
}
