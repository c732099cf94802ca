import type { ITEM_MODELS } from "../data/items";
import { setStatus } from "../data/status";
import { readyWeapon } from "../data/writes";
import { subType } from "../package";
import { sheetData } from "./actor-view";
import { clearHarm, healAll } from "./healing";
import type { NextTest } from "./next-test";

interface Sheet {
  readonly actor: Actor;
  readonly nextTest: NextTest;
  render(options: { parts: string[] }): Promise<unknown>;
}

type Action = (this: Sheet, event: Event, button: HTMLElement) => Promise<void>;

function itemAt({ actor }: Sheet, button: HTMLElement): Item | undefined {
  return actor.items.get(button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
}

async function open(item: Item | undefined): Promise<void> {
  if (item?.sheet instanceof foundry.applications.api.ApplicationV2) await item.sheet.render({ force: true });
}

/** What each `data-action` of the actor sheet does. */
export const ACTOR_ACTIONS: Record<string, Action> = {
  async pickAttribute(_event, button) {
    this.nextTest.pick(button.dataset);
    await this.render({ parts: ["scores"] });
  },

  async rollTest(_event, button) {
    this.nextTest.pick(button.dataset);
    await Promise.all([this.nextTest.roll(this.actor), this.render({ parts: ["scores"] })]);
  },

  async healAll() {
    await healAll(this.actor);
  },

  async clearMark(_event, { dataset: { mark } }) {
    if (mark === "lethal" || mark === "stun") await clearHarm(this.actor, mark);
    else await setStatus(this.actor, "surrendered", false);
  },

  async createItem(_event, button) {
    // The template takes each button's kind from ITEM_MODELS.
    const kind = button.dataset.kind as keyof typeof ITEM_MODELS;
    const data = { name: game.i18n.localize(`TYPES.Item.${kind}`), type: subType(kind) };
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
