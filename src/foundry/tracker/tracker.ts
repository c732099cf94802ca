import { guard, guarded, hasFailed, reportFailure } from "../base/guard";
import { places } from "../base/places";
import { staredownWidget } from "../staredown/panel/widget";
import { allSeats } from "../staredown/seats/seats";
import { openStaredownWindow } from "../staredown/panel/window";
import { onChange } from "../base/changes";
import { mount } from "../ui/widget";
import { forgetOrders, type Order, sharedOrderOf } from "./order";
import { markRows } from "./row";

import Tracker = foundry.applications.sidebar.tabs.CombatTracker;

/** What Foundry's own rows show of an order. */
function outlineOf(order: Order | null): string {
  return JSON.stringify([order?.rows, order?.placed.map(({ place, owned }) => [place, owned])]);
}

let drawn = outlineOf(null);

/** Foundry does not know that a chat card or an injury can change the order. All else in a row redraws itself. */
export function followOrder(): void {
  onChange(
    guarded("tracker", ({ kind }) => {
      if (kind === "aim" || kind === "outbox" || kind === "lockIn") return;
      forgetOrders();
      if (outlineOf(sharedOrderOf(ui.combat.viewed?.id ?? "")) !== drawn) void ui.combat.render();
    }),
  );
}

/** What we add to one of Foundry's trackers: the order of its rows, the marks on them, and a panel above them. */
export class TrackerPanel {
  #panel?: HTMLElement;
  #order: Order | null = null;

  constructor(private readonly tracker: Pick<Tracker, "viewed" | "element">) {}

  sortRows(context: Partial<Tracker.TrackerContext>): void {
    void guard("tracker", () => {
      this.#order = null;
      forgetOrders();
      const order = (this.#order = sharedOrderOf(this.tracker.viewed?.id ?? ""));
      drawn = outlineOf(order);
      if (!order) return;
      context.turns = order.rows.flatMap(({ id, name }) => {
        const turn = context.turns?.find((one) => one.id === id);
        return turn ? { ...turn, name: name ?? turn.name } : [];
      });
    });
  }

  draw(): void {
    const { element, viewed } = this.tracker;
    void guard("tracker", () => this.#mountPanel());
    void guard("tracker", () => this.#order && markRows(element, viewed?.id ?? "", this.#order));
  }

  /** The panel is none of Foundry's parts, so a redraw leaves it alone, with its focus and scrolling. */
  #mountPanel(): void {
    const combat = this.tracker.viewed?.id ?? "";
    if (this.#panel?.isConnected && this.#panel.dataset.encounter === combat) return;
    this.#panel?.remove();
    const page = this.tracker.element.ownerDocument;
    const panel = (this.#panel = page.createElement("div"));
    panel.className = "staredown sd-tracker";
    panel.dataset.encounter = combat;
    const failed = (error: unknown): void => {
      // The staredown may have been in this panel and nowhere else.
      if (!hasFailed("tracker") && allSeats().some(({ at, mine }) => mine && at.combat === combat))
        openStaredownWindow(combat, false);
      reportFailure("tracker", error);
    };
    if (combat !== "")
      mount(panel.appendChild(page.createElement("div")), {
        ...staredownWidget(combat, openStaredownWindow),
        restsOutOfSight: true,
        failed,
      });
    if (game.user.isGM)
      import("./gm-widgets").then(({ mountGmWidgets }) => mountGmWidgets(panel, combat, failed)).catch(failed);
    const rows = this.tracker.element.querySelector("[data-application-part=tracker], .combat-tracker");
    places.tracker = rows !== null;
    if (rows) rows.before(panel);
    else (this.tracker.element.querySelector(".window-content") ?? this.tracker.element).append(panel);
  }
}
