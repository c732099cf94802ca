import { guarded } from "../base/guard";
import { t } from "../base/i18n";
import { isSystem } from "../base/package";
import { places } from "../base/places";
import { recordOn } from "../ports/record-store";
import { untilShown } from "../session/curtain";
import { isOursToRun } from "../tracker/ours";
import type { TrackerPanel } from "../tracker/tracker";
import { rowMenu } from "./row-menu";
import { ifWoken, wake, whenAwake } from "./wake";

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

function withStaredowns(Host: typeof Tracker): typeof Tracker<Tracker.RenderContext> {
  // Foundry derives hook names from the class's name, so it must have one.
  return class StaredownTracker extends Host {
    #panel?: TrackerPanel;

    constructor(...options: ConstructorParameters<typeof Tracker>) {
      super(...options);
      ifWoken(({ TrackerPanel }) => {
        this.#panel = new TrackerPanel(this);
        if (this.rendered) this.#panel.draw();
      });
    }

    protected override async _prepareTrackerContext(
      context: Tracker.RenderContext & Partial<Tracker.TrackerContext>,
      options: Tracker.RenderOptions,
    ): Promise<Tracker.TrackerContext | void> {
      // Foundry's own rows show who is defeated, and every status.
      await untilShown(this.viewed);
      const prepared = await super._prepareTrackerContext(context, options);
      if (this.#panel) this.#panel.sortRows(context);
      else if (isOursToRun(this.viewed)) {
        // Foundry's list may have someone on it whom ours hides.
        context.turns = [];
        whenAwake(() => this.render());
      } else if (recordOn(this.viewed)) void wake();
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
      this.#panel?.draw();
    }

    protected override _getEntryContextOptions(): foundry.applications.ux.ContextMenu.Entry<HTMLElement>[] {
      places.trackerMenu = true;
      return [...rowMenu(), ...super._getEntryContextOptions()];
    }
  };
}

/** Our game has rounds, but neither turns nor initiative, and Foundry assumes both. */
function registerNoInitiative(): void {
  // Foundry would give the first combatant the turn, and draw a marker under their token.
  const giveNobodyTheTurn = guarded("tracker", ({ id }: Combat, changes: { turn?: number | null }) => {
    if (isOursToRun(game.combats.get(id ?? ""))) changes.turn = null;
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
