import { stringsOf } from "../build/languages";
import { applyChanges } from "../practice/common/objects";

type Table<Entry = string> = Readonly<Record<string, Entry>>;

export interface SceneTexts {
  readonly name: string;
  readonly side: Table<{ readonly name: string; readonly demand?: string }>;
  /** By character. */
  readonly leverage?: Table;
  /** By character. A line whose key is an action is kept for that action. */
  readonly lines?: Table<Table>;
}

/** The parts of a language that the build reads. */
export interface Texts {
  readonly CONTENT: {
    readonly Pack: Table;
    readonly Item: Table<{ readonly name?: string; readonly description: string }>;
    readonly Character: Table<{ readonly name?: string; readonly biography: string }>;
    readonly Scene: Table<SceneTexts>;
    readonly BlockWords: Record<"score" | "label" | "rank" | "rule" | "flag" | "counted" | "phrase", Table>;
  };
  readonly STAREDOWN: Record<
    | "Attribute"
    | "Skill"
    | "Trait"
    | "TraitGrade"
    | "TraitKind"
    | "Move"
    | "Stance"
    | "Mind"
    | "Temperament"
    | "Harm"
    | "Typed",
    Table
  >;
  readonly TYPES: { readonly Actor: Record<"character" | "npc", string> };
}

/** English stands in for what a language lacks, as it does in Foundry. */
export function readTexts(language: string): Texts {
  // The language check holds every language to the shape of English.
  return applyChanges(stringsOf("en"), stringsOf(language)) as unknown as Texts;
}

const read = new Map<string, Texts>();

/** Read once, like the packs that they belong to. */
export function textsOf(language: string): Texts {
  const texts = read.get(language) ?? readTexts(language);
  read.set(language, texts);
  return texts;
}
