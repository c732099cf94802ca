import { t } from "../base/i18n";
import type { Widget } from "../ui/widget";
import { WidgetWindow } from "../ui/window";
import { actionWidget } from "./widget";

class ActionsWindow extends WidgetWindow {
  protected override readonly firstFocus = "select, button";

  constructor(readonly uuid: string) {
    super({ window: { title: t("Act.title") }, position: { width: 320 } });
  }

  protected override widget(): Widget {
    return actionWidget(() => this.uuid);
  }
}

let opened: ActionsWindow | undefined;

export function showActionsWindow(uuid: string): void {
  if (opened?.uuid !== uuid) {
    void opened?.close();
    opened = new ActionsWindow(uuid);
  }
  void opened.render({ force: true });
}
