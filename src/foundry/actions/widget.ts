import { TRICK_MARKS } from "../../rules/exchange/tricks";
import { setStatus } from "../data/status";
import { readyWeapon } from "../data/writes";
import { openProfile } from "../host/open-profile";
import { pickWeapon } from "../host/weapon-picker";
import { t } from "../base/i18n";
import { actorOf } from "../base/documents";
import { openSetup } from "../staredown/setup/open";
import { openStaredownWindow, openWindowOf } from "../staredown/panel/window";
import { world } from "../session/world";
import { closestTo } from "../ui/gestures";
import { memoryOf } from "../ui/memory";
import { askWhoIsThere } from "./introduce";
import type { Widget } from "../ui/widget";
import { pointedAt } from "./aim";
import { actionsKey } from "./options";
import { type ActionsView, actionsView } from "./view";
import { forgetTyped } from "../staredown/seats/declarations";
import template from "../../../templates/actions/actions.hbs";

/** Everything that a figure can do in a fight. The token menu, the sheet and the tracker all show this. */
export function actionWidget(uuid: () => string): Widget<{ panel: ActionsView | null }> {
  const key = actionsKey(uuid());
  let leading: string[] = [];
  let isPointedAt = false;
  // While the pointer is on the buttons they keep their places, whatever happens in the fight. Only the user's
  // own pick of a weapon or an opponent moves them.
  const followPointer = (event: Event): void => {
    const wasPointedAt = isPointedAt;
    isPointedAt = event.type === "pointerover" && closestTo(event, ".sd-moves") !== null;
    if (wasPointedAt && !isPointedAt) for (const redraw of memoryOf(key).redraws) redraw();
  };
  return {
    key,
    template,
    view(fields) {
      const panel = actionsView(uuid(), fields, isPointedAt ? leading : []);
      leading = panel?.menu.leading.map((move) => move.key) ?? [];
      return { panel };
    },
    drawn(root) {
      for (const type of ["pointerover", "pointerleave", "input"]) root.addEventListener(type, followPointer);
    },
    actions: {
      pick(button) {
        const list = button.closest(".sd-action-panel")?.querySelector<HTMLSelectElement>("[name=opponent]");
        list?.focus();
        // Safari cannot open a list for us.
        if (list && "showPicker" in list) list.showPicker();
      },
      whoIsThere: () => askWhoIsThere(world.figure(uuid())?.name ?? t("Told.someone")),
      help: ({ dataset }) => openStaredownWindow(dataset.subject ?? ""),
      setup: (_button, { opponent }) => openSetup(pointedAt(uuid(), ...(opponent ? [String(opponent)] : []))),
      profile() {
        const actor = actorOf(uuid());
        if (actor) void openProfile(actor);
      },
      async surrender() {
        const actor = actorOf(uuid());
        if (actor) await setStatus(actor, "surrendered", false);
      },
      async clearMark({ dataset }) {
        const [actor, mark] = [actorOf(uuid()), TRICK_MARKS.find((one) => one === dataset.subject)];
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
