/**
 * Checked against Draw Steel 1.0.0, under src/module/data/:
 * - stamina and statuses.immunities: actor/base-actor.mjs
 * - characteristics: actor/creature.mjs; monster.keywords: actor/npc.mjs
 * - level and skills.value: actor/hero.mjs and npc.mjs
 * - an ability's category, keywords and power: item/ability.mjs
 * - its damage: pseudo-documents/power-roll-effects/damage-effect.mjs
 */
import { expect, test } from "vitest";
import { AVERAGE, item, reading } from "./reading";

function being(type, scores, stamina, { keywords = [], immune = [], items = [] } = {}) {
  const all = Object.entries({ reason: 0, intuition: 0, presence: 0, ...scores });
  const system = {
    characteristics: Object.fromEntries(all.map(([key, value]) => [key, { value }])),
    stamina: { temporary: 0, ...stamina },
    statuses: { immunities: new Set(immune) },
    ...(type === "npc" && { monster: { keywords: new Set(keywords) } }),
  };
  return reading("draw-steel", { type, system, items });
}

function ability(name, category, keywords, value) {
  const effects = new Map([
    ["a", { type: "forced" }],
    ["b", { type: "damage", damage: { tier2: { value } } }],
  ]);
  const power = { characteristic: { value: 2 }, effects };
  return item("ability", name, { category, keywords: new Set(keywords), power });
}

test("a hero strikes with a signature ability or a free strike, at its middle tier", () => {
  const items = [
    ability("Ranged Free Strike", "freeStrike", ["ranged"], "4 + @chr"),
    ability("Cleave", "signature", ["melee"], "6 + @chr"),
    ability("Finale", "heroic", ["melee"], "20"),
  ];
  const hero = being("hero", { presence: 2, intuition: 1 }, { value: -5, max: 30 }, { items });
  expect(hero).toMatchObject({ mentalStrength: 11, woundLines: 4, weapon: "Cleave", ranged: "no", lacks: [] });
  expect(hero.weapons).toEqual({ "Ranged Free Strike": "6", Cleave: "8" });
});

test("a villager is an average person", () => {
  const commoner = being("npc", {}, { value: 4, max: 4 }, { keywords: ["humanoid"] });
  expect(commoner).toMatchObject({ ...AVERAGE, hitPoints: "stamina", lacks: [] });
});

test("an animal is an animal", () => {
  const items = [ability("Bite", "signature", ["melee"], "5")];
  const wolf = being("npc", { reason: -2, presence: -1 }, { value: 20, max: 20 }, { keywords: ["animal"], items });
  expect(wolf).toMatchObject({ mind: "animal", mentalStrength: 9, damage: "5" });
});

test("a witless corpse and an object are mindless", () => {
  const more = { keywords: ["undead"], immune: ["frightened"] };
  const corpse = being("npc", { reason: -5, intuition: -2, presence: -5 }, { value: 20, max: 20 }, more);
  expect(corpse).toMatchObject({ mind: "mindless", mentalStrength: 6, fearless: "yes" });
  expect(reading("draw-steel", { type: "object", system: {} }).mind).toBe("mindless");
});

test("a hero's level steadies them, and the Intimidate skill brings leverage", () => {
  const characteristics = { presence: { value: 0 }, intuition: { value: 0 } };
  const system = { characteristics, level: 6, skills: { value: new Set(["intimidate"]) } };
  expect(reading("draw-steel", { type: "hero", system })).toMatchObject({ mentalStrength: 13, leverage: 1 });
});

test("a party, which has no characteristics or Stamina, plays as average", () => {
  const party = reading("draw-steel", { type: "party", system: {} });
  expect(party).toMatchObject({ ...AVERAGE, lacks: ["mentalStrength", "woundLines", "hitPoints"] });
});
