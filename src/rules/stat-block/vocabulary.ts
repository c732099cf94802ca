import { fold, foldedForms } from "./words";

export type WordGroup =
  /** Attributes, skills and the other numbers of a block. */
  | "score"
  | "label"
  /** Minor, Major, Good and the like. */
  | "rank"
  /** What stands alone in brackets, such as "ranged". */
  | "flag"
  /** What stands in brackets with a number, such as "armour 3". */
  | "counted"
  /** Small words, and patterns with blanks in them. */
  | "phrase"
  /** The traits that have rules of their own. */
  | "rule"
  | "move"
  | "harm"
  /** The words and letters in a code of damage. */
  | "damage"
  /** What stands before a line that is kept for one action. */
  | "action"
  | "type"
  | "mind"
  | "temperament"
  | "stance"
  /** The names in the compendia. */
  | "item";

/** What one language calls the things in a stat block. Of each key's spellings the first is written, and all are read. */
export interface Vocabulary {
  readonly language: string;
  readonly words: Readonly<Record<WordGroup, Readonly<Record<string, readonly string[]>>>>;
}

/** Finds the keys that words stand for. Where its languages disagree, the first decides. */
export class Dictionary {
  readonly #groups = new Map<WordGroup, Map<string, string>>();

  constructor(private readonly vocabularies: readonly Vocabulary[]) {}

  keyOf(group: WordGroup, text: string): string | undefined {
    return this.#index(group).get(fold(text));
  }

  /** The keys of the words that make up the whole text, which needs no spaces between them. Else null. */
  keysIn(groups: readonly WordGroup[], text: string): string[] | null {
    const folded = fold(text);
    if (folded.length > LONGEST_PHRASE) return null;
    // For each place in the text, a reading of all that follows it. A longer word replaces a shorter one.
    const readings = new Map<number, string[]>([[folded.length, []]]);
    for (let from = folded.length - 1; from >= 0; from--) {
      for (const [to, rest] of [...readings].toReversed()) {
        const key = groups.map((group) => this.#index(group).get(folded.slice(from, to))).find(Boolean);
        if (key) readings.set(from, [key, ...rest]);
      }
    }
    return readings.get(0) ?? null;
  }

  #index(group: WordGroup): Map<string, string> {
    const index = this.#groups.get(group) ?? new Map(this.vocabularies.flatMap((one) => wordsOf(one, group)).reverse());
    this.#groups.set(group, index);
    return index;
  }
}

const LONGEST_PHRASE = 120;

/** Each word as it is compared, with its key. A pattern's words are those between its blanks. */
function wordsOf({ words }: Vocabulary, group: WordGroup): [string, string][] {
  return Object.entries(words[group]).flatMap(([key, spellings]) =>
    spellings
      .flatMap((spelling) => spelling.split(/{\w+}/))
      .flatMap(foldedForms)
      .map((word): [string, string] => [word, key]),
  );
}
