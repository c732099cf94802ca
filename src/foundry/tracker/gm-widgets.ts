import { mount, type Widget } from "../ui/widget";
import { againWidget } from "./again";
import { pointedAt } from "../actions/aim";
import { isSystem } from "../base/package";
import { openSetup } from "../staredown/setup/open";
import { clearAmount, partyForm, type PointsForm } from "../story-points/forms";
import type { CallPurpose } from "../calls/view";

/** Puts the GM's tools above the staredowns in the tracker's panel, and the button for the NPCs below them. */
export function mountGmWidgets(panel: HTMLElement, combat: string, failed: (error: unknown) => void): void {
  const [above, below] = [panel.ownerDocument.createElement("div"), panel.ownerDocument.createElement("div")];
  panel.prepend(above);
  mount(above, { ...toolsWidget, failed });
  if (combat !== "") mount(panel.appendChild(below), { ...againWidget(combat), failed });
}

/** The GM's strip at the top of the tracker. */
const toolsWidget: Widget<{ party: PointsForm | null; mayCall: boolean }> = {
  key: "tools",
  template: "tracker/tools",
  partials: ["story-points/form"],
  view(fields) {
    const party = partyForm(fields);
    return { party, mayCall: isSystem || party !== null };
  },
  watches: ({ kind }) => kind === "world" || kind === "aim",
  actions: {
    call: () => openCallWindow("call"),
    harm: () => openCallWindow("harm"),
    heal: () => openCallWindow("heal"),
    setup: () => openSetup(pointedAt()),
  },
  sent: clearAmount,
};

/** Only a GM needs these windows, so they are loaded when one is asked for. */
async function openCallWindow(purpose: CallPurpose): Promise<void> {
  const { showCallWindow } = await import("../calls/window");
  await showCallWindow(purpose);
}
