import * as v from "valibot";
import { Plan } from "../../referee/model/card";
import { Text, Uuid, Whole } from "../../referee/model/schemas";
import { ATTRIBUTES, SCORES } from "../../rules/character";
import { t } from "../base/i18n";
import type { Button } from "../ui/button";
import { trickName } from "../words/members";
import { pairName } from "../words/scores";

/** What an action's macro keeps of its plan: how it is done, and nothing that costs a point. */
export const KeptPlan = v.pick(Plan, ["using", "trick", "namedTrick", "modifier", "switchedOn"]);
export type KeptPlan = v.InferOutput<typeof KeptPlan>;

const WHO = { who: Uuid, name: Text };

/** What a button of the sheet carries as it is dragged. Any page can put text in a drag, so it is checked on arrival. */
export const Dragged = v.variant("type", [
  v.object({
    type: v.literal("StaredownRoll"),
    ...WHO,
    using: v.tuple([v.picklist(ATTRIBUTES), v.picklist(SCORES)]),
    options: v.object({
      difficulty: v.optional(Whole),
      modifier: v.optional(Whole),
      switchedOn: v.optional(v.array(Text)),
    }),
  }),
  v.object({ type: v.literal("StaredownAction"), ...WHO, action: Text, options: KeptPlan }),
]);
export type Dragged = v.InferOutput<typeof Dragged>;

export function draggedAction(who: string, { key, label, command }: Button): Dragged {
  const { plan } = v.parse(v.object({ plan: v.optional(Plan) }), JSON.parse(command));
  const options = { ...v.parse(KeptPlan, plan ?? {}), modifier: plan?.modifier || undefined };
  const how = options.using ? pairName(options.using) : trickName(plan ?? null);
  const name = how ? t("Hotbar.how", { action: label, how }) : label;
  return { type: "StaredownAction", who, name, action: key, options };
}

export function startDrag(event: DragEvent, dragged: Dragged): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(dragged));
}
