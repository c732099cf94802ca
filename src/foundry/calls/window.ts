import { selected } from "../actions/aim";
import { t } from "../base/i18n";
import type { Widget } from "../ui/widget";
import { WidgetWindow } from "../ui/window";
import { type CallPurpose, type CallView, callView } from "./view";
import template from "../../../templates/calls/window.hbs";

class CallWindow extends WidgetWindow<CallView> {
  /** The tokens that the GM had selected on opening it. A target is left over from some attack, and does not count. */
  readonly selected = selected();

  constructor(readonly purpose: CallPurpose) {
    super({ window: { title: t(`Call.Title.${purpose}`) }, position: { width: 380 } });
  }

  protected override widget(): Widget<CallView> {
    return {
      key: this.id,
      template,
      view: (fields) => callView(this.purpose, this.selected, fields),
      watches: ({ kind }) => kind === "world",
      sent: () => this.close(),
    };
  }
}

let opened: CallWindow | undefined;

/** Asking again for the window that is open, with the same selection, brings it forward, with what was entered in it. */
export async function showCallWindow(purpose: CallPurpose): Promise<void> {
  if (!opened?.rendered || opened.purpose !== purpose || opened.selected.join() !== selected().join()) {
    void opened?.close();
    opened = new CallWindow(purpose);
  }
  await opened.render({ force: true });
}
