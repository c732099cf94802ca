import { TRAITS } from "../../rules/character";
import { pick } from "../../rules/lists";
import { readGear } from "../../rules/stat-block/gear";
import { readTrait } from "../../rules/stat-block/traits";
import { keyNamed } from "../../rules/stat-block/words";
import { subType } from "../base/package";
import { knownItems } from "../stat-blocks/catalogue";

interface Written {
  readonly name: string;
  readonly note: string;
  /** Null for each that the text does not give. */
  readonly system: Readonly<Record<string, unknown>>;
}

/** It gets the rules of its namesake in a compendium only here, as it is made. After that its name is free. */
export async function addByName(actor: Actor, type: "trait" | "gear", text: string): Promise<void> {
  if (!text.trim()) return;
  const { name, note, system } = read(type, text.trim());
  const known = (await knownItems()).named(name);
  const namesake = known?.type === subType(type) ? known.toObject() : null;
  const rule = type === "trait" && keyNamed(TRAITS, name);
  const data = {
    name,
    type: subType(type),
    img: namesake?.img,
    system: {
      ...(rule && { rule }),
      ...namesake?.system,
      ...pick(system, (_key, value) => value !== null),
      ...(note && { description: `<p>${foundry.utils.escapeHTML(note)}</p>` }),
    },
  };
  await actor.createEmbeddedDocuments("Item", [data]);
}

/** "Brave (Minor)" is read as it would be in a stat block. A text without brackets is all name. */
function read(type: "trait" | "gear", text: string): Written {
  const asName = { name: text, note: "", system: {} };
  if (!/.[([]/.test(text)) return asName;
  const { name, note, asWritten, ...system } = type === "trait" ? readTrait(text, null) : readGear(text, false);
  return name ? { name, note, system } : asName;
}
