import { expect, test } from "vitest";
import { emptyBlock } from "../../../src/rules/stat-block/block";
import { complete } from "../../../src/rules/stat-block/complete";
import { readStatBlocks } from "../../../src/rules/stat-block/read";

const SCORES = "Awareness 4, Coordination 3, Ingenuity 5, Presence 2, Resolve 6, Strength 1";
const HEADER = ["Name", "Awareness", "Coordination", "Ingenuity", "Presence", "Resolve", "Strength", "Notes"];
const VALUES = [4, 3, 5, 2, 6, 1];

const blockOf = (...lines) => readStatBlocks(["Ida", SCORES, ...lines].join("\n")).blocks[0];
const WORLD = blockOf("Traits: Tough (armour 1)", "Weapons: Sword (Str+2, melee)");
const names = (list) => list.map(({ name }) => name);

/** A character as it would be made, and the kinds of everything that the preview would ask about it. */
function pasted(lines, world = WORLD) {
  const { block, assumptions } = complete(blockOf(...lines.split("\n")), world);
  return { ...block, asked: [...block.doubts, ...assumptions].map(({ kind }) => kind) };
}

test.each([
  ["Captain Rourke\n\nLeader of the harbour watch\n", "Captain Rourke", []],
  ["## Captain Rourke\n### Leader of the harbour watch", "Captain Rourke", []],
  ["Villains\n\nCaptain Rourke\n", "Captain Rourke", []],
  ["Captain Rourke\n\nCombat stats", "Captain Rourke", []],
  ["Captain Rourke\n\nHarbour Master\n", "Captain Rourke", [{ kind: "rivalName", text: "Harbour Master" }]],
  ["Low Tide\nCaptain Rourke", "Low Tide", [{ kind: "rivalName", text: "Captain Rourke" }]],
  ["Low Tide\n\nCaptain Rourke", "Captain Rourke", [{ kind: "rivalName", text: "Low Tide" }]],
  ["Rourke's Stats", "Rourke", [{ kind: "oddName", text: "Rourke" }]],
  ["Quick write-up after the game", "Quick write-up after the game", [{ kind: "oddName" }]],
  ["Here are her stats:", "", []],
])("under %j the name is %j, and any other that it could be is pointed out", (above, name, doubts) => {
  expect(readStatBlocks(`${above}\n${SCORES}`).blocks).toMatchObject([{ name, doubts }]);
  expect(readStatBlocks(`Ida\n${SCORES}\nTraits: Slow\n\n${above}\n${SCORES}`).blocks[1].name).toBe(name);
});

test.each([
  ["Traits: Brave (Minor Good) Cool (Major Good) Slow (Minor Bad)"],
  ["Traits: Brave / Cool / Slow"],
  ["Traits: Brave | Cool | Slow"],
  ["Traits: Brave – never runs, Cool, Slow"],
  ["Traits\nBrave. She has never run away.\nCool. Nothing shows on her face.\nSlow (Minor) She ambles."],
  ["Traits\nBrave\nMinor Good Trait\nShe stays.\nEffect: +2 to Resolve.\nCool\nMajor Good Trait\nSlow\n(Minor Bad)"],
  ["Traits\n- Brave\n  - She has never run away.\n- Cool\n- Slow"],
  ["Good Traits\nMinor: Brave\nMajor: Cool\nBad Traits\nMinor: Slow"],
  ["Traits\nBrave\n\nShe guards the gate at night.\n\nCool (Major)\nSlow (Minor)"],
  ["### Brave (Minor Good)\nShe has never run away.\n### Cool (Major Good)\n### Slow (Minor Bad)"],
])("no trait is lost from %j", (lines) => {
  expect(names(pasted(lines).traits)).toEqual(["Brave", "Cool", "Slow"]);
});

test("Minor and Major divide a list of good traits, and its armour does not end it", () => {
  expect(pasted("Good Traits\nMinor: Lucky\nMajor\nArmour: 10\nFlight").traits).toMatchObject([
    { name: "Lucky", kind: "good", grade: "minor" },
    { name: "Armour", kind: "good", grade: "major", armour: 10 },
    { name: "Flight", kind: "good", grade: "major" },
  ]);
});

test.each([
  ["Traits: Friends – Tom, Old Harry", "parted", "Old Harry"],
  ["Traits\nFriends – Tom, Old Harry", "inNote", "Old Harry"],
  ["Traits\nSlow\tTough", "inNote", "Tough"],
  ["Skills: Craft 3 (Weaving, Medicine 1", "unclosed", "Skills: Craft 3 (Weaving, Medicine 1"],
  ["Skills: Conflict 3", "conflict", "Conflict 3"],
  ["Weapons: Cannon 15", "numberAsDamage", "Cannon 15"],
])("%j is asked about", (lines, kind, text) => {
  expect(pasted(lines).doubts).toEqual([{ kind, text }]);
});

