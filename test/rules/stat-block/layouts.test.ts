import { expect, test } from "vitest";
import { readStatBlocks } from "../../../src/rules/stat-block/read";

const SCORES = "Awareness 4, Coordination 3, Ingenuity 5, Presence 2, Resolve 6, Strength 1";
const ATTRIBUTES = { awareness: 4, coordination: 3, ingenuity: 5, presence: 2, resolve: 6, strength: 1 };
const HEADER = ["Awareness", "Coordination", "Ingenuity", "Presence", "Resolve", "Strength"];
const VALUES = [4, 3, 5, 2, 6, 1];

function all(text) {
  const reading = readStatBlocks(text);
  if (!reading.ok) throw new Error(reading.fault);
  return reading.blocks;
}
function one(text) {
  const blocks = all(text);
  expect(blocks).toHaveLength(1);
  return blocks[0];
}
const withLines = (...lines) => one(["Ida", SCORES, ...lines].join("\n"));
const names = (list) => list.map(({ name }) => name);
const pairs = (between, join) => HEADER.map((name, at) => `${name}${between}${VALUES[at]}`).join(join);

test.each([
  ["numbers on lines of their own", `Ida\n${pairs("\n", "\n")}`],
  ["a blank line after every line", `Ida\n\n${pairs(" ", "\n\n")}`],
  ["dashes", `Ida\n${pairs(" – ", "\n")}`],
  ["hyphens without spaces", `Ida\n${pairs("-", " ")}`],
  ["equals signs", `Ida\n${pairs("=", "; ")}`],
  ["no spaces", `Ida\n${pairs("", " ")}`],
  ["dotted leaders", `Ida\n${pairs(" ...... ", "\n")}`],
  ["bars", `Ida\n${pairs(": ", " | ")}`],
  ["bullets", `Ida\n• ${pairs(": ", "\n• ")}`],
  ["numbers in brackets", `Ida\n${pairs(" (", "), ")})`],
  ["numbers first", `Ida\n${HEADER.map((name, at) => `${VALUES[at]} ${name}`).join(", ")}`],
  ["all the names, then all the numbers", `Ida\n${[...HEADER, ...VALUES].join("\n")}`],
  ["a word broken at the margin", `Ida\n${SCORES.replace("Coordination", "Coordi-\nnation")}`],
  [
    "a soft hyphen and odd spaces",
    `\uFEFFIda\u00A0\r\n${SCORES.replace("Pres", "Pres\u00AD").replaceAll(" ", "\u2009")}`,
  ],
  ["full-width digits", `Ida\n${SCORES.replace("4", "４")}`],
  ["a code fence with colour codes", `\`\`\`text\n\u001B[32mIda\u001B[0m\n${SCORES}\n\`\`\``],
  ["BBCode", `[size=150][b]Ida[/b][/size]\n[b]Attributes:[/b] ${SCORES}`],
  ["a quoted post", `> **Ida**\n> ${SCORES}.`],
  ["the name on the same line", `Ida: ${SCORES}`],
  ["a labelled name", `Name: Ida\n${SCORES}`],
  ["two cells to a row", `Name\tIda\n${pairs("\t", "\n")}`],
  ["a header with spaces", `Ida\nAWA COO ING PRE RES STR\n4   3   5   2   6   1`],
  ["a Markdown table", `### Ida\n| ${HEADER.join(" | ")} |\n|---|:-:|---|---|---|---|\n| ${VALUES.join(" | ")} |`],
  ["a CSV file of two columns", `Name,Ida\n${pairs(",", "\n")}`],
  ["a CSV row", `Name,${HEADER}\nIda,${VALUES}`],
  ["a CSV row with semicolons and quotes", `"Name";"${HEADER.join('";"')}"\n"Ida";"${VALUES.join('";"')}"\n;;;;;;`],
  ["a spreadsheet's decimals", `\t${HEADER.join("\t")}\nIda\t${VALUES.join(".0\t")}.0`],
])("attributes are read from %s", (_, text) => {
  expect(one(text)).toMatchObject({ name: "Ida", attributes: ATTRIBUTES, unread: [], doubts: [] });
});

test("a spreadsheet gives one character for each row, or for each column", () => {
  const rows = [
    ["Name", ...HEADER, "Fighting", "Traits", "Weapons", "Owes"],
    ["Ida", ...VALUES, 2, '"Cool\nBrave"', "Knife +2", ""],
    ["Old Tom", 1, 1, 1, 1, 1, 2, "", "Coward", "", "a favour"],
  ];
  const columns = rows[0].map((_, at) => rows.map((row) => row[at]));
  for (const table of [rows, columns]) {
    const [ida, tom, ...more] = all(table.map((row) => row.join("\t")).join("\n"));
    expect(more).toEqual([]);
    expect(ida).toMatchObject({ name: "Ida", attributes: ATTRIBUTES, skills: { fighting: 2 }, unread: [] });
    expect([names(ida.traits), names(ida.weapons)]).toEqual([["Cool", "Brave"], ["Knife"]]);
    expect(tom).toMatchObject({ name: "Old Tom", attributes: { strength: 2 }, unread: ["Owes: a favour"] });
    expect(names(tom.traits)).toEqual(["Coward"]);
  }
});

