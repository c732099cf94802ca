import { describe, expect, test } from "vitest";
import { emptyBlock } from "../../../src/rules/stat-block/block";
import { complete, withRuleTraits } from "../../../src/rules/stat-block/complete";
import { readStatBlocks } from "../../../src/rules/stat-block/read";
import { fold } from "../../../src/rules/stat-block/words";
import { writeStatBlock } from "../../../src/rules/stat-block/write";
import { readTexts } from "../../../tools/content/texts";
import { vocabularies, vocabularyOf } from "../../../tools/content/vocabulary";
import { applyChanges } from "../../../tools/practice/common/objects";
import french from "../../fixtures/block-words/fr.json";
import japanese from "../../fixtures/block-words/ja.json";

// The scenes below use words of their own, so that correcting a translation does not break them.
const sample = (language, ...words) => vocabularyOf(language, words.reduce(applyChanges, readTexts("en")));
const SAMPLES = [sample("en"), sample("fr", french), sample("ja", japanese)];
const read = (text, known = SAMPLES) =>
  readStatBlocks(text, known).blocks.map((block) => complete(block, withRuleTraits(emptyBlock(""), known)).block);

const ATTRIBUTES = { awareness: 3, coordination: 4, ingenuity: 2, presence: 1, resolve: 5, strength: 6 };
const FRENCH = "Perception 3, Coordination 4, Ingéniosité 2, Présence 1, Volonté 5, Force 6";

test("a French block is read as people type it, and its prose is left alone", () => {
  const [block] = read(
    [
      "Odile la Rouge",
      "PERCEPTION\u00A0: 3, coordination\u202F: 4, Ingeniosite 2, Présence 1, volonte 5 et Force 6",
      "Compétences\u00A0: Combat 2 (Escrime), Tir 3, Équitation 2",
      "Points d'histoire : 4",
      "Traits : Sang-froid (Avantage mineur), Lache (Majeur), Beau parleur (+2 en Persuasion et Présence, toujours)",
      "Armes : Épée (FOR+4), Couteau For+2, Pistolet (dégâts 5, à distance), Matraque (Étourdissant, corps à corps)",
      "Armure : 2",
      "Histoire : Sa Force (majeure) vaut 3 chevaux.",
    ].join("\n"),
  );
  expect(block).toMatchObject({
    name: "Odile la Rouge",
    attributes: ATTRIBUTES,
    skills: { fighting: 2, marksman: 3 },
    storyPoints: 4,
    expertise: [{ name: "Escrime", skill: "fighting" }],
    traits: [
      { name: "Sang-froid", rule: "cool", kind: "good", grade: "minor" },
      { name: "Lache", rule: "coward", grade: "major" },
      { name: "Beau parleur", bonus: { value: 2, to: ["convince", "presence"], always: true } },
    ],
    weapons: [
      { name: "Épée", damage: "Str+4" },
      { name: "Couteau", damage: "Str+2" },
      { name: "Pistolet", damage: "5", ranged: true },
      { name: "Matraque", damage: "Stun", ranged: false },
    ],
    gear: [{ name: "Armure", armour: 2 }],
    biography: ["Histoire : Sa Force (majeure) vaut 3 chevaux."],
    unread: ["Équitation 2"],
    doubts: [],
  });
});

test("a Japanese block needs no spaces, and may use full-width marks", () => {
  const [block] = read(
    [
      "港の番人",
      "夜ごと埠頭を見回っている。",
      "【能力値】知覚３・協調４・創意２、存在感：１　意志５／筋力６",
      "技能　格闘２（剣術、柔術）、射撃３",
      "ストーリーポイント：４",
      "特徴：クール・タフ、ポーカー・フェイス（説得に＋２）、臆病（短所・大）",
      "武器：ピストル５、ナイフ筋力＋２、散弾銃（７、遠隔、不正確）",
      "【装備】",
      "・ロープ×３",
      "・鎖帷子（装甲２）",
    ].join("\n"),
  );
  expect(block).toMatchObject({
    name: "港の番人",
    attributes: ATTRIBUTES,
    skills: { fighting: 2, marksman: 3 },
    storyPoints: 4,
    expertise: [{ name: "剣術" }, { name: "柔術" }],
    traits: [
      { name: "クール", rule: "cool" },
      { name: "タフ" },
      { name: "ポーカー・フェイス", bonus: { value: 2, to: ["convince"] } },
      { name: "臆病", rule: "coward", kind: "bad", grade: "major" },
    ],
    weapons: [
      { name: "ピストル", damage: "5" },
      { name: "ナイフ", damage: "Str+2" },
      { name: "散弾銃", damage: "7", ranged: true, imprecise: true },
    ],
    gear: [
      { name: "ロープ", quantity: 3 },
      { name: "鎖帷子", armour: 2 },
    ],
    unread: ["夜ごと埠頭を見回っている。"],
  });
});

