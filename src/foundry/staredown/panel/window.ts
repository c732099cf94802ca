import { isRunning } from "../../../referee/model/staredown";
import { records } from "../../session/session";
import { isInPlay } from "../seats/in-play";
import { guard, hasFailed } from "../../base/guard";
import type { Widget } from "../../ui/widget";
import { WidgetWindow } from "../../ui/window";
import { staredownWidget } from "./widget";
import type { PanelView } from "./panel-view";
import { seatsInPlay } from "../seats/seats";
import { isSharedScreen } from "../../base/own-screen";

let toggled: (() => void) | undefined;

/** Calls `listener` whenever a staredown's window may have come into sight or gone from it. */
export function onWindowToggled(listener: () => void): void {
  toggled = listener;
}

type Options = foundry.applications.api.ApplicationV2.DefaultOptions;

const WIDTH = 540;
/** What a bystander's panel needs, before it is magnified for a room. */
const FOR_A_ROOM = { width: 720, height: 460 };

/** It leaves Foundry's tools free where there is room, and takes the whole width of a phone. */
function besideTheMap(): Options {
  const width = Math.min(WIDTH, innerWidth);
  return { position: { width, top: 12, left: Math.min(100, innerWidth - width) } };
}

function wholeScreen(): Options {
  return { classes: ["sd-shared-window"], position: { width: innerWidth, height: innerHeight, top: 0, left: 0 } };
}

function magnification(): number {
  return Math.max(1, Math.min(innerWidth / FOR_A_ROOM.width, innerHeight / FOR_A_ROOM.height));
}

class StaredownWindow extends WidgetWindow<PanelView> {
  static override DEFAULT_OPTIONS = {
    classes: ["sd-staredown-window"],
    window: { title: "STAREDOWN.staredown" },
  };

  /** The staredown whose tokens were last brought out from behind this window. It is done once for each. */
  #framed = "";

  readonly isShared = isSharedScreen();

  constructor(private readonly combat: string) {
    super(isSharedScreen() ? wholeScreen() : besideTheMap());
  }

  protected override widget(): Widget<PanelView> {
    const widget = staredownWidget(this.combat);
    const drawn = (root: HTMLElement): void => {
      widget.drawn?.(root);
      toggled?.();
      if (this.isShared) root.style.setProperty("--sd-zoom", String(magnification()));
      else this.#frameTheCast();
    };
    return { ...widget, drawn };
  }

  #frameTheCast(): void {
    const running = records().encounterOrEmpty(this.combat).staredowns.filter(isRunning).findLast(isInPlay)?.id;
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
  for (const [other, { isShared }] of windows)
    if (!running.includes(other) || isShared !== isSharedScreen()) closeStaredownWindow(other);
  const opened = windows.get(combat) ?? new StaredownWindow(combat);
  windows.set(combat, opened);
  void opened.render({ force: true }).then(({ element }) => {
    const root = element.querySelector<HTMLElement>(".staredown");
    if (!root || !takeFocus) return;
    root.tabIndex = -1;
    root.focus();
  });
}

/** Opens the window of the staredown that a figure is in, if any. */
export function openWindowOf(uuid: string): void {
  const running = records().staredownOf(uuid);
  if (running) openStaredownWindow(running.combat);
}

export function closeStaredownWindow(combat: string): void {
  void windows.get(combat)?.close();
  windows.delete(combat);
}

/** Whether this user can see an encounter's staredowns without doing anything. */
export function isShowing(combat: string): boolean {
  const opened = windows.get(combat);
  if (isSharedScreen()) return Boolean(opened?.rendered && opened.isShared);
  const { viewed, active, popout, element } = ui.combat;
  const trackerIsUp = (ui.sidebar.expanded && active) || popout?.rendered;
  // Another module may have replaced our tracker. An empty one is about to show a new encounter.
  const inTracker =
    trackerIsUp && !hasFailed("tracker") && element.querySelector(".sd-tracker") && (viewed?.id ?? combat) === combat;
  return Boolean(inTracker || opened?.rendered);
}
