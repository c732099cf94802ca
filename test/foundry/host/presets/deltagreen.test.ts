/**
 * Checked against Delta Green 2.0.1, under module/data/:
 * - health and statistics: actor/base/base-actor.js and general.js
 * - effectiveValue and meleeDamageBonusFormula: derived/actor-derived.js
 * - a weapon's skill, damage, isLethal and equipped: item/weapon.js
 */
import { expect, test } from "vitest";
import { AVERAGE, item, reading } from "./reading";

function being(type, { pow, int, bonus = "" }, health, items = []) {
  const score = (value) => ({ value, effectiveValue: value });
  const statistics = { pow: score(pow), int: score(int), str: { meleeDamageBonusFormula: bonus } };
  return reading("deltagreen", { type, system: { statistics, health: { min: 0, ...health } }, items });
}

const weapon = (name, skill, damage, more = {}) =>
  item("weapon", name, { skill, damage, isLethal: false, equipped: true, ...more });

test("an agent draws the equipped pistol, and a Lethality rating is left to be rolled by hand", () => {
  const items = [
    weapon("Unarmed", "unarmed_combat", "1D4-1"),
    weapon("Pistol", "firearms", "1D10"),
    weapon("Heavy rifle", "firearms", "2D10", { isLethal: true, equipped: false }),
    weapon("Carbine", "firearms", "1D12", { equipped: false }),
  ];
  const agent = being("agent", { pow: 14, int: 12, bonus: "+1" }, { value: 9, max: 13 }, items);
  expect(agent).toMatchObject({ mentalStrength: 14, woundLines: 1, weapon: "Pistol", ranged: "yes", lacks: [] });
  expect(agent.weapons).toEqual({ Unarmed: "1d4", Pistol: "1d10", "Heavy rifle": "", Carbine: "1d12" });
});

test("a bystander is an average person", () => {
  const commoner = being("npc", { pow: 10, int: 10 }, { value: 10, max: 10 }, [
    weapon("Knife", "melee_weapons", "1D4"),
  ]);
  expect(commoner).toMatchObject({ ...AVERAGE, damage: "1d4", ranged: "no", hitPoints: "health" });
});

test("an agent's armour is read, and a persuasive one brings leverage", () => {
  const system = { health: { value: 9, max: 9, protection: 3 }, skills: { persuade: { proficiency: 60 } } };
  expect(reading("deltagreen", { type: "agent", system })).toMatchObject({ armour: 3, leverage: 1 });
});

test("a guard dog is an animal", () => {
  expect(being("npc", { pow: 10, int: 2 }, { value: 12, max: 12 }).mind).toBe("animal");
});

test("a thing without intelligence and a van are mindless, and a horror stops at 18", () => {
  const health = { value: 30, max: 30 };
  expect(being("unnatural", { pow: 1, int: 0 }, health)).toMatchObject({ mind: "mindless", mentalStrength: 4 });
  expect(being("unnatural", { pow: 40, int: 25 }, health)).toMatchObject({ mind: "person", mentalStrength: 18 });
  expect(reading("deltagreen", { type: "vehicle", system: { health } }).mind).toBe("mindless");
});

test("someone without statistics plays as average", () => {
  const blank = reading("deltagreen", { type: "npc", system: { health: { value: 10, max: 10 } } });
  expect(blank).toMatchObject({ ...AVERAGE, lacks: ["mentalStrength", "mind"] });
});