test("a block printed as one paragraph is read", () => {
  const block = one(
    `Ida. ${SCORES}. Skills: Craft 2, Science (Optics) 3. Good Traits: Brave, Cool. Bad Traits: Slow. Weapons: Knife (Str+2). Story Points: 4.`,
  );
  expect(block).toMatchObject({ name: "Ida", skills: { craft: 2, science: 3 }, storyPoints: 4, unread: [] });
  expect(block.traits).toMatchObject([
    { name: "Brave", kind: "good" },
    { name: "Cool" },
    { name: "Slow", kind: "bad" },
  ]);
  expect([names(block.expertise), names(block.weapons)]).toEqual([["Optics"], ["Knife"]]);
});

test.each([
  ["no blank lines", `Ida\n${SCORES}\nTraits\nBrave\nCool\nTom\n${SCORES}\nTraits\nSlow`],
  [
    "Story Points above the attributes",
    `Ida\nStory Points 3\n${SCORES}\nTraits\nBrave\nCool\n\nTom\nStory Points 5\n\n${SCORES}\nTraits: Slow`,
  ],
  [
    "prose above the attributes",
    `Ida\n${SCORES}\nTraits: Brave, Cool\n\nTom\n\nHe keeps the lighthouse, and has not\nbeen ashore for years.\n\n${SCORES}\nTraits: Slow`,
  ],
  ["a subtitle", `Ida\n${SCORES}\nTraits: Brave, Cool\n---\nTom\nLighthouse keeper\n${SCORES}\nTraits: Slow`],
  ["traits above the attributes", `Ida\nTraits: Brave, Cool\n${SCORES}\n\nTom\nTraits: Slow\n${SCORES}`],
  [
    "a title over them all",
    `# The cast\n\n## Ida\n${SCORES}\n### Traits\n- Brave\n- Cool\n## Tom\n${SCORES}\n### Traits\n- Slow`,
  ],
  ["one line each", `Ida: ${SCORES}; Traits: Brave, Cool\nTom: ${SCORES}; Traits: Slow`],
  ["lower case", `Ida\n${SCORES}\nskills: craft 1\ntraits: Brave, Cool\nTom\n${SCORES.toLowerCase()}\ntraits: Slow`],
])("two characters are told apart with %s", (_, text) => {
  expect(all(text).map(({ name, traits }) => [name, ...names(traits)])).toEqual([
    ["Ida", "Brave", "Cool"],
    ["Tom", "Slow"],
  ]);
});

test("a character without attributes does not lend its skills to the one above", () => {
  const [ida, tom] = all(`Ida\n${SCORES}\nSkills: Craft 1\n\nTom\nSkills: Fighting 3\nTraits: Slow`);
  expect(ida).toMatchObject({ skills: { craft: 1 }, traits: [] });
  expect([tom.name, tom.attributes, tom.skills]).toEqual(["Tom", {}, { fighting: 3 }]);
});

test.each([
  [["Traits: Brave; Keen Senses (Minor, hearing); Fear Factor 2."], ["Brave", "Keen Senses", "Fear Factor"]],
  [
    ["Traits: Brave, Charming, Voice of Authority,", "Slow"],
    ["Brave", "Charming", "Voice of Authority", "Slow"],
  ],
  [
    ["Traits: Brave, Charming, Lucky, Quick", "Reflexes, Slow"],
    ["Brave", "Charming", "Lucky", "Quick Reflexes", "Slow"],
  ],
  [
    ["Traits: Brave, Charming, Lucky, Slow", "Cool"],
    ["Brave", "Charming", "Lucky", "Slow", "Cool"],
  ],
  [
    ["Traits: Brave, Friends (Major: the", "harbour police), Slow"],
    ["Brave", "Friends", "Slow"],
  ],
  [
    ["Traits", "Brave: Never runs, never hides.", "Run for your Life!", "Armour", "Gadget"],
    ["Brave", "Run for your Life!", "Armour", "Gadget"],
  ],
  [
    ["Traits", "Brave – stands her ground", "Slow – ambles"],
    ["Brave", "Slow"],
  ],
  [
    ["Traits", "Brave (Minor)", "She has never run from anything.", "Slow"],
    ["Brave", "Slow"],
  ],
  [
    ["Traits", "", "Brave", "", "Slow"],
    ["Brave", "Slow"],
  ],
  [["Traits: Brave – never runs. Slow – never hurries."], ["Brave", "Slow"]],
  [
    ["TRAITS", "Armour (Minor): Thick hide.", "Natural Weapons: Claws", "Slow"],
    ["Armour", "Natural Weapons", "Slow"],
  ],
  [["Traits: None"], []],
])("the traits of %j are read", (lines, expected) => {
  const block = withLines(...lines);
  expect(names(block.traits)).toEqual(expected);
  expect([block.unread, block.doubts]).toEqual([[], []]);
});

