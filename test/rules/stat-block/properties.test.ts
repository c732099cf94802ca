import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ATTRIBUTES, MOVES, SCORES, SKILLS, TRAIT_GRADES, TRAIT_KINDS, TRAITS } from "../../../src/rules/character";
import { parseDamage } from "../../../src/rules/damage-text";
import { emptyBlock, PASTE_LIMITS } from "../../../src/rules/stat-block/block";
import { complete, withRuleTraits } from "../../../src/rules/stat-block/complete";
import { readStatBlocks } from "../../../src/rules/stat-block/read";
import { keyNamed } from "../../../src/rules/stat-block/words";
import { writeStatBlock } from "../../../src/rules/stat-block/write";
import { runFile } from "../../../tools/conformance/run";
import { vocabularies } from "../../../tools/content/vocabulary";
import { ROOT } from "../../../tools/paths";

const VOCABULARIES = vocabularies();
const CASES = join(ROOT, "test/cases/stat-blocks.jsonl");
const SAMPLES = readFileSync(CASES, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line).given.text);
const SCORE_LINE = "Awareness 4, Coordination 3, Ingenuity 5, Presence 2, Resolve 6, Strength 1";
const itemsOf = (...lines) => readStatBlocks(["Ida", SCORE_LINE, ...lines].join("\n")).blocks[0];
const CATALOGUE = itemsOf(
  "Traits: Tough (armour 1), Lucky (Minor Good, +1 to any roll)",
  "Weapons: Shotgun (7, ranged, imprecise), Knife (Str+2, melee)",
  "Equipment: Vest (armour 4)",
  "Expertise: Fencing (Fighting, defend, disarm)",
);

test("every stat block case gives its expected result", () => {
  expect(runFile(CASES)).toEqual({ passed: SAMPLES.length, failures: [] });
});

test("a paste past a limit is refused", () => {
  expect(readStatBlocks("x".repeat(PASTE_LIMITS.characters + 1))).toEqual({ ok: false, fault: "tooLong" });
  expect(readStatBlocks(`Ida\n${SCORE_LINE}\n`.repeat(PASTE_LIMITS.blocks)).blocks).toHaveLength(PASTE_LIMITS.blocks);
  expect(readStatBlocks(`Ida\n${SCORE_LINE}\n`.repeat(PASTE_LIMITS.blocks + 1))).toEqual({
    ok: false,
    fault: "tooMany",
  });
});

test("known names get their rules, the text wins over them, and every assumption is listed", () => {
  const { block, assumptions } = complete(
    itemsOf(
      "Traits: quick-reflexes, TOUGH, Lucky (Major), Armour (3), Brave",
      "Weapons: Shotgun 9, Cosh +1, Dart 2, Whip",
      "Equipment: Knife, Vest",
      "Skills: Fighting 2 (Fencing, Trip, Bar Brawls)",
    ),
    CATALOGUE,
  );
  expect(block.traits).toMatchObject([
    { rule: "quickReflexes" },
    { armour: 1 },
    { kind: "good", grade: "major", bonus: { value: 1 } },
    { armour: 3 },
    { rule: null, armour: null },
  ]);
  expect(block.weapons).toMatchObject([
    { damage: "9", ranged: true, imprecise: true },
    { name: "Cosh", ranged: false },
    { name: "Dart", ranged: true },
    { name: "Knife", damage: "Str+2" },
  ]);
  expect(block.gear).toMatchObject([{ name: "Vest", armour: 4 }, { name: "Whip" }]);
  expect(block.expertise.map(({ covers }) => covers)).toEqual([["defend", "disarm"], ["trip"], []]);
  expect(assumptions.filter(({ kind }) => kind !== "known")).toEqual([
    { kind: "armourRating", name: "Armour" },
    { kind: "melee", name: "Cosh" },
    { kind: "ranged", name: "Dart" },
    { kind: "noDamage", name: "Whip" },
  ]);
});

test("mangled blocks never throw, and never give a number that was not in the text", () => {
  const scraps = fc.constantFrom(
    ...'\n\t ,;:()[]"|*#-–+/.09'.split(""),
    "\n\n",
    "Traits:",
    "Strength",
    "__proto__",
    "😀",
  );
  const edits = fc.array(fc.tuple(fc.nat(400), fc.nat(12), scraps), { maxLength: 8 });
  fc.assert(
    fc.property(fc.constantFrom(...SAMPLES), edits, (sample, changes) => {
      const text = changes.reduce((all, [at, cut, scrap]) => all.slice(0, at) + scrap + all.slice(at + cut), sample);
      const numbers = (text.replace(/[*_]/g, "").match(/\d+/g) ?? []).map(Number);
      for (const block of readStatBlocks(text).blocks) {
        for (const value of Object.values({ ...block.attributes, ...block.skills })) expect(numbers).toContain(value);
        for (const { damage } of complete(block, CATALOGUE).block.weapons) expect(parseDamage(damage)).not.toBeNull();
      }
    }),
    { seed: 16, numRuns: 600 },
  );
});