test.each([
  ["Brave (Minor Good): +2 bonus to any Resolve roll when scared.", { bonus: { value: 2, to: ["resolve"] } }],
  ["Clumsy – Coordination rolls are at –2.", { bonus: { value: -2, to: ["coordination"], always: false } }],
  ["Charming: +2 on Presence and Convince", { bonus: { value: 2, to: ["presence", "convince"] } }],
  ["Steady: +1 to Defence", { defenceModifier: 1 }],
  ["Tough: Reduces total damage by 2", { armour: 2 }],
  ["Plated – Iron plates take 10 off any damage.", { armour: 10 }],
  ["Armour (5 points)", { armour: 5 }],
  ["Armour (Minor) - 6 points", { armour: 6 }],
])("the rule in %j is read, and the preview says where from", (trait, rules) => {
  const { traits, asked } = pasted(`Traits:\n${trait}`);
  expect(traits).toMatchObject([rules]);
  expect(asked).toContain("described");
  expect(asked).not.toContain("idleRule");
});

test.each([
  "Traits: Scaly: Reduces damage by 3 against fire.",
  "Traits: Fleet: +1 to Speed",
  "Traits: Tough (armour 1): Reduces damage by 2",
  "Traits: Plated (armour 100)",
  "Traits: Awful (leverage 3)",
  "Traits: Keen: +2 to Awareness, and -1 to Resolve",
  "Weapons: Pistol 5 (+1 to hit)",
  "Equipment: Rope (x1000)",
  "Equipment: Rope x1,000",
  "Equipment: Sword x3",
  "Equipment: Lamp (Gadget, 150 Story Points)",
])("a rule in %j has no effect, and the preview says so", (lines) => {
  expect(pasted(lines).asked).toContain("idleRule");
});

test("a trait without any rule is listed as such, and a length of rope is not taken for a rule", () => {
  expect(pasted("Traits: Impulsive\nEquipment: Rope (20 ft), 3 x Torch")).toMatchObject({
    gear: [{ quantity: null }, { name: "Torch", quantity: 3 }],
    asked: ["noRule"],
  });
});

test("the common traits of other Vortex games count in a staredown", () => {
  expect(
    pasted("Traits: cowardly, Indomitable (Major), Brave, Fear Factor (2), Voice of Authority").traits,
  ).toMatchObject([
    { rule: "coward" },
    { rule: "fearless" },
    { rule: null, defenceModifier: 2 },
    { leverage: 1, rating: 2 },
    { leverage: 1 },
  ]);
});

test("they give way to the block's own rule for a staredown, and to the world's trait of the same name", () => {
  expect(
    pasted("Traits: Brave (counts as Cool), Indomitable (Defence +3), Fear Factor (leverage 2)").traits,
  ).toMatchObject([{ rule: "cool", defenceModifier: null }, { rule: null, defenceModifier: 3 }, { leverage: 2 }]);
  const world = { ...emptyBlock(""), traits: blockOf("Traits: Brave (Defence +1)").traits };
  expect(pasted("Traits: Brave", world).traits).toMatchObject([{ defenceModifier: 1 }]);
});

test("a calibre or a model number is not damage", () => {
  expect(pasted("Weapons: Colt 45, Mark 2, Winchester 1873, Colt 45 – 5, Cannon (45)")).toMatchObject({
    weapons: [
      { name: "Colt 45", damage: "5" },
      { name: "Cannon", damage: "45" },
    ],
    gear: [{ name: "Colt 45" }, { name: "Mark 2" }, { name: "Winchester 1873" }],
    doubts: Array(3).fill({ kind: "numberAsName" }),
  });
});

test("natural weapons are weapons, once each, but a trait that adds to Strength is not", () => {
  const { weapons } = pasted(
    "Traits\nNatural Weapons: Horn (Str+4), Spit (3/6/9)\nSavage: Claws do Strength +2 damage.\nBurly: Strength +2 to lift\nWeapons: Horn Str+4",
  );
  expect(names(weapons)).toEqual(["Horn", "Spit", "Claws"]);
});

test("+2 to Strength in brackets is a known weapon's damage, and on other gear it is asked about", () => {
  expect(pasted("Equipment: Sword (+4 to Strength), Gloves (+2 to Strength)")).toMatchObject({
    weapons: [{ name: "Sword", damage: "Str+4" }],
    gear: [{ name: "Gloves", bonus: { value: 2 } }],
    asked: expect.arrayContaining(["notWeapon"]),
  });
});

test.each(["\t", ",", ";"])(
  "rows that are no character are listed, and are in nobody's biography, with %j",
  (between) => {
    const rows = [
      ["Low Tide", "", ""],
      HEADER,
      ["Heroes"],
      ["Ida", ...VALUES, '"a\tb"'],
      ["NPC"],
      ["Tom", ...VALUES],
      ["Total", ...VALUES],
    ];
    expect(readStatBlocks(rows.map((row) => row.join(between)).join("\n"))).toMatchObject({
      blocks: [
        { name: "Ida", biography: ["Notes: a b"], unread: [] },
        { name: "Tom", biography: [], unread: [] },
      ],
      leftOut: ["Low Tide", "Heroes", "NPC", "Total 4 3 5 2 6 1"],
    });
  },
);

test("a column of totals is no character", () => {
  const columns = [HEADER.slice(0, -1), ["Ida", ...VALUES], ["Tom", ...VALUES], ["Total", ...VALUES]];
  const { blocks, leftOut } = readStatBlocks(
    columns[0].map((_, at) => columns.map((one) => one[at]).join("\t")).join("\n"),
  );
  expect([names(blocks), leftOut]).toEqual([["Ida", "Tom"], ["Total"]]);
});
