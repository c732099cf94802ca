import { t } from "../base/i18n";
import type { Widget } from "../ui/widget";
import { WidgetWindow } from "../ui/window";
import { actionWidget } from "./widget";

class ActionsWindow extends WidgetWindow {
  constructor(readonly uuid: string) {
    super({ window: { title: t("Act.title") }, position: { width: 320 } });
  }

  protected override widget(): Widget {
    let focused = false;
    const widget = actionWidget(() => this.uuid);
    return {
      ...widget,
      drawn(root) {
        widget.drawn?.(root);
        if (!focused) root.querySelector<HTMLElement>("select, button")?.focus();
        focused = true;
      },
    };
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
