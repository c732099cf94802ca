/**
 * Checked against CoC7 8.15, under coc7/:
 * - characteristics, attribs.hp and attribs.db: models/actor/global-system.js and document-class.js
 * - a weapon's range.normal.damage and properties: models/item/weapon-system.js
 * - a skill's value: models/item/skill-system.js
 * - half a damage bonus: halfDB in apps/utilities.js
 */
import { expect, test } from "vitest";
import { AVERAGE, item, reading } from "./reading";

function being(type, { pow, int }, hp, db = 0, items = []) {
  const characteristics = { pow: { value: pow }, int: { value: int } };
  return reading("CoC7", { type, system: { characteristics, attribs: { hp, db: { value: db } } }, items });
}

function weapon(name, damage, ...on) {
  const keys = ["rngd", "shotgun", "auto", "blst", "addb", "ahdb"];
  const properties = Object.fromEntries(keys.map((key) => [key, on.includes(key)]));
  return item("weapon", name, { range: { normal: { damage } }, properties });
}

test("an investigator reaches for the shotgun, and adds the damage bonus only where it counts", () => {
  const items = [
    weapon("Brawl", "1D3", "addb"),
    weapon("Bow", "1D6", "rngd", "ahdb"),
    weapon("Shotgun", "4D6", "rngd", "shotgun"),
    weapon("Taser", "Stun and 1D3"),
  ];
  const hero = being("character", { pow: 83, int: 70 }, { value: 5, max: 12 }, "1D4", items);
  expect(hero).toMatchObject({ mentalStrength: 16, woundLines: 2, weapon: "Shotgun", ranged: "yes", imprecise: "yes" });
  expect(hero.weapons).toEqual({ Brawl: "1d3+1d4", Bow: "1d6+1d2", Shotgun: "4d6", Taser: "" });
});

test("a passer-by is an average person", () => {
  const commoner = being("npc", { pow: 50, int: 50 }, { value: 10, max: 10 }, -1, [weapon("Brawl", "1D3", "addb")]);
  expect(commoner).toMatchObject({ ...AVERAGE, damage: "1d3-1", hitPoints: "attribs.hp", lacks: [] });
});

test("Intimidate at 50% brings leverage, in any language", () => {
  const flags = { CoC7: { cocidFlag: { id: "i.skill.intimidate" } } };
  const skills = (value) => [
    item("skill", "Einschüchtern", { value }, { flags }),
    item("skill", "Swim", { value: 90 }),
  ];
  const leverage = (value) => being("character", { pow: 50, int: 50 }, { value: 9, max: 9 }, 0, skills(value)).leverage;
  expect([15, 49, 50].map(leverage)).toEqual([0, 0, 1]);
});

test("a creature with a will and no intellect is an animal, and a clever one is a person", () => {
  const hp = { value: 8, max: 8 };
  expect(being("creature", { pow: 35, int: null }, hp)).toMatchObject({ mind: "animal", mentalStrength: 7 });
  expect(being("creature", { pow: 210, int: 90 }, hp)).toMatchObject({ mind: "person", mentalStrength: 18 });
});

test("a walking corpse and a motor car are mindless", () => {
  const corpse = being("creature", { pow: 5, int: 0 }, { value: 14, max: 14 });
  expect(corpse).toMatchObject({ mind: "mindless", mentalStrength: 4 });
  expect(reading("CoC7", { type: "vehicle", system: { attribs: { hp: 5 } } }).mind).toBe("mindless");
});

test("someone whose characteristics have not been rolled plays as average", () => {
  const blank = being("npc", { pow: null, int: null }, { value: null, max: null }, null);
  expect(blank).toMatchObject({ ...AVERAGE, lacks: ["mentalStrength", "woundLines", "hitPoints"] });
});
