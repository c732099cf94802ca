import { expect, test } from "vitest";
import { presetFor, presets, STOCK_PRESETS } from "../../../../src/foundry/profile/presets";
import { FORMULA_LENGTH } from "../../../../src/foundry/profile/rows";
import { inheritedRows, workOut } from "../../../../src/foundry/profile/work-out";
import { AVERAGE, item, reading } from "./reading";

test("an unknown system's main bar is its hit points only if its name says so", () => {
  const actor = { type: "hero", system: { hp: { value: 3, max: 9 }, wounds: { value: 0, max: 3 } } };
  expect(reading("unheard-of", actor, "hp")).toMatchObject({ ...AVERAGE, hitPoints: "hp", damage: "", lacks: [] });
  expect(reading("unheard-of", actor, "wounds").hitPoints).toBe("");
});

test("an unknown system's weapons are offered, with whatever damage can be read", () => {
  const items = [
    item("weapon", "Axe", { damage: "2d6", equipped: false }),
    item("weapon", "Knife", { damage: { value: "1d4" }, equipped: { value: true } }),
    item("weapon", "Ray gun", { damage: "see page 12" }),
  ];
  const { weapon, weapons } = reading("unheard-of", { type: "hero", system: {}, items });
  expect([weapon, weapons]).toEqual(["Knife", { Axe: "2d6", Knife: "1d4", "Ray gun": "" }]);
});

test("a world's default takes the preset's place, and still finds the system's hit points", () => {
  expect(inheritedRows(presetFor("dnd5e"), {})).toEqual(presetFor("dnd5e").rows);
  expect(inheritedRows(presetFor("dnd5e"), { mentalStrength: "7" })).toEqual({
    mentalStrength: "7",
    hitPoints: "@attributes.hp",
    armour: "",
  });
});

test("a Damage row wins over the weapon in hand, and a faulty one leaves the damage to be asked for", () => {
  const rifle = { name: "Rifle", damage: "2d8", ranged: true, imprecise: false };
  const values = (own) => workOut({ type: "hero", system: {}, items: [] }, own, {}, rifle).values;
  expect(values({})).toMatchObject({ damage: "2d8", ranged: "yes" });
  expect(values({ damage: "3d6" })).toMatchObject({ damage: "3d6", ranged: "yes" });
  expect(values({ damage: "1d8 + 2(3)", ranged: "no" })).toMatchObject({ damage: "", ranged: "no" });
});

test("every row of every preset is short enough to be saved in a profile", () => {
  const rows = [...presets().values()].flatMap((preset) => Object.values(preset.rows));
  expect(rows.filter((formula) => formula.length > FORMULA_LENGTH)).toEqual([]);
});

test("a profile can build on a preset's row, and cannot reach its steps or put one sum inside another", () => {
  const abilities = { con: { mod: 3 }, wis: { mod: 0 }, cha: { mod: 0 } };
  const actor = { type: "npc", system: { abilities, loop: "@preset.dnd5e.mind + @loop" }, items: [1, 2] };
  const nerve = (mentalStrength) => {
    const { values, problems } = workOut(actor, { mentalStrength }, {});
    return problems.mentalStrength?.kind ?? values.mentalStrength;
  };
  expect(nerve("@preset.dnd5e.mentalStrength + 2")).toBe(13);
  expect(nerve("sum(@actor.items, times(2, @part))")).toBe(6);
  expect(["grit", "@loop", "sum(@actor.items, sum(@actor.items, 1))"].map(nerve)).toEqual(["sum", "sum", "sum"]);
  expect(nerve("@preset.gone.mentalStrength")).toBe("path");
});

test("no preset's formula chooses among values on one line", () => {
  const formulas = JSON.stringify(STOCK_PRESETS);
  expect(formulas.match(/[^"]* \? [^"]*/g)).toBeNull();
});
