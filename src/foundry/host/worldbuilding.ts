import { t } from "../base/i18n";
import { PACKAGE_ID, subType } from "../base/package";
import { guardGestures } from "../ui/gestures";

const BUTTONS = `${PACKAGE_ID}-create`;

/** Simple Worldbuilding is the one host on which our own Actor and Item types are supported. */
export function fitWorldbuilding(): void {
  const models: Record<string, unknown> = CONFIG.Item.dataModels;
  for (const [type, model] of Object.entries(models)) {
    // Foundry's types cannot say that every entry is a data model's class.
    if (type.startsWith(`${PACKAGE_ID}.`)) models[type] = withAttributes(model as ItemModel);
  }
  Hooks.on("renderActorDirectory", (_directory, element) => addCreateButtons(element));
}

interface ItemModel {
  new (...args: never[]): object;
  defineSchema(): object;
}

/** Its roll data takes `attributes` from a plain copy of every item, and a copy holds only what the schema does. */
function withAttributes(Model: ItemModel): ItemModel {
  return class extends Model {
    static override defineSchema(): object {
      return { ...super.defineSchema(), attributes: new foundry.data.fields.ObjectField() };
    }
  };
}

/** Its own Create Actor dialog offers only its own type. */
function addCreateButtons(directory: HTMLElement): void {
  if (!game.user.can("ACTOR_CREATE") || directory.querySelector(`.${BUTTONS}`)) return;
  const row = directory.ownerDocument.createElement("div");
  row.className = `${BUTTONS} action-buttons flexrow`;
  const offers = [
    { type: subType("character"), label: t("Host.createCharacter"), name: t("Host.newCharacter") },
    { type: subType("npc"), label: t("Host.createNpc"), name: t("Host.newNpc") },
  ];
  for (const { type, label, name } of offers) {
    const button = row.appendChild(directory.ownerDocument.createElement("button"));
    button.type = "button";
    button.textContent = label;
    button.addEventListener("click", () => void Actor.implementation.create({ name, type }, { renderSheet: true }));
  }
  guardGestures(row);
  directory.querySelector(".directory-header")?.append(row);
}
