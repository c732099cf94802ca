/**
 * Checked against dnd5e 5.3.3, under module/:
 * - abilities.*.mod and .value: data/actor/templates/common.mjs
 * - attributes.hp with temp, tempmax and effectiveMax: data/actor/templates/attributes.mjs
 * - traits.ci.value: data/actor/templates/traits.mjs
 * - details.type.value: data/actor/npc.mjs and character.mjs
 * - a weapon's type, range, properties and damage.base: data/item/weapon.mjs and data/shared/damage-field.mjs
 * - details.cr and .level: the same two files; skills.itm.value: data/actor/templates/creature.mjs
 * - a spell's level and method: data/item/spell.mjs; activities: data/activity/base-activity.mjs and attack-data.mjs
 * - labels.damages: documents/item.mjs and data/activity/base-activity.mjs
 */
import { expect, test } from "vitest";
import { Collection } from "../../../../tools/practice/client/collection";
import { AVERAGE, item, reading } from "./reading";

function creature(type, kind, scores, hp, { immune = [], items = [], details = {}, intimidation = 0 } = {}) {
  const all = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10, ...scores };
  const abilities = Object.entries(all).map(([key, value]) => [key, { value, mod: Math.floor((value - 10) / 2) }]);
  const system = {
    abilities: Object.fromEntries(abilities),
    attributes: { hp: { temp: null, tempmax: 0, effectiveMax: hp.max + (hp.tempmax ?? 0), ...hp } },
    details: { type: { value: kind }, ...details },
    skills: { itm: { value: intimidation } },
    traits: { ci: { value: new Set(immune) } },
  };
  return reading("dnd5e", { type, system, items });
}

function weapon(name, kind, equipped, formulas, { base = {}, properties = [], range = null } = {}) {
  const damage = { base: { number: null, denomination: null, bonus: "", custom: { enabled: false }, ...base } };
  const system = { equipped, type: { value: kind }, damage, properties: new Set(properties), range: { value: range } };
  const damages = formulas.map((formula) => ({ formula, firstDamage: true, ...(formula.formula && formula) }));
  return item("weapon", name, system, { labels: { damages } });
}

test("a hero fights with the equipped bow, though a heavier sword is in the pack", () => {
  const items = [
    weapon("Greatsword", "martialM", false, ["2d6 + 1", "1d6", { formula: "8d6", firstDamage: false }]),
    weapon("Unarmed Strike", "natural", true, ["2"]),
    weapon("Longbow", "martialR", true, ["1d8 + 3"]),
    weapon("Rapier", "martialM", false, [], { base: { number: 1, denomination: 8 }, properties: ["fin"] }),
    weapon("Net", "martialR", false, []),
    item("loot", "Rope", {}),
  ];
  expect(creature("character", "humanoid", { dex: 16, wis: 14, cha: 12 }, { value: 20, max: 44 }, { items })).toEqual(
    expect.objectContaining({
      mentalStrength: 11,
      woundLines: 2,
      hitPoints: "attributes.hp",
      weapon: "Longbow",
      damage: "1d8+3",
      ranged: "yes",
      weapons: { Greatsword: "2d6+1d6+1", "Unarmed Strike": "2", Longbow: "1d8+3", Rapier: "1d8+3", Net: "" },
      lacks: [],
    }),
  );
});

test("a commoner is an average person", () => {
  const items = [weapon("Club", "simpleM", true, ["1d4"])];
  const commoner = creature("npc", "humanoid", {}, { value: 4, max: 4 }, { items });
  expect(commoner).toMatchObject({ ...AVERAGE, damage: "1d4", ranged: "no", lacks: [] });
});

test("a beast is an animal that bites", () => {
  const items = [weapon("Bite", "natural", true, ["2d4 + 2"])];
  const wolf = creature("npc", "beast", { int: 3, wis: 12, cha: 6 }, { value: 11, max: 11 }, { items });
  expect(wolf).toMatchObject({ mind: "animal", mentalStrength: 10, damage: "2d4+2", ranged: "no" });
});

test("an ooze and a golem are mindless, and nobody leaves the range of 4 to 18", () => {
  const hp = { value: 22, max: 22 };
  const ooze = creature("npc", "ooze", { con: 1, int: 1, wis: 1, cha: 1 }, hp, { immune: ["frightened"] });
  expect(ooze).toMatchObject({ mind: "mindless", mentalStrength: 5, fearless: "yes" });
  expect(creature("npc", "construct", { int: 3 }, hp).mind).toBe("mindless");
  expect(creature("npc", "celestial", { con: 30, wis: 25, cha: 30 }, hp)).toMatchObject({
    mind: "person",
    mentalStrength: 18,
  });
});