test("a trait keeps its kind, grade, rating and note", () => {
  const { traits } = withLines(
    "Bad Traits",
    "Owed (Major, 2, the mob) – They want it",
    "back by Friday.",
    "Lucky (Minor Good Trait)",
  );
  expect(traits).toMatchObject([
    { name: "Owed", kind: "bad", grade: "major", rating: 2, note: "(the mob) They want it back by Friday." },
    { name: "Lucky", kind: "good", grade: "minor", rating: null, note: "" },
  ]);
});

test.each([
  ["Laser [4/L/L]", "Laser", "4/L/L"],
  ["Sword (Strength +4)", "Sword", "Strength +4"],
  ["Claws (+2 to Strength)", "Claws", "Str+2"],
  ["Cane Strength – 1", "Cane", "Strength – 1"],
  ["Pistol – 5 damage", "Pistol", "5"],
  ["Pistol: 5 (2/5/7)", "Pistol", "5 (2/5/7)"],
  ["Colt 45 (3/6/9)", "Colt 45", "3/6/9"],
  ["Model 3 5", "Model 3", "5"],
  ["Musket 2d6 + 1", "Musket", "2d6 + 1"],
  ["Stunner S", "Stunner", "S"],
  ["Tail: One swipe does Strength +3 damage.", "Tail", "Strength +3"],
  ["AK-47", "AK-47", null],
])("the weapon %s is read", (text, name, damage) => {
  expect(withLines(`Weapons: ${text}`).weapons).toMatchObject([{ name, damage }]);
});

test("a weapon among the equipment is a weapon, and a gadget keeps its own traits and Story Points", () => {
  const block = withLines(
    ...["Traits: Brave", "Armour: 2", "Equipment", "Pistol (2/5/7)", "Rope, 20 ft", "Door Key (Minor Gadget)"],
    ...["Traits: Opens locks", "Story Points: 1", "Lamp (Gadget, 2 Story Points)", "", "Story Points: 9"],
  );
  expect([names(block.weapons), names(block.traits), block.storyPoints]).toEqual([["Pistol"], ["Brave"], 9]);
  expect(block.gear.filter(({ gadget, armour }) => gadget || armour)).toMatchObject([
    { name: "Armour", armour: 2 },
    { name: "Door Key", storyPoints: 1, note: "Minor Traits: Opens locks" },
    { name: "Lamp", storyPoints: 2 },
  ]);
});

test("expertise is read from a list of its own", () => {
  const { expertise } = withLines("Areas of Expertise: Surgery (Medicine), Knowledge (Law, Maps), Craft: Locks");
  expect(expertise.map(({ skill, name }) => `${skill} ${name}`)).toEqual([
    "medicine Surgery",
    "knowledge Law",
    "knowledge Maps",
    "craft Locks",
  ]);
});

test.each([
  ["Strength 3.5", "unclear"],
  ["Strength 3/4", "unclear"],
  ["Strength 3-5", "unclear"],
  ["Strength -1", "unclear"],
  ["Strength 1,000", "unclear"],
  ["Strength 1E+01", "unclear"],
  ["Strength 450", "tooHigh"],
])("%s is not guessed at", (text, kind) => {
  const block = one(`Ida\n${SCORES.replace("Strength 1", text)}`);
  expect(block.attributes.strength).toBeUndefined();
  expect([block.doubts, block.unread]).toEqual([[{ kind, text }], [text]]);
});

test("what could have been meant otherwise is pointed out", () => {
  const block = withLines("Strength 5", "Traits: Brave, Charming, Lucky, Keen", "Senses", "Story Points: 3–5");
  expect(block.attributes.strength).toBe(1);
  expect(block.doubts).toEqual([
    { kind: "twice", text: "Strength 5" },
    { kind: "joined", text: "Keen Senses" },
    { kind: "range", text: "Story Points: 3–5" },
  ]);
});

test("what is not understood is kept, and sets nothing", () => {
  const block = withLines(
    ...["Skills: Craft 2, Piloting 3, Medicine", "Initiative 7", "Strength 9 men could not shift her."],
    ...["Traits: Brave, Slow", "She guards the gate at night.", "Personality: Dry.", "Goal: To get", "home."],
  );
  expect(block).toMatchObject({
    attributes: ATTRIBUTES,
    biography: ["Personality: Dry."],
    fields: { goal: "To get home." },
  });
  expect([block.skills, names(block.traits)]).toEqual([{ craft: 2 }, ["Brave", "Slow"]]);
  expect(block.unread).toEqual([
    "Piloting 3",
    "Medicine",
    "Initiative 7",
    "Strength 9 men could not shift her.",
    "She guards the gate at night.",
  ]);
});

test("a footnote mark, a short row and a row of totals set no score", () => {
  expect(one(`Ida\n${SCORES}²`).attributes.strength).toBeUndefined();
  expect(all("Ida\nAWA COO ING PRE RES STR\n4 3 2 6 1")).toEqual([]);
  expect(one(`Name,${HEADER}\n"Ida\nHolm",${VALUES}\nTotal,${VALUES}`).attributes).toEqual(ATTRIBUTES);
});
