/**
 * Checked against WFRP4e 9.6.4, under src/model/:
 * - characteristics.*.value and status.wounds: actor/components/characteristics.js and status.js
 * - a weapon's Damage, damage.dice, isRanged and equipped: item/weapon.js and item/components/equippable.js
 * - a skill's advances: item/skill.js
 * - a trait's rollable and disabled: item/trait.js
 * The names of the traits are those that its effect scripts and its English language file use.
 */
import { expect, test } from "vitest";
import { AVERAGE, item, reading } from "./reading";

function being(type, { wp, int }, wounds, items = []) {
  const characteristics = { wp: { value: wp }, int: { value: int } };
  return reading("wfrp4e", { type, system: { characteristics, status: { wounds } }, items });
}

const weapon = (name, Damage, equipped, more = {}) =>
  item("weapon", name, { Damage, damage: { dice: "" }, equipped: { value: equipped }, isRanged: false, ...more });

const trait = (name, Damage = 0) =>
  item("trait", name, { Damage, rollable: { damage: Damage > 0, dice: "" }, disabled: false, isRanged: false });

test("a hero levels the equipped blunderbuss", () => {
  const blast = { isRanged: true, qualities: { value: [{ name: "blast", value: 3 }] } };
  const items = [weapon("Zweihander", 9, false, { damage: { dice: "1d10" } }), weapon("Blunderbuss", 8, true, blast)];
  const hero = being("character", { wp: 48, int: 35 }, { value: 3, max: 14 }, items);
  expect(hero).toMatchObject({ mentalStrength: 14, woundLines: 3, damage: "8", ranged: "yes", imprecise: "yes" });
  expect(hero.weapons.Zweihander).toBe("1d10+9");
});

test("a peasant is an average person", () => {
  const commoner = being("npc", { wp: 30, int: 30 }, { value: 12, max: 12 }, [weapon("Cudgel", 7, true)]);
  expect(commoner).toMatchObject({ ...AVERAGE, hitPoints: "status.wounds", lacks: [] });
});

test("advances in Cool steady a veteran, and those in Intimidate bring leverage", () => {
  const skill = (name, value) => item("skill", name, { advances: { value } });
  const items = [skill("Cool", 15), skill("Intimidate", 5), skill("Row", 40), trait("Cool")];
  expect(being("npc", { wp: 30, int: 30 }, { value: 9, max: 9 }, items)).toMatchObject({
    mentalStrength: 13,
    leverage: 1,
  });
});

test("a Bestial creature is an animal that fights with its traits", () => {
  const wolf = being("creature", { wp: 15, int: 15 }, { value: 10, max: 10 }, [trait("Bestial"), trait("Weapon", 6)]);
  expect(wolf).toMatchObject({ mind: "animal", mentalStrength: 7 });
  expect(wolf.weapons).toEqual({ Weapon: "6" });
});

test("a Construct is mindless, and immunity to psychology is Fearless", () => {
  const items = [trait("Construct"), trait("Immunity to Psychology")];
  const skeleton = being("creature", { wp: 0, int: 0 }, { value: 12, max: 12 }, items);
  expect(skeleton).toMatchObject({ mind: "mindless", mentalStrength: 4, fearless: "yes" });
});

test("someone without characteristics plays as average", () => {
  const blank = reading("wfrp4e", { type: "npc", system: { status: { wounds: { value: 8, max: 8 } } } });
  expect(blank).toMatchObject({ ...AVERAGE, damage: "", lacks: ["mentalStrength"] });
});
