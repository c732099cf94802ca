import { TRICK_MARKS } from "../../rules/exchange/tricks";
import { setStatus } from "../data/status";
import { readyWeapon } from "../data/writes";
import { openProfile } from "../host/open-profile";
import { pickWeapon } from "../host/weapon-picker";
import { actorOf } from "../base/documents";
import { openSetup } from "../staredown/setup/open";
import { openWindowOf } from "../staredown/panel/open";
import type { Widget } from "../ui/widget";
import { pointedAt } from "./aim";
import { actionsKey } from "./options";
import { type ActionsView, actionsView } from "./view";
import { forgetTyped } from "../staredown/seats/declarations";

/** Everything that a figure can do in a fight. The token menu, the sheet and the tracker all show this. */
export function actionWidget(uuid: () => string): Widget<{ panel: ActionsView | null }> {
  return {
    key: actionsKey(uuid()),
    template: "actions/actions",
    partials: ["ui/control", "host/weapon"],
    view: (fields) => ({ panel: actionsView(uuid(), fields) }),
    actions: {
      setup: (_button, { opponent }) => openSetup(pointedAt(uuid(), ...(opponent ? [String(opponent)] : []))),
      profile() {
        const actor = actorOf(uuid());
        if (actor) void openProfile(actor);
      },
      async clearSurrender() {
        const actor = actorOf(uuid());
        if (actor) await setStatus(actor, "surrendered", false);
      },
      async clearMark({ dataset }) {
        const [actor, mark] = [actorOf(uuid()), TRICK_MARKS.find((one) => one === dataset.mark)];
        if (actor && mark) await setStatus(actor, mark, false);
      },
      window: () => openWindowOf(uuid()),
    },
    async entered(name, fields) {
      await pickWeapon(name, fields);
      const actor = actorOf(uuid());
      if (name !== "weapon" || !actor) return;
      await readyWeapon(actor, String(fields.weapon));
      // From here on the list follows the actor, who may be disarmed.
      fields.weapon = undefined;
    },
    sent(command, fields) {
      forgetTyped(command);
      if (command.kind === "evade") fields.waive = undefined;
      else for (const name of Object.keys(fields)) if (name !== "opponent") fields[name] = undefined;
    },
  };
}
