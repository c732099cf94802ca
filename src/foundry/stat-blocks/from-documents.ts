import { ATTRIBUTES } from "../../rules/character";
import { recordOf } from "../../rules/lists";
import { type BlockBonus, emptyBlock, type StatBlock } from "../../rules/stat-block/block";
import { spell } from "../../rules/stat-block/words";
import { type ActorData, NpcData } from "../data/actors";
import { itemDataOf, type OwnItemData } from "../data/items";
import { parse } from "../ui/patch";
import { linesIn } from "../words/typed";

/** An actor unhurt, with their usual Story Points. It is read from stored data, so no Active Effect is baked in. */
export function blockOf(data: ActorData): StatBlock {
  const { parent: actor, _source: stored } = data;
  const npc = data instanceof NpcData && {
    ...(data.mind !== "person" && { mind: spell(data.mind) }),
    ...(data.temperament !== "none" && { temperament: spell(data.temperament) }),
    ...(data.stance !== "attack" && { stance: spell(data.stance) }),
  };
  return {
    ...blockOfItems(
      actor.items.contents.toSorted((a, b) => a.sort - b.sort),
      data.readied,
    ),
    name: actor.name,
    attributes: recordOf(ATTRIBUTES, (key) => stored.attributes[key].full),
    skills: stored.skills,
    storyPoints: stored.usualStoryPoints,
    techLevel: stored.techLevel,
    mentalStrength: stored.mentalStrengthOverride,
    fields: { type: npc ? "NPC" : "Character", goal: stored.goal, ...npc },
    lines: data instanceof NpcData ? data.lines.filter((line) => line.trim()) : [],
    biography: paragraphsIn(stored.biography),
  };
}

export function blockOfItems(items: readonly Item[], readied = ""): StatBlock {
  const block = emptyBlock("");
  for (const data of items.flatMap((item) => itemDataOf(item) ?? [])) addItem(block, data, readied);
  return block;
}

function addItem(block: StatBlock, data: OwnItemData, readied: string): unknown {
  const common = { name: data.parent.name, note: paragraphsIn(data.description).join(" "), asWritten: false };
  const plainGear = { ...common, gadget: false, quantity: null, storyPoints: null, armour: null, bonus: null };
  switch (data.itemType) {
    case "weapon": {
      const { damage, ranged, imprecise } = data;
      return block.weapons.push({ ...common, damage, ranged, imprecise, readied: data.parent.id === readied });
    }
    case "armour":
      return block.gear.push({ ...plainGear, armour: data.armour });
    case "gear":
      return block.gear.push({
        ...plainGear,
        quantity: data.quantity,
        storyPoints: data.storyPoints || null,
        bonus: bonusOf(data.bonus),
      });
    case "expertise":
      return block.expertise.push({ ...common, skill: data.skill, covers: [...data.moves, ...data.tricks] });
    case "trait":
      return block.traits.push({
        ...common,
        kind: data.kind === "none" ? null : data.kind,
        grade: data.grade === "none" ? null : data.grade,
        rule: data.rule === "none" ? null : data.rule,
        rating: data.rating,
        armour: data.armour || null,
        defenceModifier: data.defenceModifier || null,
        leverage: data.leverage || null,
        bonus: bonusOf(data.bonus),
      });
  }
}

function bonusOf({ value, to, always }: BlockBonus): BlockBonus | null {
  return value === 0 ? null : { value, to: [...to], always };
}

function paragraphsIn(html: string): string[] {
  const body = parse(html);
  for (const block of body.querySelectorAll("p, br, li, div, tr, h1, h2, h3, h4, h5, h6")) block.after("\n");
  return linesIn(body.textContent ?? "");
}
