/** The table in memory of `test/referee`, with each user's screens drawn from the real templates and strings. */
import { actionWidget } from "../../../src/foundry/actions/widget";
import { mountCard } from "../../../src/foundry/cards/card";
import { staredownWidget } from "../../../src/foundry/staredown/panel/widget";
import { sharedOrderOf } from "../../../src/foundry/tracker/order";
import { rowWidget } from "../../../src/foundry/tracker/row";
import type { Widget } from "../../../src/foundry/ui/widget";
import { openTable, type Table, type UserTab } from "../../referee/table";
import { sitAs } from "./game";
import { Screen } from "./screen";

/** `const { table, gm, ana, ben, cy } = await openScreens({ figures })`, with the setup that `openTable` takes. */
export async function openScreens(setup: Parameters<typeof openTable>[0] = {}) {
  const { users = ["gm", "ana", "ben", "cy"] } = setup;
  const table = await openTable(setup);
  return { table, ...Object.fromEntries(users.map((user) => [user, new Viewer(table, table.as(user))])) };
}

export class Viewer {
  readonly #memories = new Map();

  constructor(
    readonly table: Table,
    readonly tab: UserTab,
  ) {}

  /** Any widget. `make` returns one, or mounts one in the root that it is given. */
  screen(make: (root: HTMLElement) => Widget | void) {
    this.sit();
    const root = {};
    return new Screen(this, make(root) ?? root.widget);
  }

  /** By default the newest. */
  card(id = this.table.cards().at(-1).id) {
    return this.screen((root) => void mountCard(root, game.messages.get(id)));
  }

  /** The staredown's window for the newest encounter. `within(name)` is a seat. */
  panel() {
    return this.screen(() => staredownWidget(this.table.combat));
  }

  /** What the token menu, the sheet and the tracker offer a figure. */
  actions(uuid: string) {
    return this.screen(() => actionWidget(() => uuid));
  }

  /** What we add to a figure's row in the tracker. */
  row(uuid: string) {
    const { combat } = this.table;
    return this.screen(() =>
      rowWidget(
        combat,
        sharedOrderOf(combat).placed.find(({ id }) => id === uuid),
      ),
    );
  }

  /** After this, any function in `src/foundry` that makes a view model answers as it would for this user. */
  sit() {
    sitAs(this.table, this.tab.browser, (key) => this.memoryOf(key));
  }

  memoryOf(key: string) {
    const unfolded = {};
    if (!this.#memories.has(key))
      this.#memories.set(key, { fields: {}, unfolded, isUnfolded: (fold) => fold in unfolded });
    return this.#memories.get(key);
  }
}
