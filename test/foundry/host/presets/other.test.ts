import { expect, test } from "vitest";
import { PRESETS, presetFor } from "../../../../src/foundry/profile/presets";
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
  expect(inheritedRows(presetFor("dnd5e"), {})).toEqual(PRESETS.dnd5e.rows);
  expect(inheritedRows(presetFor("dnd5e"), { mentalStrength: "7" })).toEqual({
    mentalStrength: "7",
    hitPoints: "@attributes.hp",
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
  const rows = Object.values(PRESETS).flatMap((preset) => Object.values(preset.rows));
  expect(rows.filter((formula) => formula.length > FORMULA_LENGTH)).toEqual([]);
});
