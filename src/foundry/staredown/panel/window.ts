import { guard, hasFailed } from "../../base/guard";
import type { Widget } from "../../ui/widget";
import { WidgetWindow } from "../../ui/window";
import { staredownWidget } from "./widget";
import type { PanelView } from "./panel-view";
import { seatsInPlay } from "../seats/seats";

let toggled: (() => void) | undefined;

/** Calls `listener` whenever a staredown's window may have come into sight or gone from it. */
export function onWindowToggled(listener: () => void): void {
  toggled = listener;
}

class StaredownWindow extends WidgetWindow<PanelView> {
  static override DEFAULT_OPTIONS = {
    classes: ["sd-staredown-window"],
    window: { title: "STAREDOWN.title" },
    position: { width: 540, top: 12, left: 100 },
  };

  /** The staredown whose tokens were last brought out from behind this window. It is done once for each. */
  #framed = "";

  constructor(private readonly combat: string) {
    super();
  }

  protected override widget(): Widget<PanelView> {
    return { ...staredownWidget(this.combat), drawn: () => this.#drawn() };
  }

  #drawn(): void {
    toggled?.();
    const running = seatsInPlay().findLast(({ at }) => at.combat === this.combat)?.at.staredown;
    if (running === undefined || running === this.#framed) return;
    this.#framed = running;
    void guard("map", async () => {
      const { showCastBeside } = await import("../../scene/map/camera");
      if (this.rendered && this.element.ownerDocument === document) showCastBeside(this.element, this.combat);
    });
  }

  protected override _onClose(options: foundry.applications.api.ApplicationV2.RenderOptions): void {
    super._onClose(options);
    toggled?.();
  }
}

const windows = new Map<string, StaredownWindow>();

/** A window that opens by itself must not take the keyboard from someone who is typing. */
export function openStaredownWindow(combat: string, takeFocus = true): void {
  const running = [combat, ...seatsInPlay().map(({ at }) => at.combat)];
  for (const other of windows.keys()) if (!running.includes(other)) closeStaredownWindow(other);
  const opened = windows.get(combat) ?? new StaredownWindow(combat);
  windows.set(combat, opened);
  void opened.render({ force: true }).then(({ element }) => {
    const root = element.querySelector<HTMLElement>(".staredown");
    if (!root || !takeFocus) return;
    root.tabIndex = -1;
    root.focus();
  });
}

export function closeStaredownWindow(combat: string): void {
  void windows.get(combat)?.close();
  windows.delete(combat);
}

/** Whether this user can see an encounter's staredowns without doing anything. */
export function isShowing(combat: string): boolean {
  const { viewed, active, popout, element } = ui.combat;
  const trackerIsUp = (ui.sidebar.expanded && active) || popout?.rendered;
  // Another module may have replaced our tracker. An empty one is about to show a new encounter.
  const inTracker =
    trackerIsUp && !hasFailed("tracker") && element.querySelector(".sd-tracker") && (viewed?.id ?? combat) === combat;
  return Boolean(inTracker || windows.get(combat)?.rendered);
}
