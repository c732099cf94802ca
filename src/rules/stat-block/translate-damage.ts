import { MAX_DAMAGE_LENGTH, parseDamage } from "../damage-text";
import { damageInEnglish } from "../typed";
import { COMMA } from "./brackets";
import { noteStart } from "./entry";
import type { Dictionary } from "./vocabulary";
import { WEAPON_FLAG } from "./weapons";

const BEFORE_SIGN = /(\p{L}{1,20}?)\.?(?:(?= ?[+\p{Pd}−] ?\d)|(?=ー ?\d))/gu;
const AT_COMMAS = new RegExp(`(${COMMA.source})`);
const LONGEST_CODE_IN_WORDS = 6;

/** Damage with nothing but its own words about it, as in "Schaden: 2W6" or "5 points de dégâts". Else null. */
export function codeInEnglish(text: string, dictionary: Dictionary): string | null {
  // A letter by itself could be a size or a model.
  if (text.length > MAX_DAMAGE_LENGTH || /^[a-z]$/i.test(text)) return null;
  const dropped = (words: string): string => {
    const keys = dictionary.keysIn(["counted", "phrase"], words);
    return keys?.length && keys.every((key) => key === "damage" || key === "points") ? "" : words;
  };
  const bare = text.replace(/^\p{L}+ ?:? ?|(?<=\d)[\p{L} ]+\.?$/gu, dropped);
  const [, bonus, words = ""] = /^([+-]\d+) (\P{N}+)$/u.exec(bare) ?? [];
  if (dictionary.keysIn(["score", "phrase"], words)?.join() === "bonus,strength") return `${bonus} to Strength`;
  const code = damageInEnglish(bare, (word) => damageKey(word, dictionary));
  return parseDamage(code) ? code : null;
}

/** The damage that ends a name or makes up a note. Away from weapons, only a triple is sure to be damage. */
export function codesInEnglish(text: string, ofWeapons: boolean, dictionary: Dictionary): string {
  const inEntry = (entry: string): string => {
    if (!ofWeapons && !entry.includes("/")) return entry;
    const flag = dictionary.keyOf("flag", entry) ?? "";
    if (entry.startsWith(" ") && WEAPON_FLAG.test(flag)) return ` ${flag}`;
    const note = noteStart(entry);
    const afterSpaces = [...entry.matchAll(/(?<=\S )/g)].map(({ index }) => index).slice(-LONGEST_CODE_IN_WORDS);
    for (const start of note ? [note.at + note.length] : afterSpaces) {
      const ending = entry.slice(start).trim();
      // "Rayon mortel" and "Walther W4" are names.
      const code = note || !/^[\p{L} ]+\.?$|^\p{L}\d+$/u.test(ending) ? codeInEnglish(ending, dictionary) : null;
      if (code) return entry.slice(0, start) + entry.slice(start).replace(ending, code);
    }
    return entry;
  };
  return strengthInEnglish(text, dictionary).split(AT_COMMAS).map(inEntry).join("");
}

/** "For+2" as "Str+2", wherever it stands. In Japanese the weapon's name may run into it. */
export function strengthInEnglish(text: string, dictionary: Dictionary): string {
  return text.replace(BEFORE_SIGN, (whole, word: string) => {
    const starts = /\p{Lo}/u.test(word) ? [...Array(word.length).keys()] : [0];
    const start = starts.find((at) => damageKey(word.slice(at), dictionary) === "strength");
    return start === undefined ? whole : `${word.slice(0, start)} Str`.trimStart();
  });
}

function damageKey(word: string, dictionary: Dictionary): string | undefined {
  return dictionary.keyOf("damage", word) ?? dictionary.keyOf("harm", word) ?? dictionary.keyOf("score", word);
}
