import { drawInTurn } from "./draw-queue";
import { mount, type Widget } from "./widget";

/** One of Foundry's windows with a widget in it. */
export abstract class WidgetWindow<View extends object = object> extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["staredown", "sd-window"],
    window: { resizable: true },
    position: { width: 420, top: 60 },
  };

  /** For a change that neither the game nor the user made. */
  protected redraw?: () => void;

  /** The first control that matches this takes the focus as the window opens. */
  protected readonly firstFocus?: string;

  protected abstract widget(): Widget<View>;

  protected override _renderHTML(): Promise<null> {
    return Promise.resolve(null);
  }

  protected override _replaceHTML(_result: unknown, content: HTMLElement): void {
    if (content.firstElementChild) return;
    const root = content.appendChild(content.ownerDocument.createElement("div"));
    this.redraw = mount(root, this.widget());
    // This comes just after the widget's first drawing.
    void drawInTurn(() => this.firstFocus && root.querySelector<HTMLElement>(this.firstFocus)?.focus());
    // The widget is drawn after Foundry has placed the window, which may then reach off the screen.
    new ResizeObserver(() => this.rendered && !this.minimized && this.setPosition({})).observe(root);
  }
}
