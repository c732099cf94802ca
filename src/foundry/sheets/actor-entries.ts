import { ATTRIBUTES } from "../../rules/character";
import { GearData, itemsOf } from "../data/items";
import { drainedList } from "../data/actors";
import { takeNumber } from "../ui/number-box";
import { sheetData } from "./actor-view";
import type { AttributeBoxes } from "./attribute-boxes";
import { pointsLeftIn } from "./belongings-view";
import { type Entry, saveEntry } from "./entries";

/** A box that edits no stored field as it stands is named by what it does, and to what: "rename.<item id>". */
export async function saveActorEntry(actor: Actor, attributes: AttributeBoxes, entry: Entry): Promise<void> {
  const [verb, subject = ""] = entry.name.split(".");
  const attribute = ATTRIBUTES.find((key) => key === subject);
  const item = actor.items.get(subject);

  if (verb === "current" && attribute) await attributes.setCurrent(actor, attribute, entry);
  else if (verb === "full" && attribute) await attributes.setFull(actor, attribute, entry);
  else if (verb === "add" && (subject === "trait" || subject === "gear")) await addItem(actor, subject, entry);
  else if (verb === "rename" && item) await saveEntry(item, { ...entry, name: "name" });
  else if (verb === "gadget") await setGadgetPoints(actor, subject, entry);
  else if (verb === "name" || verb === "system") await saveEntry(actor, entry);
}

/** It shares the reader of stat blocks, which most players never need to load. */
async function addItem(actor: Actor, type: "trait" | "gear", { text }: Entry): Promise<void> {
  const { addByName } = await import("./new-items");
  await addByName(actor, type, text);
}

async function setGadgetPoints(actor: Actor, id: string, { text, label }: Entry): Promise<void> {
  const data = sheetData(actor);
  const gadget = itemsOf(actor, GearData).find(({ parent }) => parent.id === id);
  if (!gadget) return;
  const max = gadget.storyPoints;
  const left = takeNumber(text, { label: label ?? "", min: 0, max, pool: pointsLeftIn(gadget, data) });
  if (left === null) return;
  await actor.update({ system: { drained: drainedList({ ...data.vitals.drained, [id]: max - left }) } });
}