test.each([
  ["one paragraph", `Ida : ${FRENCH}. Compétences : Tir 2. Traits : Lâche`],
  ["a spreadsheet", "Nom\tPER\tCOO\tING\tPRE\tVOL\tFOR\tTir\tTraits\nIda\t3\t4\t2\t1\t5\t6\t2\tLâche (Mineur)"],
  ["a table with spaces", "Ida\nPER COO ING PRE VOL FOR\n3 4 2 1 5 6\nCompétences Tir 2\nDéfauts\nLâche"],
  ["a narrow column", `Ida\n${FRENCH.replace(/,? /g, "\n")}\nTir\n2\nTrait mineur :\n- Lâche`],
  ["brackets", "【名前】Ida\n【知覚】3【協調】4【創意】2【存在感】1【意志】5【筋力】6\n〈射撃〉2\n[特徴]臆病"],
])("the layout may be %s", (_layout, text) => {
  expect(read(text)).toMatchObject([
    { name: "Ida", attributes: ATTRIBUTES, skills: { marksman: 2 }, traits: [{ rule: "coward" }], unread: [] },
  ]);
});

test("one paste may hold characters in several languages", () => {
  const blocks = read(`Ida\n${FRENCH}\n\nJo\nAwareness 2, Resolve 3\n\n名前：健\n知覚1、筋力2`);
  expect(blocks.map(({ name, attributes }) => [name, attributes.awareness])).toEqual([
    ["Ida", 3],
    ["Jo", 2],
    ["健", 1],
  ]);
});

test("a doubt quotes the text in its own language", () => {
  expect(read(`Ida\n${FRENCH}\nTir 2, Tir 3`)[0].doubts).toEqual([{ kind: "twice", text: "Tir 3" }]);
});

test("of two languages that share a word, the one that explains more decides, and a draw is pointed out", () => {
  const swapped = { STAREDOWN: { Attribute: { resolve: "Force", strength: "Vigueur" } } };
  const known = [sample("xx", french, swapped), ...SAMPLES];
  expect(read(`Ida\n${FRENCH}`, known)).toMatchObject([{ attributes: ATTRIBUTES, doubts: [] }]);
  expect(read("Ida\nForce 2, Vigueur 3", known)).toMatchObject([{ attributes: { resolve: 2 }, doubts: [] }]);
  expect(read("Ida\nForce 2, Perception 3", known)[0].doubts).toEqual([{ kind: "twoLanguages", text: "Force" }]);
});

test("a list may say that it is empty, unless the word is in quotes", () => {
  expect(read(`Ida\n${FRENCH}\nArmes : aucune\nÉquipement :\n- "Aucune"`)).toMatchObject([
    { weapons: [], gear: [{ name: "Aucune" }] },
  ]);
});

test("a character is copied out in the user's language", () => {
  const text = `Nom: Ida\n${FRENCH}\nCompétences: Tir 2\nTraits:\n- Lâche (Défaut Majeur)\nArmes:\n- Épée (Force+4, corps à corps)`;
  expect(writeStatBlock(read(text)[0], withRuleTraits(emptyBlock(""), SAMPLES), SAMPLES[1])).toBe(text);
});

describe.each(vocabularies())("the words of $language", ({ words }) => {
  const spellings = (...groups) =>
    groups.flatMap((group) =>
      Object.entries(words[group]).flatMap(([key, all]) => all.map((word) => ({ word, key: `${group}.${key}` }))),
    );

  test.each([
    ["score label"],
    ["rank flag harm"],
    ["counted"],
    ["rule"],
    ["move"],
    ["mind"],
    ["temperament"],
    ["stance"],
    ["item"],
  ])("mean one thing each among: %s", (groups) => {
    const all = spellings(...groups.split(" "));
    const clashes = all.filter((a) => all.some((b) => fold(a.word) === fold(b.word) && a.key !== b.key));
    expect(clashes).toEqual([]);
  });

  test("are all read as the scores that they name", () => {
    const known = vocabularies();
    const first = (key) => words.score[key][0];
    const scores = `${first("awareness")} 1, ${first("resolve")} 1, ${first("ingenuity")} 1, ${first("strength")} 1`;
    for (const [key, all] of Object.entries(words.score)) {
      for (const word of all) {
        const [block] = readStatBlocks(`Ida\n${word} 7, ${scores}`, known).blocks;
        expect({ ...block, ...block.attributes, ...block.skills }[key], word).toBe(7);
      }
    }
  });
});