const WORDS = [
  "Brave",
  "Cool",
  "Tough",
  "Lucky",
  "Vest",
  "Knife",
  "Fencing",
  "Armour",
  "Skills:",
  "Strength",
  "3",
  "L",
  "None",
];
const PUNCTUATION = [
  "old,",
  "(rusty)",
  '"Bess"',
  "–",
  "4/L/L",
  "Str+2",
  "x2",
  "Minor",
  "<b>",
  "Mr.",
  "and",
  "é;",
  ":",
  "“a”",
  "（甲）、",
  "a\u00A0!",
];

/** Any character, whose names and notes are made of words that mean something in a block. */
function characterWith(ownWords: string[]) {
  const word = fc.oneof(
    { arbitrary: fc.constantFrom(...WORDS, ...PUNCTUATION), weight: 2 },
    { arbitrary: fc.constantFrom(...ownWords), weight: 1 },
  );
  const words = (most) => fc.array(word, { minLength: 1, maxLength: most }).map((all) => all.join(" "));
  const name = words(3).filter((text) => /[\p{L}\d]/u.test(text));
  const note = fc.oneof(fc.constant(""), words(8));
  const maybe = (arbitrary) => fc.option(arbitrary, { freq: 2 });
  const few = (record) => fc.array(fc.record(record), { maxLength: 3 });
  const notZero = fc.constantFrom(-5, 1, 12);
  const bonus = maybe(
    fc.record({ value: notZero, to: fc.subarray([...SCORES], { maxLength: 3 }), always: fc.boolean() }),
  );
  return fc.record({
    name,
    attributes: fc.record(Object.fromEntries(ATTRIBUTES.map((key) => [key, fc.nat(15)]))),
    skills: fc.dictionary(fc.constantFrom(...SKILLS), fc.integer({ min: 1, max: 9 })),
    storyPoints: fc.nat(30),
    techLevel: maybe(fc.nat(12)),
    mentalStrength: maybe(fc.nat(20)),
    fields: fc.record({ type: fc.constantFrom("NPC", "Character"), goal: words(6), mind: fc.constant("Animal") }),
    traits: few({
      ...{
        name,
        note,
        bonus,
        rating: maybe(fc.nat(9)),
        armour: maybe(fc.constant(4)),
        defenceModifier: maybe(notZero),
      },
      ...{ kind: maybe(fc.constantFrom(...TRAIT_KINDS)), grade: maybe(fc.constantFrom(...TRAIT_GRADES)) },
      rule: maybe(fc.constantFrom(...TRAITS)),
      leverage: maybe(fc.constantFrom(1, 2)),
    }),
    expertise: few({ name, note, skill: fc.constantFrom(...SKILLS), covers: fc.subarray([...MOVES, "Sand, thrown"]) }),
    weapons: few({
      ...{ name, note, ranged: fc.boolean(), imprecise: fc.boolean(), readied: fc.boolean() },
      damage: fc.constantFrom("5", "Str - 1", "4/L/L", "5 (2/5/7)", "2D3L", "1d8+3", "Stun"),
    }),
    gear: few({
      name,
      note,
      bonus,
      quantity: maybe(fc.constant(3)),
      storyPoints: maybe(fc.constant(2)),
      armour: maybe(fc.nat(5)),
    }),
    lines: fc.array(words(8), { maxLength: 2 }),
    biography: fc.array(words(8), { maxLength: 2 }),
  });
}

test.each(VOCABULARIES)("a block written in $language reads back as the same character", (vocabulary) => {
  const catalogue = withRuleTraits(CATALOGUE, VOCABULARIES);
  const ownWords = Object.values(vocabulary.words).flatMap((group) => Object.values(group).flat());
  fc.assert(
    fc.property(characterWith(ownWords.filter((word) => !word.includes("{"))), (written) => {
      const text = writeStatBlock({ ...emptyBlock(""), ...written }, catalogue, vocabulary);
      const blocks = readStatBlocks(text, VOCABULARIES).blocks.map((block) => complete(block, catalogue).block);
      const [type] = blocks.map(({ fields }) => keyNamed(["NPC", "Character"], fields.type));
      expect(type, text).toBe(written.fields.type);
      const fields = { ...written.fields, type: expect.any(String) };
      expect(blocks, text).toMatchObject([{ ...written, fields, unread: [], doubts: [] }]);
    }),
    { seed: 16, numRuns: vocabulary.language === "en" ? 400 : 150 },
  );
});
