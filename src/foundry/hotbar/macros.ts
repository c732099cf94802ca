import * as v from "valibot";
import { itemDataOf } from "../data/items";
import { labelled, t } from "../base/i18n";
import { PACKAGE_ID, packagePath } from "../base/package";
import { actorOf } from "../base/documents";
import { Dragged } from "./drag";

interface MacroData {
  readonly name: string;
  readonly img: string;
  readonly command: string;
}

const ItemDrag = v.object({ type: v.literal("Item"), uuid: v.string() });

/** Turns a roll, an action or a weapon that is dropped on the hotbar into a macro. False for anything else. */
export function makeMacro(dropped: unknown, slot: number): boolean {
  const macro = v.is(Dragged, dropped) ? buttonMacro(dropped) : v.is(ItemDrag, dropped) && weaponMacro(dropped.uuid);
  if (macro) void assign(macro, slot);
  return Boolean(macro);
}

function buttonMacro(dragged: Dragged): MacroData {
  const actor = actorOf(dragged.who);
  const name = labelled(actor?.name ?? "", dragged.name);
  if (dragged.type === "StaredownAction") {
    const options = Object.keys(dragged.options).length > 0 ? [dragged.options] : [];
    return {
      name,
      img: packagePath(`icons/${iconOf(dragged.action)}.svg`),
      command: call("act", dragged.who, dragged.action, ...options),
    };
  }
  const command = call("roll", dragged.who, dragged.using, dragged.options);
  return { name, img: packagePath("icons/dice.svg"), command };
}

function iconOf(action: string): string {
  if (action.endsWith(".defend") || action === "evade") return "armour";
  if (action.startsWith("melee.")) return "sword";
  return action.startsWith("shot.") ? "pistol" : "staredown";
}

/** Null for anything but one of our weapons in someone's hands, which is left to Foundry. */
function weaponMacro(uuid: string): MacroData | null {
  const [, holder = "", id = ""] = /^(.+)\.Item\.(\w+)$/.exec(uuid) ?? [];
  const actor = actorOf(holder);
  const item = actor?.items.get(id);
  const weapon = item && itemDataOf(item);
  if (!actor || weapon?.itemType !== "weapon") return null;
  const action = weapon.ranged ? "shot.attack" : "melee.attack";
  return {
    name: labelled(actor.name, weapon.parent.name),
    img: weapon.parent.img ?? "",
    command: call("act", (actor.token ?? actor).uuid, action, { weapon: id }),
  };
}

function call(name: "roll" | "act", ...values: unknown[]): string {
  return `await game.${PACKAGE_ID}.${name}(${values.map((value) => JSON.stringify(value)).join(", ")});`;
}

async function assign(data: MacroData, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) {
    ui.notifications.warn(t("Hotbar.notAllowed"));
    return;
  }
  const made = game.macros.find(({ command, isAuthor }) => isAuthor && command === data.command);
  const macro = made ?? (await Macro.implementation.create({ ...data, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
