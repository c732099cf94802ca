import { pick } from "../../rules/lists";
import { type BlockTrait, emptyBlock } from "../../rules/stat-block/block";
import { quoted } from "../../rules/stat-block/brackets";
import { plainType } from "../../rules/stat-block/clean";
import { type Catalogue, complete } from "../../rules/stat-block/complete";
import { readGear } from "../../rules/stat-block/gear";
import { readTrait } from "../../rules/stat-block/traits";
import { listInEnglish } from "../../rules/stat-block/translate-list";
import { Dictionary } from "../../rules/stat-block/vocabulary";
import { subType } from "../base/package";
import { openLibrary } from "../stat-blocks/catalogue";

/** It gets the rules of its namesake in a compendium only here, as it is made. After that its name is free. */
export async function addByName(actor: Actor, type: "trait" | "gear", text: string): Promise<void> {
  if (!text.trim()) return;
  const { vocabularies, itemsFor } = await openLibrary();
  const [own] = vocabularies;
  const { catalogue, named } = itemsFor(own.language);
  // "Brave (Minor)" is read as it would be in a stat block. A text without a name and brackets is all name.
  const typed = plainType(text.trim());
  const english = own.language === "en" ? typed : listInEnglish(typed, "traits", new Dictionary([own]));
  const entry = /^[^([].*[([]/.test(typed) ? english : quoted(text.trim());
  const { name, note, asWritten, ...system } = type === "trait" ? traitIn(entry, catalogue) : readGear(entry, false);
  const known = named(name);
  const namesake = known?.type === subType(type) ? known.toObject() : null;
  const data = {
    name: name || text.trim(),
    type: subType(type),
    img: namesake?.img,
    system: {
      ...namesake?.system,
      ...pick<unknown>(system, (_key, value) => value !== null),
      ...(note && { description: `<p>${foundry.utils.escapeHTML(note)}</p>` }),
    },
  };
  await actor.createEmbeddedDocuments("Item", [data]);
}

/** With the rules that its name stands for. A namesake's description is not among them, as it has formatting to keep. */
function traitIn(entry: string, catalogue: Catalogue): BlockTrait {
  const written = readTrait(entry, {});
  const [completed] = complete({ ...emptyBlock(""), traits: [written] }, catalogue).block.traits;
  return { ...written, ...completed, note: written.note };
}
