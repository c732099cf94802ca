import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt, Problem } from "../../../src/foundry/formula/problem";
import { ROW_NAMES, ROWS } from "../../../src/foundry/profile/rows";
import { search, valuesOf, withValue } from "../../../src/foundry/profile/values";
import { parseDamage } from "../../../src/rules/damage-text";

const system = {
  abilities: { might: -1, will: 3, agility: 0 },
  hp: { value: 7, max: 10 },
  skills: { "sleight-of-hand": 4 },
  die: "d8",
  bonus: "+2",
  sum: "1 + 2",
  gun: "4/L/L",
  loop: "@loop",
  calling: "fighter",
  nature: "Animal",
  brave: true,
  blank: "",
  tags: new Set(["undead"]),
};

function read(row, formula) {
  const value = attempt(() => ROWS[row].read(formula, { system }));
  return value instanceof Problem ? `refused: ${value.kind}` : value;
}

test.each([
  ["1d8 + @abilities.might * 2", "1d8-2"],
  ["1d8 + @abilities.will * 2", "1d8+6"],
  ["(1d8+2)", "1d8+2"],
  ["((1d8) + (2))", "1d8+2"],
  ["1d8 + 2 * (3)", "1d8+6"],
  ["1d8 - @abilities.might", "1d8+1"],
  ["1d8 - (1d4 - 1)", "1d8+1-1d4"],
  ["@abilities.might + 2D6", "2d6-1"],
  ["1d8 + floor(-3 / 2)", "1d8-2"],
  ["1d8 + @abilities.will / 2", "1d8+1"],
  ["(@abilities.will)d6 + floor(@hp.max / 4)", "3d6+2"],
  ["@abilities.will d6", "3d6"],
  ["2d@hp.max", "2d10"],
  ["@abilities.will@die", "3d8"],
  ["1d4@bonus", "1d4+2"],
  ["d6", "1d6"],
  ["1 d 8 + 2", "1d8+2"],
  ["１ｄ８\u00a0−\u200b 1", "1d8-1"],
  ["1d8 + 2 × 3", "1d8+6"],
  ["1d8 + 2 x 3", "1d8+6"],
  ["/r 1d8[fire] + 2", "1d8+2"],
  ["[[/r 2d6]]", "2d6"],
  ["7 (2d6)", "2d6"],
  ["5 (1d6 + 2)", "1d6+2"],
  ["2 * @abilities.will", "6"],
  ["@abilities.might", "0"],
  ["4/L/L", "4/L/L"],
  ["@gun", "4/L/L"],
  ["2D3L", "2D3L"],
  ["1d8 + 2(3)", "refused: bracket"],
  ["2(1d6)", "refused: bracket"],
  ["(2)(3)", "refused: bracket"],
  ["1d8 2", "refused: sum"],
  ["1d8 + 1 2", "refused: sum"],
  ["1d8 +", "refused: sum"],
  ["(1d8 + 2", "refused: sum"],
  ["1d6 * 2", "refused: dice"],
  ["101d6", "refused: damage"],
  ["1d0", "refused: damage"],
  ["1.5d6", "refused: damage"],
  ["10000", "refused: damage"],
  ["Str", "refused: damage"],
  ["1d8 + @abilities.mite", "refused: path"],
])("the damage %s is %s", (formula, damage) => expect(read("damage", formula)).toBe(damage));

test.each([
  ["10 + @abilities.will -@abilities.might", 14],
  ["@hp.max-1", 9],
  ["@system.hp.max * 1.25", 12],
  ["@sum * 2", 6],
  ["@{skills.sleight-of-hand} + 8", 12],
  ["=10 – 2", 8],
  ["12.0", 12],
  ["FLOOR(25 / 2)", 12],
  ["clamp(@hp.max * 3, 4, 18)", 18],
  ["@luck ?? 9", 9],
  ["@hp.value < @hp.max / 2 ? 6 : 11", 11],
  ["10 + 5 * @brave", 15],
  ["1 2", "refused: sum"],
  ["12,5", "refused: sum"],
  ["floor(12,5)", "refused: sum"],
  ["2 ** 3", "refused: sum"],
  ["2d6", "refused: sum"],
  ["@loop", "refused: sum"],
  ["Math.PI", "refused: sum"],
  ["10 + 2(3)", "refused: bracket"],
  ["10 / @abilities.agility", "refused: zero"],
  ["@hp", "refused: notNumber"],
  ["@blank", "refused: notNumber"],
  ["1,000", "refused: range"],
])("the Mental Strength %s is %s", (formula, value) => expect(read("mentalStrength", formula)).toBe(value));

test.each([
  ["cool", "Yes", "yes"],
  ["cool", "@brave", "yes"],
  ["cool", "@abilities.will - 3", "no"],
  ["cool", "has(@tags, 'Undead')", "yes"],
  ["cool", "has(@nothing, 'undead')", "no"],
  ["mind", " Mindless ", "mindless"],
  ["mind", "@nature", "animal"],
  ["mind", "has(@tags, “undead”) ? 'mindless' : 'person'", "mindless"],
  ["mind", "@calling", "refused: word"],
  ["hitPoints", "@hp", "hp"],
  ["hitPoints", "system.hp.value", "hp"],
  ["hitPoints", "@abilities", "refused: bar"],
  ["hitPoints", "12", "refused: bar"],
])("the %s row reads %s as %s", (row, formula, value) => expect(read(row, formula)).toBe(value));

test("whatever is typed, a row gives a value that the rules can use or names a problem", () => {
  const pieces = [..."0123d+-*/(),.@?:![]' x", "@hp.max", "@die", "@hp", "min(", "has(", "half(", "??", "this"];
  const typed = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 9 }).map((list) => list.join(""));
  const check = fc.property(typed, (formula) => {
    const [damage, strength] = [read("damage", formula), read("mentalStrength", formula)];
    expect(damage.startsWith("refused") || parseDamage(damage) !== null).toBe(true);
    expect(typeof strength === "string" || (Number.isInteger(strength) && strength >= 0)).toBe(true);
    for (const row of ROW_NAMES) expect(read(row, formula)).toBeDefined();
  });
  fc.assert(check, { seed: 1, numRuns: 400 });
});

test("an actor's values are found by any word, and each one picked makes a formula that works", () => {
  const looped = {
    ...system,
    owner: { isDocument: true, secret: 1 },
    _source: { hp: 1 },
    biography: "Long. ".repeat(9),
  };
  Object.assign(looped, { self: looped });
  const values = valuesOf(looped, (value) => "isDocument" in value).map((value) => ({ ...value, label: "" }));
  const paths = (row, query) => search(values, row, query).map(({ path }) => path);
  expect(paths("mentalStrength", " WILL abil")).toEqual(["abilities.will"]);
  expect(paths("hitPoints", "")).toEqual(["hp"]);
  expect(paths("mind", "").filter((path) => /owner|_source|biography|self/.test(path))).toEqual([]);

  const pick = (row, formula, path) =>
    withValue(
      row,
      formula,
      values.find((value) => value.path === path),
    );
  expect(read("mentalStrength", pick("mentalStrength", "10", "skills.sleight-of-hand"))).toBe(14);
  expect(read("mentalStrength", pick("mentalStrength", "2 *", "abilities.will"))).toBe(6);
  expect(read("woundLines", pick("woundLines", "", "hp"))).toBe(1);
  expect(read("cool", pick("cool", "@", "brave"))).toBe("yes");
});
