import { lineInEnglish } from "../typed";
import { masked } from "./brackets";
import { type CleanLine, plainLine } from "./clean";
import { WORDS } from "./language";
import { FREE_TEXT, readLines } from "./lines";
import { ATTACK_LINE, isTraitLabel } from "./sections";
import { listInEnglish, rankInEnglish, withoutPoints } from "./translate-list";
import type { Dictionary } from "./vocabulary";
import { keyNamed, type Label, labelNamed, spell } from "./words";

const LABELLED = /^([^:\t"]{1,40}?)(?: ?[:\t] ?| \p{Pd} |$)(.*)$/su;
/** Japanese sets a heading in brackets, as in 【技能】, or before a space. */
const IN_HEADING_BRACKETS = /[【〔〈《[]([^【〔〈《[】〕〉》\]]{1,20})[】〕〉》\]] ?:?/gu;
const BEFORE_SPACE = /^(\p{Lo}{1,8}) (?=\p{Lo})/u;
const BEFORE_LABEL = /(?:[.;,|、。] ?|(?<=[\d\uE000]) )(?=(\p{L}[\p{L} '’・]{0,30}) ?:)/gu;
const BETWEEN_NUMBERS = /(?<=\d) ?(?:~|(\p{L}{1,4})) ?(?=\d)/gu;
const BETWEEN_CELLS = /([\t|;,、・])/;

const CHOICES = ["type", "mind", "temperament", "stance"] as const;
/** These may stand in the middle of a block that is printed as one paragraph. */
const INLINE: readonly Label[] = ["scores", "traits", "good", "bad", "special", "weapons", "gear", "goal"];

/**
 * The reader knows the layouts of stat blocks by their English words. This puts the words of another language into
 * English where they give a block its shape, and leaves names, notes and prose as they are.
 */
export class Translator {
  /** How the text spelled each English word that was put in. */
  readonly #typed = new Map<string, string>();
  #section: Label | undefined;

  constructor(private readonly dictionary: Dictionary) {}

  /** The names along the top or down the side of a table, which must be known before it can be unfolded. */
  headers(lines: readonly CleanLine[]): CleanLine[] {
    const namesScore = (line?: CleanLine): boolean => this.#isScore(line?.text ?? "");
    return lines.map((line, at) => {
      if (line.bullet || /^[^\t|;,]*: ?\S/.test(line.text)) return line;
      if (!namesScore(line)) return { ...line, text: this.#header(line.text) };
      const around = [lines[at - 1], lines[at + 1]];
      const isStacked = around.some(namesScore) || /^\d/.test(lines[at + 1]?.text ?? "");
      return isStacked ? { ...line, text: this.#score(line.text) ?? line.text } : line;
    });
  }

  lines(lines: readonly CleanLine[]): CleanLine[] {
    return lines.flatMap((line) => {
      const spoken = this.#section === "lines" && this.#listed(line.text);
      if (spoken && (spoken !== line.text || ATTACK_LINE.test(spoken))) return { ...line, text: spoken };
      const pieces = line.bullet ? [line.text] : this.#atLabels(this.#withColons(line.text));
      return pieces.map((text, at) => {
        const english = this.#scores(text) ?? this.#labelled(text, line.bullet) ?? this.#listed(text);
        return at === 0 ? { ...line, text: english } : plainLine(english);
      });
    });
  }

  /** For quoting the text back to its writer. */
  asTyped(text: string): string {
    return [...this.#typed].reduce(
      (all, [english, typed]) => all.replace(new RegExp(`\\b${english}\\b`, "g"), typed),
      text,
    );
  }

  readonly #isScore = (text: string): boolean => this.dictionary.keyOf("score", text) !== undefined;
  readonly #isLabel = (text: string): boolean => this.dictionary.keyOf("label", text) !== undefined;
  readonly #isHeading = (text: string): boolean => this.#isScore(text) || this.#isLabel(text);

  #put(key: string | undefined, typed: string): string | undefined {
    if (key) this.#typed.set(spell(key), typed.match(WORDS)?.[0] ?? "");
    return key && spell(key);
  }

  #score(text: string): string | undefined {
    return this.#put(this.dictionary.keyOf("score", text), text);
  }

  #label(text: string): string | undefined {
    const key = this.dictionary.keyOf("label", text);
    return this.#put(key === "prose" ? "biography" : key, text);
  }

  #header(text: string): string {
    const inEnglish = (cell: string): string => this.#score(cell) ?? this.#label(cell) ?? cell;
    const cells = text.split(BETWEEN_CELLS);
    const words = text.split(" ");
    if (cells.filter(this.#isScore).length >= 2) return cells.map(inEnglish).join("");
    if (words.filter(this.#isScore).length >= 2 && words.every(this.#isHeading)) return words.map(inEnglish).join(" ");
    return text.replace(/^[^\t,;]+(?=\t|[,;]\S)/, inEnglish);
  }

  #withColons(text: string): string {
    if (this.#opensFreeText(text)) return text;
    return text
      .replace(IN_HEADING_BRACKETS, (whole, words: string, at: number) =>
        this.#isHeading(words) && (at === 0 || !whole.startsWith("[")) ? `${at > 0 ? " " : ""}${words}: ` : whole,
      )
      .replace(BEFORE_SPACE, (whole, words: string) => (this.#isLabel(words) ? `${words}: ` : whole))
      .trimEnd();
  }

  #labelOf(text: string): Label | undefined {
    const key = this.dictionary.keyOf("label", text);
    return key === "prose" ? key : labelNamed(key ?? text);
  }

  #opensFreeText(text: string): boolean {
    const label = this.#labelOf(LABELLED.exec(text)?.[1] ?? "");
    return label !== undefined && FREE_TEXT.includes(label);
  }

  /** A block printed as one paragraph becomes a line for each label. */
  #atLabels(text: string): string[] {
    const cuts = [...masked(text).matchAll(BEFORE_LABEL)].filter(([, words = ""]) => {
      const label = this.#labelOf(words);
      return label ? INLINE.includes(label) : this.dictionary.keyOf("score", words) === "storyPoints";
    });
    const first = text.slice(0, cuts[0]?.index);
    const isBlock = cuts.length > 0 && (this.#labelOf(LABELLED.exec(first)?.[1] ?? "") ?? /\d/.exec(first));
    if (!isBlock || this.#opensFreeText(text)) return [text];
    return [first, ...cuts.map((cut, at) => text.slice(cut.index + cut[0].length, cuts[at + 1]?.index))];
  }

  /** Null unless it then reads as a line of scores, so that a sentence which mentions one is left alone. */
  #scores(text: string): string | null {
    if (!/\d/.test(text) || this.#opensFreeText(text)) return null;
    const [, words = "", rest = ""] = LABELLED.exec(text) ?? [];
    const label = this.#labelOf(words);
    if (label && label !== "scores") return null;
    const english = label ? `${this.#label(words) ?? words}: ${this.#scoresIn(rest)}` : this.#scoresIn(text);
    const [line] = readLines([plainLine(english)]).filter(({ kind }) => kind === "scores");
    // In a list, "Force +2" is what the entry above it does.
    const isEffect =
      /^[^:\d]*\+\d+$/.test(text) && (this.#section === "weapons" || isTraitLabel(this.#section ?? null));
    if (!line || isEffect) return null;
    this.#section = "scores";
    return english;
  }

  #scoresIn(text: string): string {
    const listed = withoutPoints(text, this.dictionary)
      .replace(/、|(?<=[\d)\]] ?)[・。]/g, ", ")
      .replace(/(?<!\p{sc=Latin})Lv\.?(?= ?\d)/giu, "")
      .replace(BETWEEN_NUMBERS, (whole, word?: string) => (!word || this.#joinsRange(word) ? "-" : whole));
    const outside = masked(listed);
    return listed.replace(WORDS, (words, at: number) => {
      if (outside[at] !== listed[at]) return words;
      // "et Force", or a label without its colon: "Compétences Combat".
      const [first = "", ...rest] = words.split(" ");
      const isOpened = this.dictionary.keyOf("phrase", first) === "and" || this.#labelOf(first) === "scores";
      const english = this.#score(words) ?? (isOpened ? this.#score(rest.join(" ")) : undefined) ?? words;
      return english !== words && /\d/.test(listed[at + words.length] ?? "") ? `${english} ` : english;
    });
  }

  /** French has one word for "3 à 5" and "+2 à Force". */
  #joinsRange(word: string): boolean {
    return ["range", "bonus"].includes(this.dictionary.keyOf("phrase", word) ?? "");
  }

  #labelled(text: string, isBullet: boolean): string | null {
    const [, words = "", rest = ""] = LABELLED.exec(text) ?? [];
    const label = this.#labelOf(words);
    const rank = label ? null : rankInEnglish(words, this.dictionary);
    if (rank && !isBullet) {
      this.#section = "traits";
      return `${rank}: ${this.#listed(rest)}`.trimEnd();
    }
    if (!label || this.#isEntry(label, text, rest, isBullet)) return null;
    this.#section = label;
    const english = this.#label(words) ?? words;
    // What stands under "Biography" is kept, and any other heading of prose is part of that.
    if (this.dictionary.keyOf("label", words) === "prose") return `${english}: ${text}`;
    // Points of armour by themselves take their name from the label.
    if (label === "armour" && /^\d+$/.test(withoutPoints(rest, this.dictionary)))
      return `${english}: ${words} ${parseInt(rest)}`;
    const field = keyNamed(CHOICES, label);
    const choice = field && this.dictionary.keyOf(field, rest);
    return `${english}: ${choice ? spell(choice) : this.#listed(rest)}`.trimEnd();
  }

  /** A word that could be a label may be the end of a wrapped sentence, a trait, or an area such as History. */
  #isEntry(label: Label, text: string, rest: string, isBullet: boolean): boolean {
    if (/^\p{Ll}+[.!?]$/u.test(text)) return true;
    if (this.#section === "expertise") return label === "prose" && rest === "";
    const mayBeTrait = label === "armour" || label === "gadgets" || keyNamed(CHOICES, label) !== undefined;
    return mayBeTrait && isTraitLabel(this.#section ?? null) && (isBullet || !text.includes(":"));
  }

  #listed(text: string): string {
    const section = this.#section;
    if (section === "lines") return lineInEnglish(text, (word) => this.dictionary.keyOf("action", word));
    const isFree = !section || section === "name" || FREE_TEXT.includes(section);
    return isFree ? text : listInEnglish(text, section, this.dictionary);
  }
}
