import { mount, type Widget } from "./widget";

/** One of Foundry's windows with a widget in it. */
export abstract class WidgetWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["staredown", "sd-window"],
    window: { resizable: true },
    position: { width: 420, top: 60 },
  };

  /** For a change that neither the game nor the user made. */
  protected redraw?: () => void;

  protected abstract widget(): Widget;

  protected override _renderHTML(): Promise<null> {
    return Promise.resolve(null);
  }

  protected override _replaceHTML(_result: unknown, content: HTMLElement): void {
    if (content.firstElementChild) return;
    const root = content.appendChild(content.ownerDocument.createElement("div"));
    const widget = this.widget();
    this.redraw = mount(root, {
      ...widget,
      drawn: () => {
        widget.drawn?.(root);
        // The widget arrives after Foundry has placed the window, which may now reach off the screen.
        if (this.rendered) this.setPosition({});
      },
    });
  }
}
