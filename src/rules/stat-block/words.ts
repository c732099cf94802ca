import { type Attribute, ATTRIBUTES, type Score, SCORES } from "../character";

/** The numbers of a block that are none of our attributes or skills. Conflict is two of those skills in one. */
export type OtherScore = "storyPoints" | "techLevel" | "mentalStrength" | "conflict";
export type BlockScore = Score | OtherScore;

export type ListLabel = "traits" | "good" | "bad" | "special" | "weapons" | "gear" | "gadgets" | "armour" | "expertise";
export type FieldLabel = "name" | "goal" | "type" | "mind" | "temperament" | "stance";
export type Label = "scores" | "prose" | "lines" | ListLabel | FieldLabel;

const SCORE_WORDS: Readonly<Partial<Record<BlockScore, readonly string[]>>> = {
  awareness: ["awa", "awr", "aware"],
  coordination: ["coo", "cor", "crd", "coor", "coord"],
  ingenuity: ["ing", "ingen"],
  presence: ["pre", "prs", "pres"],
  resolve: ["res", "rsv"],
  strength: ["str"],
  athletics: ["ath"],
  fighting: ["fight"],
  marksman: ["marksmanship"],
  technology: ["tech"],
  storyPoints: ["story points", "story point", "story pts", "sp"],
  techLevel: ["tech level", "home tech level", "technology level", "tl"],
  mentalStrength: ["mental strength"],
};

const LABEL_WORDS: Readonly<Record<Label, readonly string[]>> = {
  scores: [
    "attributes",
    "attribute",
    "stats",
    "statistics",
    "game stats",
    "game statistics",
    "stat block",
    "skills",
    "skill",
  ],
  prose: ["background", "biography", "bio", "personality", "description", "appearance", "history", "notes", "concept"],
  lines: ["lines", "line"],
  traits: ["traits", "trait", "alien traits"],
  good: ["good traits", "good trait", "traits good", "good"],
  bad: ["bad traits", "bad trait", "traits bad", "bad"],
  special: ["special traits", "special trait", "traits special", "special"],
  weapons: ["weapons", "weapon", "attacks", "attack"],
  gear: ["equipment", "gear", "stuff", "possessions", "items", "inventory"],
  gadgets: ["gadgets", "gadget"],
  armour: ["armour", "armor"],
  expertise: ["expertise", "areas of expertise", "area of expertise", "aoe", "aoes"],
  name: ["name", "character name", "character", "npc"],
  goal: ["goal", "personal goal"],
  type: ["type"],
  mind: ["mind"],
  temperament: ["temperament"],
  stance: ["stance"],
};

/** Words as they are compared: without case, accents, spaces or punctuation. The marks that voice a kana stay. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[ßœ]/g, (letter) => (letter === "ß" ? "ss" : "oe"))
    .replace(/[^\p{L}\p{N}\u3099\u309A]/gu, "");
}

/** A language file puts a bar between the spellings of one word. */
export function spellingsIn(text: string): string[] {
  return text.split(/[|｜]/).map((spelling) => spelling.trim());
}

/** What `fold` may make of a word as it is typed. A keyboard without umlauts types "Stärke" as "Staerke". */
export function foldedForms(word: string): string[] {
  return [fold(word), fold(word.replace(/[äöü]/gi, "$&e"))].filter(Boolean);
}

function lookUp<Key extends string>(words: Partial<Record<Key, readonly string[]>>, keys: Key[]): Map<string, Key> {
  return new Map(keys.flatMap((key) => (words[key] ?? []).map((word) => [fold(word), key] as const)));
}

const ALL_SCORES: BlockScore[] = [...SCORES, "storyPoints", "techLevel", "mentalStrength", "conflict"];
const SCORES_BY_NAME = new Map([
  ...ALL_SCORES.map((key) => [fold(key), key] as const),
  ...lookUp(SCORE_WORDS, ALL_SCORES),
]);
// Object.keys forgets which keys the record has.
const LABELS = lookUp(LABEL_WORDS, Object.keys(LABEL_WORDS) as Label[]);

export function scoreNamed(text: string): BlockScore | undefined {
  return SCORES_BY_NAME.get(fold(text));
}

export function labelNamed(text: string): Label | undefined {
  return LABELS.get(fold(text));
}

/** The key that these words spell, as "Quick Reflexes" does `quickReflexes`. */
export function keyNamed<Key extends string>(keys: readonly Key[], text: string): Key | undefined {
  const folded = fold(text);
  return keys.find((key) => fold(key) === folded);
}

/** `quickReflexes` as "Quick Reflexes". */
export function spell(key: string): string {
  return key.replace(/[A-Z]/g, " $&").replace(/^./, (letter) => letter.toUpperCase());
}

export function isAttribute(score: BlockScore): score is Attribute {
  return ATTRIBUTES.some((attribute) => attribute === score);
}
