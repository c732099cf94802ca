import * as v from "valibot";
import { harmOf } from "../../src/rules/damage";
import { pick } from "../../src/rules/lists";
import type { StatBlock } from "../../src/rules/stat-block/block";
import { readStatBlocks } from "../../src/rules/stat-block/read";
import { DEFAULT_TUNING } from "../../src/rules/tuning";
import { vocabularies } from "../content/vocabulary";
import { adapter } from "./adapter";

const VOCABULARIES = vocabularies();

export const statBlock = adapter(v.object({ text: v.string() }), ({ text }) => {
  const reading = readStatBlocks(text, VOCABULARIES);
  return reading.ok ? { blocks: reading.blocks.map(summaryOf) } : { refused: reading.fault };
});

function summaryOf({ name, attributes, skills, storyPoints, traits, expertise, weapons, gear }: StatBlock): object {
  const harms = (damage: string): unknown[] =>
    [1, 2, 3].map((steps) => harmOf({ damage, strength: attributes.strength ?? 0 }, steps, 0, DEFAULT_TUNING));
  return {
    name,
    attributes,
    skills: pick(skills, (_skill, value) => value > 0),
    storyPoints,
    traits: traits.map((trait) => trait.name),
    expertise: expertise.map((area) => [area.skill, area.name]),
    weapons: weapons.map((weapon) => [weapon.name, weapon.damage === null ? null : harms(weapon.damage)]),
    gear: gear.map((item) => item.name),
  };
}
