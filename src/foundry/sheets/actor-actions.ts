import { t } from "../base/i18n";
import type { ITEM_MODELS } from "../data/items";
import { readyWeapon } from "../data/writes";
import { subType } from "../base/package";
import { AFFLICTIONS, sheetData } from "./actor-view";
import type { Saves } from "./entries";
import { clearAffliction, healAll } from "./healing";
import type { NextTest } from "./next-test";

interface Sheet {
  readonly actor: Actor;
  readonly nextTest: NextTest;
  readonly saves: Saves;
  render(): Promise<unknown>;
}

type Action = (this: Sheet, event: Event, button: HTMLElement) => Promise<void> | void;

function itemAt({ actor }: Sheet, button: HTMLElement): Item | undefined {
  return actor.items.get(button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
}

async function open(item: Item | undefined): Promise<void> {
  if (item?.sheet instanceof foundry.applications.api.ApplicationV2) await item.sheet.render({ force: true });
}

/** What each `data-action` of the actor sheet does. A click often ends an entry, so it waits for that to be saved. */
export const ACTOR_ACTIONS: Record<string, Action> = {
  async pickAttribute(_event, button) {
    this.nextTest.pick(button.dataset);
    await this.render();
  },

  async rollTest(_event, button) {
    const { attribute, skill } = button.dataset;
    await this.saves.done;
    this.nextTest.pick({ attribute, skill });
    await Promise.all([this.nextTest.roll(this.actor), this.render()]);
    await this.render();
  },

  healAll() {
    this.saves.add(() => healAll(this.actor));
  },

  clearAffliction(_event, button) {
    const affliction = AFFLICTIONS.find((key) => key === button.dataset.affliction);
    if (affliction) this.saves.add(() => clearAffliction(this.actor, affliction));
  },

  async createItem(_event, button) {
    // The template takes each button's type from the view's groups.
    const type = button.dataset.type as keyof typeof ITEM_MODELS;
    const data = { name: t(`ItemType.${type}`), type: subType(type) };
    await open((await this.actor.createEmbeddedDocuments("Item", [data]))[0]);
  },

  async openItem(_event, button) {
    await open(itemAt(this, button));
  },

  async deleteItem(_event, button) {
    await itemAt(this, button)?.deleteDialog();
  },

  async readyWeapon(_event, button) {
    const id = itemAt(this, button)?.id ?? null;
    await readyWeapon(this.actor, id === sheetData(this.actor).readied ? null : id);
  },
};