const HP = { value: 9, max: 9 };

test("a veteran is not outfaced by a courtier, nor a seasoned hero by a novice", () => {
  const nerve = (type, scores, details) => creature(type, "humanoid", scores, HP, { details }).mentalStrength;
  expect(nerve("npc", { wis: 14, cha: 16 }, { cr: 0.125, level: 0 })).toBe(12);
  expect(nerve("npc", { con: 14 }, { cr: 3, level: 0 })).toBe(14);
  expect(nerve("npc", {}, { cr: null, level: 0 })).toBe(10);
  expect([1, 2, 3, 5, 11, 20].map((level) => nerve("character", {}, { level }))).toEqual([10, 11, 12, 13, 14, 15]);
});

test("walking bones and a conjured light are mindless, while a dim giant and a hungry ghoul are not", () => {
  const mind = (kind, int, cha) => creature("npc", kind, { int, cha }, HP).mind;
  expect([mind("undead", 6, 5), mind("giant", 5, 5), mind("undead", 7, 6)]).toEqual(["mindless", "person", "person"]);
  expect(mind("custom", 0, 0)).toBe("mindless");
});

test("proficiency in Intimidation brings one leverage, expertise no more, and dabbling none", () => {
  const leverage = (intimidation) => creature("character", "humanoid", {}, HP, { intimidation }).leverage;
  expect([0, 0.5, 1, 2].map(leverage)).toEqual([0, 0, 1, 1]);
});

function power(type, name, formula, activity, system = {}) {
  const { does = "attack", takes = "action", spends = [] } = activity;
  const one = { type: does, activation: { type: takes }, consumption: { targets: spends.map((type) => ({ type })) } };
  const damages = formula ? [{ formula, firstDamage: true, damageType: "fire" }] : [];
  return item(type, name, { activities: new Collection([["a", one]]), ...system }, { labels: { damages } });
}

test("a caster threatens with the best cantrip, and not with a knife or a spell that needs a slot", () => {
  const items = [
    weapon("Knife", "simpleM", true, ["1d4 + 2"]),
    power("spell", "Spark", "3d10", {}, { level: 0, range: { value: 120 } }),
    power("spell", "Glare", "3d8", { does: "save" }, { level: 0 }),
    power("spell", "Mend", "9d8", { does: "heal" }, { level: 0 }),
    power("spell", "Taunt", "", { does: "save" }, { level: 0 }),
    power("spell", "Inferno", "8d6", { does: "save" }, { level: 3 }),
  ];
  const caster = creature("npc", "humanoid", {}, HP, { items });
  expect(caster).toMatchObject({ weapon: "Spark", damage: "3d10", ranged: "yes" });
  expect(Object.keys(caster.weapons)).toEqual(["Knife", "Spark", "Glare"]);
});

test("a monster threatens with what it can do at will, whatever kind of item that is", () => {
  const natural = { type: { value: "natural" }, equipped: true };
  const items = [
    power("feat", "Cold touch", "4d8 + 3", {}),
    power("weapon", "Jab", "1d4", { takes: "bonus" }, natural),
    power("feat", "Spit", "9d8", { spends: ["itemUses"] }),
    power("weapon", "Digest", "16d6", { does: "damage" }, natural),
    power("weapon", "Parting blow", "9d6", { takes: "legendary" }, natural),
  ];
  expect(creature("npc", "undead", {}, HP, { items }).weapons).toEqual({ "Cold touch": "4d8+3", Jab: "1d4" });
});

test("wounds count from the effective maximum", () => {
  const lines = (hp) => creature("character", "humanoid", {}, hp).woundLines;
  expect(lines({ value: 20, max: 40, tempmax: -20 })).toBe(0);
  expect(lines({ value: 40, max: 40, tempmax: 20 })).toBe(1);
  expect(lines({ value: 0, max: 40 })).toBe(4);
});

test("an actor with nothing filled in plays as average, and its damage is asked for", () => {
  const blank = reading("dnd5e", { type: "npc", system: { attributes: { hp: { value: null, max: null } } } });
  expect(blank).toMatchObject({ ...AVERAGE, damage: "", lacks: ["mentalStrength", "woundLines", "hitPoints"] });
});
