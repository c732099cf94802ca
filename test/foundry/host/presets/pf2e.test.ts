/**
 * Checked against pf2e's source under src/module/, and the types generated from it in 7H3LaughingMan/foundry-pf2e
 * (c9d7838, February 2025):
 * - abilities.*.mod, attributes.hp and attributes.immunities: actor/data/base and actor/creature/data
 * - traits.value, and an NPC's shape as a whole: packs/pathfinder-monster-core/animated-broom.json at 085341c
 * - an NPC attack's damageRolls, range, isRanged and linkedWeapon: item/melee/data and document
 * - a weapon's damage with its striking dice, range and isEquipped: item/weapon/data and document
 * - a spell's damage, heightening, rank and baseRank: item/spell/data and document
 * - details.level and a skill's proficient: actor/npc/data and document
 */
import { expect, test } from "vitest";
import { AVERAGE, item, reading } from "./reading";

function creature(type, traits, mods, hp, { immune = [], items = [], level = 0, trained = false } = {}) {
  const abilities = Object.entries({ str: 0, int: 0, wis: 0, cha: 0, ...mods }).map(([key, mod]) => [key, { mod }]);
  const attributes = { hp: { temp: 0, ...hp }, immunities: immune.map((kind) => ({ type: kind })) };
  const system = {
    abilities: Object.fromEntries(abilities),
    attributes,
    traits: { value: traits },
    details: { level: { value: level } },
  };
  return reading("pf2e", { type, system, items, skills: { intimidation: { proficient: trained } } });
}

const weapon = (name, isEquipped, dice, die, range, traits = []) =>
  item("weapon", name, { damage: { dice, die, modifier: 0 }, range, traits: { value: traits } }, { isEquipped });

const attack = (name, rolls, isRanged = false) =>
  item("melee", name, { damageRolls: { ...rolls }, range: null }, { isRanged, linkedWeapon: null });

test("a hero adds Strength to a held blade and a thrown javelin, but not to a bow", () => {
  const items = [
    weapon("Shortbow", false, 1, "d6", 60),
    weapon("Javelin", false, 1, "d6", 30, ["thrown"]),
    weapon("Striking sword", true, 2, "d8", null),
  ];
  const hero = creature("character", ["human"], { str: 4, wis: 2, cha: 1 }, { value: 30, max: 48 }, { items });
  expect(hero).toMatchObject({ mentalStrength: 11, woundLines: 1, weapon: "Striking sword", ranged: "no", lacks: [] });
  expect(hero.weapons).toEqual({ Shortbow: "1d6", Javelin: "1d6+4", "Striking sword": "2d8+4" });
});

test("a commoner is an average person, who fights with an attack and not with its inventory", () => {
  const items = [weapon("Sling", true, 1, "d6", 50), attack("Rock", [{ damage: "1d4+2", category: null }], true)];
  const commoner = creature("npc", ["human", "humanoid"], {}, { value: 10, max: 10 }, { items });
  expect(commoner).toMatchObject({ ...AVERAGE, ranged: "yes", hitPoints: "attributes.hp" });
  expect(commoner.weapons).toEqual({ Rock: "1d4+2" });
});

test("a beast is an animal, and what bleeds later is no part of its bite", () => {
  const rolls = [{ damage: "1d6", category: "persistent" }, { damage: "1d8+3" }, { damage: "1d4", category: null }];
  const items = [attack("Jaws", rolls)];
  const wolf = creature("npc", ["animal"], { int: -4, wis: 2, cha: -2 }, { value: 24, max: 24 }, { items });
  expect(wolf).toMatchObject({ mind: "animal", mentalStrength: 10, damage: "1d8+1d4+3" });
});

test("a mindless thing and a hazard are mindless, and a dragon stops at 18", () => {
  const hp = { value: 6, max: 6 };
  const broom = creature("npc", ["construct", "mindless"], { wis: -5, cha: -5 }, hp, { immune: ["mental"] });
  expect(broom).toMatchObject({ mind: "mindless", mentalStrength: 7, fearless: "yes" });
  expect(reading("pf2e", { type: "hazard", system: {} }).mind).toBe("mindless");
  expect(creature("npc", ["dragon"], { wis: 8, cha: 7 }, hp, { level: 18 }).mentalStrength).toBe(18);
});

test("a seasoned bruiser outfaces a courtier, and brings leverage", () => {
  const hp = { value: 9, max: 9 };
  expect(creature("npc", [], { wis: 1, cha: 4 }, hp)).toMatchObject({ mentalStrength: 12, leverage: 0 });
  expect(creature("npc", [], {}, hp, { level: 5, trained: true })).toMatchObject({ mentalStrength: 13, leverage: 1 });
});

test("a caster threatens with a cantrip, heightened to their rank", () => {
  const spell = (name, traits, type, heightening) => {
    const damage = { a: { formula: "2d4", kinds: new Set(["damage"]), type, category: null } };
    return item(
      "spell",
      name,
      { traits: { value: traits }, damage, heightening },
      { rank: 3, baseRank: 1, isRanged: true },
    );
  };
  const items = [
    weapon("Staff", true, 1, "d4", null),
    spell("Sparks", ["cantrip"], "fire", { type: "interval", interval: 1, damage: { a: "1d4" } }),
    spell("Sting", ["cantrip"], "acid"),
    spell("Bane of the dead", ["cantrip"], "vitality"),
    spell("Inferno", [], "fire"),
  ];
  const caster = creature("character", [], {}, { value: 9, max: 9 }, { items });
  expect(caster).toMatchObject({ weapon: "Sparks", ranged: "yes" });
  expect(caster.weapons).toEqual({ Staff: "1d4", Sparks: "2d4+2d4", Sting: "2d4" });
});

test("a familiar, which has no attributes of its own, has an average Mental Strength", () => {
  const system = { attributes: { hp: { value: 5, max: 5 } }, traits: { value: ["minion"] } };
  const familiar = reading("pf2e", { type: "familiar", system });
  expect(familiar).toMatchObject({ mentalStrength: 10, mind: "animal", damage: "", lacks: ["mentalStrength"] });
});
