import { mount, type Widget } from "../ui/widget";
import { againWidget } from "./again";
import { pointedAt } from "../actions/aim";
import { isSystem } from "../base/package";
import { allPrepared, readablePrepared } from "../ports/prepared";
import { startPrepared } from "../staredown/prepared/calls";
import { openSetup } from "../staredown/setup/open";
import { clearAmount, partyForm, type PointsForm } from "../story-points/forms";
import type { CallPurpose } from "../calls/view";
import template from "../../../templates/tracker/tools.hbs";

/** Puts the GM's tools above the staredowns in the tracker's panel, and the button for the NPCs below them. */
export function mountGmWidgets(panel: HTMLElement, combat: string, failed: (error: unknown) => void): void {
  const [above, below] = [panel.ownerDocument.createElement("div"), panel.ownerDocument.createElement("div")];
  panel.prepend(above);
  mount(above, { ...toolsWidget, failed });
  if (combat !== "") mount(panel.appendChild(below), { ...againWidget(combat), failed });
}

/** More would not fit on one line. The rest are in the window that lists them all. */
const PREPARED_SHOWN = 3;

interface ToolsView {
  readonly party: PointsForm | null;
  readonly mayCall: boolean;
  readonly hasPrepared: boolean;
  /** The newest of those that were prepared for the scene in view, or for none. */
  readonly prepared: readonly { readonly id: string; readonly name: string }[];
}

/** The GM's strip at the top of the tracker. */
const toolsWidget: Widget<ToolsView> = {
  key: "tools",
  template,
  view(fields) {
    const party = partyForm(fields);
    const here = readablePrepared().filter(({ scene }) => scene === null || scene === game.scenes.current?.id);
    return {
      party,
      mayCall: isSystem || party !== null,
      hasPrepared: allPrepared().length > 0,
      prepared: here.slice(-PREPARED_SHOWN),
    };
  },
  watches: ({ kind }) => kind === "world" || kind === "aim",
  actions: {
    call: () => openCallWindow("call"),
    harm: () => openCallWindow("harm"),
    heal: () => openCallWindow("heal"),
    setup: () => openSetup(pointedAt()),
    startPrepared: ({ dataset }) => startPrepared(dataset.id),
    listPrepared: async () => (await import("../staredown/prepared/window")).showPreparedWindow(),
  },
  sent: clearAmount,
};

/** Only a GM needs these windows, so they are loaded when one is asked for. */
async function openCallWindow(purpose: CallPurpose): Promise<void> {
  const { showCallWindow } = await import("../calls/window");
  await showCallWindow(purpose);
}
