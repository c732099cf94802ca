import { guard, guarded, hasFailed, reportFailure } from "../base/guard";
import { places } from "../base/places";
import { staredownWidget } from "../staredown/panel/widget";
import { allSeats } from "../staredown/seats/seats";
import { openStaredownWindow } from "../staredown/panel/window";
import { onChange } from "../base/changes";
import { untilShown } from "../session/curtain";
import { mount } from "../ui/widget";
import { rowMenu } from "./menu";
import { forgetOrders, type Order, orderOf, sharedOrderOf } from "./order";
import { markRows } from "./row";
import { t } from "../base/i18n";
import { isSystem } from "../base/package";

import Tracker = foundry.applications.sidebar.tabs.CombatTracker;

/** Foundry builds its sidebar just after `setup`, by when a host system and other modules have put in their trackers. */
export function registerTracker(): void {
  registerNoInitiative();
  Hooks.once(
    "setup",
    guarded("tracker", () => {
      // The Foundry types make the slot's class abstract, and hide its constructor.
      Object.assign(CONFIG.ui, { combat: withStaredowns(CONFIG.ui.combat as typeof Tracker) });
    }),
  );
}

/** What Foundry's own rows show of an order. */
function outlineOf(order: Order | null): string {
  return JSON.stringify([order?.rows, order?.placed.map(({ place, owned }) => [place, owned])]);
}

function withStaredowns(Host: typeof Tracker): typeof Tracker<Tracker.RenderContext> {
  let drawn = "";
  // Foundry does not know that a chat card or an injury can change the order. All else in a row redraws itself.
  onChange(
    guarded("tracker", ({ kind }) => {
      if (kind === "aim" || kind === "outbox" || !game.ready) return;
      forgetOrders();
      if (outlineOf(sharedOrderOf(ui.combat.viewed?.id ?? "")) !== drawn) void ui.combat.render();
    }),
  );

  // Foundry derives hook names from the class's name, so it must have one.
  return class StaredownTracker extends Host {
    #panel?: HTMLElement;
    #order: Order | null = null;

    protected override async _prepareTrackerContext(
      context: Tracker.RenderContext & Partial<Tracker.TrackerContext>,
      options: Tracker.RenderOptions,
    ): Promise<Tracker.TrackerContext | void> {
      // Foundry's own rows show who is defeated, and every status.
      await untilShown(this.viewed);
      const prepared = await super._prepareTrackerContext(context, options);
      this.#order = null;
      await guard("tracker", () => {
        forgetOrders();
        const order = (this.#order = sharedOrderOf(this.viewed?.id ?? ""));
        drawn = outlineOf(order);
        if (!order) return;
        context.turns = order.rows.flatMap(({ id, name }) => {
          const turn = context.turns?.find((one) => one.id === id);
          return turn ? { ...turn, name: name ?? turn.name } : [];
        });
      });
      return prepared;
    }

    protected override async _onRender(
      context: object,
      options: Partial<Tracker.RenderOptions> & { renderData?: unknown },
    ): Promise<void> {
      const { renderData, ...plain } = options;
      // Foundry's own method throws if the update that it is drawing was to an encounter that it is not showing.
      const isElsewhere = Array.isArray(renderData) && !renderData.some(({ _id }) => _id === this.viewed?.id);
      await super._onRender(context, isElsewhere ? plain : options);
      await guard("tracker", () => this.#mountPanel());
      await guard("tracker", () => this.#order && markRows(this.element, this.viewed?.id ?? "", this.#order));
    }

    protected override _getEntryContextOptions(): foundry.applications.ux.ContextMenu.Entry<HTMLElement>[] {
      places.trackerMenu = true;
      return [...rowMenu(), ...super._getEntryContextOptions()];
    }

    /** The panel is none of Foundry's parts, so a redraw leaves it alone, with its focus and scrolling. */
    #mountPanel(): void {
      const combat = this.viewed?.id ?? "";
      if (this.#panel?.isConnected && this.#panel.dataset.encounter === combat) return;
      this.#panel?.remove();
      const page = this.element.ownerDocument;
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
      const rows = this.element.querySelector("[data-application-part=tracker], .combat-tracker");
      places.tracker = rows !== null;
      if (rows) rows.before(panel);
      else (this.element.querySelector(".window-content") ?? this.element).append(panel);
    }
  };
}

/** Our game has rounds, but neither turns nor initiative, and Foundry assumes both. */
function registerNoInitiative(): void {
  // Foundry would give the first combatant the turn, and draw a marker under their token.
  const giveNobodyTheTurn = guarded("tracker", ({ id }: Combat, changes: { turn?: number | null }) => {
    if (orderOf(game.combats.get(id ?? "") ?? null)) changes.turn = null;
  });
  Hooks.on("combatStart", giveNobodyTheTurn);
  Hooks.on("combatRound", giveNobodyTheTurn);
  if (!isSystem) return;

  class StaredownCombat extends Combat {
    /** Foundry's own method throws in a system that has no formula. A macro that brings one may still roll. */
    override async rollInitiative(...[ids, options]: Parameters<Combat["rollInitiative"]>): Promise<this> {
      if (options?.formula || CONFIG.Combat.initiative.formula) return super.rollInitiative(ids, options);
      ui.notifications.info(t("Tracker.noInitiative"));
      return this;
    }
  }
  Object.assign(CONFIG.Combat, { documentClass: StaredownCombat });
}
