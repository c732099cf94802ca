/** The keys that the sheets put together, and those that Foundry looks up for the fields of our data models. */
import { POINTS_DEEDS } from "../../src/referee/model/points";
import { declared } from "./source";

const ACTOR_FIELDS = [
  ...["storyPoints", "usualStoryPoints", "goal", "techLevel", "mentalStrengthOverride"],
  ...["stance", "mind", "temperament", "lines"],
];
const ITEM_FIELDS = ["ranged", "kind", "grade", "rating", "defenceModifier", "quantity", "bonus.value", "skill"];
const HINTED_ITEM_FIELDS = [
  ...["damage", "imprecise", "armour", "rule", "leverage", "storyPoints"],
  ...["bonus.always", "bonus.to", "moves", "tricks"],
];

const label = (field) => `FIELDS.${field}.label`;
const hint = (field) => `FIELDS.${field}.hint`;

export const SHEET_FAMILIES = {
  Actor: [...ACTOR_FIELDS.map(label), hint("lines")],
  Item: [...[...ITEM_FIELDS, ...HINTED_ITEM_FIELDS].map(label), ...HINTED_ITEM_FIELDS.map(hint)],
  "Points.Told": POINTS_DEEDS,
  Sheet: ["biography", "description"],
  "Sheet.Clear": declared("AFFLICTIONS", "src/foundry/sheets"),
  "Sheet.DamageRefused": declared("DamageFault", "src/rules"),
};
