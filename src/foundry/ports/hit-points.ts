import * as v from "valibot";
import { HitPointNote } from "../../referee/model/host-hits";
import type { HitPoints } from "../../referee/ports/ports";
import { t } from "../base/i18n";
import { PACKAGE_ID } from "../base/package";
import { keepCount, withMark } from "./hit-point-marks";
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
    async change(pool, by, mark) {
      const path = pool === 0 ? bar : temporary;
      try {
        if (path) await withMark(actor, mark, () => actor.modifyTokenAttribute(path, by, true, pool === 0));
      } catch (error) {
        // Asking again would fail again, and hold up the rest of the card. The card shows the GM what was lost.
        console.warn("Staredown: the game system failed to change an actor's hit points.", error);
        ui.notifications.warn(foundry.utils.escapeHTML(t("Host.failed", { name: actor.name })));
      }
    },
    keep: (count) => keepCount(actor, count),
    noted: (id) => notedOn(actor, id),
    async note(id, note) {
      await actor.update({ flags: { [PACKAGE_ID]: { hits: { [id]: note } } } });
    },
  };
}

/** An actor's owner can put anything in its flags. */
export function notedOn(actor: Actor, id: string): HitPointNote {
  const parsed = v.safeParse(HitPointNote, actor.flags[PACKAGE_ID]?.hits?.[id]);
  return parsed.success ? parsed.output : {};
}
