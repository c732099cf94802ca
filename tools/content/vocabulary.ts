import { pick } from "../../src/rules/lists";
import { ACTIONS } from "../../src/rules/staredown/actions";
import type { Vocabulary } from "../../src/rules/stat-block/vocabulary";
import { spell, spellingsIn } from "../../src/rules/stat-block/words";
import { DAMAGE_WORDS } from "../../src/rules/typed";
import { languages } from "../build/languages";
import { readTexts, type Texts } from "./texts";

type Table = Readonly<Record<string, string>>;

export function vocabularies(): Vocabulary[] {
  return languages().map((language) => vocabularyOf(language, readTexts(language)));
}

/** A thing's name on the sheet comes first, and then its other spellings. */
export function vocabularyOf(language: string, { CONTENT, STAREDOWN: terms, TYPES }: Texts): Vocabulary {
  const { score, label, rank, rule, flag, counted, phrase } = CONTENT.BlockWords;
  const { character, npc } = TYPES.Actor;
  // An English block is read as it stands, so it must name a choice by its key.
  const choices = (names: Table, asKey = spell): Record<string, string[]> =>
    spellings(language === "en" ? mapped(names, (_name, key) => asKey(key)) : names);
  const typed = (keys: readonly string[]): Table => pick(terms.Typed, (key) => keys.includes(key));
  const words = {
    score: spellings(terms.Attribute, terms.Skill, score),
    label: spellings(label),
    rank: spellings(rank, given(terms.TraitGrade), given(terms.TraitKind)),
    rule: spellings(given(terms.Trait), rule),
    flag: spellings(flag),
    counted: spellings(counted),
    phrase: spellings(phrase),
    harm: spellings(terms.Harm),
    damage: spellings(typed(DAMAGE_WORDS)),
    action: spellings(typed(ACTIONS)),
    type: spellings({ character, npc }),
    move: choices(terms.Move, String),
    mind: choices(terms.Mind),
    temperament: choices(terms.Temperament),
    stance: choices(terms.Stance),
    item: mapped(CONTENT.Item, ({ name }) => (name ? [name] : [])),
  };
  return { language, words };
}

const given = (names: Table): Table => pick(names, (key) => key !== "none");

function mapped<From, To>(
  table: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value, key)]));
}

function spellings(...tables: Table[]): Record<string, string[]> {
  return mapped<string, string[]>(Object.assign({}, ...tables), (_text, key) => [
    ...new Set(tables.flatMap((table) => table[key] ?? []).flatMap(spellingsIn)),
  ]);
}
