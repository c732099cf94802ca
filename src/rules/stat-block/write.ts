import { ATTRIBUTES, MOVES, SKILLS, TRAITS } from "../character";
import { parseDamage } from "../damage-text";
import type { BlockBonus, BlockExpertise, BlockGear, BlockTrait, BlockWeapon, StatBlock } from "./block";
import { emptyBlock } from "./block";
import { quoted } from "./brackets";
import { plainType } from "./clean";
import { type Catalogue, complete, findByName } from "./complete";
import { readBareRank } from "./ranks";
import { listInEnglish, rankInEnglish } from "./translate-list";
import { Dictionary, type Vocabulary, type WordGroup } from "./vocabulary";
import { hasSureDamage, weaponsIn } from "./weapons";
import { keyNamed, labelNamed, scoreNamed } from "./words";

type Detail = string | number | false | null | undefined;

/** Writes a block that `readStatBlocks` and `complete` turn into the same character, given the same catalogue. */
export function writeStatBlock(block: StatBlock, catalogue: Catalogue, vocabulary: Vocabulary): string {
  return new Writer(catalogue, vocabulary).block(block);
}

/** A name that holds one of these could be read as something else. */
const MEANINGFUL: readonly WordGroup[] = ["label", "score", "flag", "harm"];

class Writer {
  readonly #dictionary: Dictionary;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly vocabulary: Vocabulary,
  ) {
    this.#dictionary = new Dictionary([vocabulary]);
  }

  block(block: StatBlock): string {
    const scores = <Key extends string>(keys: readonly Key[], values: Partial<Record<Key, number>>): string =>
      keys.flatMap((key) => (values[key] === undefined ? [] : `${this.#word("score", key)} ${values[key]}`)).join(", ");
    const labelled = (label: string, text = ""): string[] => (text ? [`${this.#word("label", label)}: ${text}`] : []);
    const chosen = (field: "type" | "mind" | "temperament" | "stance"): string[] =>
      labelled(field, this.#word(field, block.fields[field] ?? ""));
    const listed = (label: string, entries: string[]): string[] =>
      entries.length > 0 ? [`${this.#word("label", label)}:`, ...entries] : [];

    const skills = SKILLS.filter((skill) => block.skills[skill]);
    return [
      ...labelled("name", freeText(block.name, /[":\d]/)),
      ...chosen("type"),
      scores(ATTRIBUTES, block.attributes),
      ...labelled("skills", scores(skills, block.skills)),
      ...(["storyPoints", "techLevel", "mentalStrength"] as const).flatMap((key) =>
        block[key] === null ? [] : `${this.#word("score", key)}: ${block[key]}`,
      ),
      ...(["mind", "temperament", "stance"] as const).flatMap(chosen),
      ...labelled("goal", freeText(block.fields.goal ?? "")),
      ...listed(
        "traits",
        block.traits.map((trait) => this.#trait(trait)),
      ),
      ...listed(
        "expertise",
        block.expertise.map((area) => this.#expertise(area)),
      ),
      ...listed(
        "weapons",
        block.weapons.map((weapon) => this.#weapon(weapon)),
      ),
      ...listed(
        "gear",
        block.gear.map((item) => this.#gear(item)),
      ),
      ...listed(
        "lines",
        block.lines.map((line) => `- ${quoted(oneLine(line))}`),
      ),
      ...[...block.biography, ...block.unread].flatMap((paragraph) => labelled("biography", freeText(paragraph))),
    ].join("\n");
  }

  /** What this language has no word for, such as another module's temperament, is written as it is. */
  #word(group: WordGroup, key: string): string {
    const words = this.vocabulary.words[group];
    return words[keyNamed(Object.keys(words), key) ?? ""]?.[0] ?? key;
  }

  #phrase(key: string, blanks: Readonly<Record<string, string>>): string {
    return this.#word("phrase", key).replace(/{(\w+)}/g, (_, blank: string) => blanks[blank] ?? "");
  }

  #counted(key: string, value: string | number): string {
    return `${this.#word("counted", key)} ${value}`;
  }

  /** Whether reading it back would give it rules that it does not have. */
  #wouldChange(list: Partial<Catalogue>): boolean {
    const alone = { ...emptyBlock(""), ...list };
    return JSON.stringify(complete(alone, this.catalogue).block) !== JSON.stringify(alone);
  }

  #trait(trait: BlockTrait): string {
    const { name, rating, rule, armour, defenceModifier, leverage } = trait;
    const asWritten = this.#wouldChange({ traits: [trait] }) || weaponsIn(trait).length > 0;
    const isKnown =
      this.#dictionary.keyOf("rule", name) === rule && findByName(this.catalogue.traits)(name)?.rule === rule;
    const isNamed = isKnown || keyNamed(TRAITS, name) === rule;
    return this.#entry(trait, [
      this.#rank(trait),
      rating?.toString(),
      rule && (asWritten || !isNamed) && this.#phrase("countsAs", { trait: this.#word("rule", rule) }),
      armour && this.#counted("armour", armour),
      defenceModifier && this.#counted("defence", signed(defenceModifier)),
      leverage && this.#counted("leverage", leverage),
      ...this.#bonus(trait.bonus),
      asWritten && this.#word("flag", "asWritten"),
    ]);
  }

  #rank({ grade, kind }: BlockTrait): string {
    if (grade && kind)
      return this.#phrase("rank", { grade: this.#word("rank", grade), kind: this.#word("rank", kind) });
    // By itself, "Special" is a grade.
    return kind === "special" ? this.#word("flag", "specialKind") : this.#word("rank", grade ?? kind ?? "");
  }

  #expertise(area: BlockExpertise): string {
    const covers = area.covers.map((name) => {
      if (MOVES.some((move) => move === name)) return this.#word("move", name);
      return this.#dictionary.keyOf("move", name) ? quoted(name) : this.#safeName(name);
    });
    const asWritten = this.#wouldChange({ expertise: [area] }) && this.#word("flag", "asWritten");
    return this.#entry(area, [this.#word("score", area.skill), ...covers, asWritten]);
  }

  #weapon(weapon: BlockWeapon): string {
    const { damage, ranged, imprecise, readied } = weapon;
    const flags = [ranged ? "ranged" : "melee", imprecise && "imprecise", readied && "readied"];
    return this.#entry(weapon, [this.#damage(damage ?? ""), ...flags.map((flag) => flag && this.#word("flag", flag))]);
  }

  /** A sheet holds damage in English. */
  #damage(damage: string): string {
    if (this.vocabulary.language === "en") return damage;
    if (damage === "Stun" || damage === "Lethal") return this.#word("harm", damage);
    return damage.replace(/^Str(?=$| ?[+-] ?\d)/, this.#word("score", "strength"));
  }

  #gear(item: BlockGear): string {
    const { quantity, storyPoints, armour } = item;
    const details = [
      quantity !== null && quantity !== 1 && `x${quantity}`,
      armour !== null && this.#counted("armour", armour),
      storyPoints && `${this.#word("score", "storyPoints")} ${storyPoints}`,
      ...this.#bonus(item.bonus),
    ];
    const asWritten = this.#wouldChange({ gear: [item] }) || hasSureDamage(this.#entry(item, details));
    return this.#entry(item, [...details, asWritten && this.#word("flag", "asWritten")]);
  }

  #bonus(bonus: BlockBonus | null): Detail[] {
    if (!bonus) return [];
    const and = this.#word("phrase", "and");
    const named = bonus.to.map((score) => this.#word("score", score)).join(/\p{Lo}/u.test(and) ? and : ` ${and} `);
    const scores = named || this.#word("phrase", "anyRoll");
    return [
      this.#phrase("bonus", { value: signed(bonus.value), scores }),
      bonus.always && this.#word("flag", "always"),
    ];
  }

  #entry({ name, note }: { name: string; note: string }, details: readonly Detail[]): string {
    const brackets = details.filter(Boolean).join(", ");
    const text = oneLine(note);
    const isPlainSentence = /^(?:[\p{L}\d'’]+ ){3,}[\p{L}\d'’]+\.$/u.test(text) && this.#staysAsItIs(text);
    const safeNote = isPlainSentence ? text : quoted(text);
    return `- ${this.#safeName(name)}${brackets && ` (${brackets})`}${text && ` – ${safeNote}`}`;
  }

  #staysAsItIs(text: string): boolean {
    const isEnglish = this.vocabulary.language === "en";
    return plainType(text) === text && (isEnglish || listInEnglish(text, "weapons", this.#dictionary) === text);
  }

  /** A name goes in quotes if any of it could be read as a label, a score, damage or a separator. */
  #safeName(written: string): string {
    const name = oneLine(written);
    const words = name.split(" ");
    const means = (word: string): unknown =>
      labelNamed(word) ??
      readBareRank(word) ??
      scoreNamed(word) ??
      parseDamage(word) ??
      rankInEnglish(word, this.#dictionary) ??
      MEANINGFUL.find((group) => this.#dictionary.keyOf(group, word));
    const isNothing = /^(?:none|nil|no|and)\b/i.test(name) || this.#dictionary.keyOf("phrase", name) === "none";
    const plain = /^[\p{Lu}\p{Lo}][\p{L} '’]*$|^\p{Ll}+$/u.test(name) && this.#staysAsItIs(name) && !isNothing;
    return plain && words.length <= 4 && ![name, ...words].some(means) ? name : quoted(name);
  }
}

/** In quotes if reading would change its letters or its spaces. */
function freeText(written: string, risky = /^"/): string {
  const text = oneLine(written);
  return risky.test(text) || plainType(text) !== text ? quoted(text) : text;
}

const signed = (value: number): string => (value < 0 ? String(value) : `+${value}`);
/** A space that does not break, and a Japanese one, are part of the text. */
const oneLine = (text: string): string => text.replace(/[^\S\u00A0\u202F\u3000]+/g, " ").trim();
