import { SCORES, SKILLS } from "../character";
import { COMMA, ENCLOSED, masked, splitOutside } from "./brackets";
import { noteStart } from "./entry";
import { RANK_WORDS } from "./ranks";
import { codeInEnglish, codesInEnglish, strengthInEnglish } from "./translate-damage";
import type { Dictionary } from "./vocabulary";
import { keyNamed, type Label, spell } from "./words";

const BETWEEN_DETAILS = new RegExp(`${COMMA.source}|、`);
const NUMBER = /[+\p{Pd}−]?\d[\d/]*/u;
const AFTER_NUMBER = /(?<=\d) ?(\p{L}{1,10})(?=$|[.,;)、。]| \p{Lo})/gu;
const LONGEST_NAME = 40;
const KATAKANA_JOINED = /[\p{sc=Katakana}ー]・\p{sc=Katakana}/u;

/** A line of a list, with English for the rules in its brackets and for its damage, and with commas between entries. */
export function listInEnglish(text: string, section: Label, dictionary: Dictionary): string {
  if (dictionary.keyOf("phrase", masked(text)) === "none") return "none";
  const end = noteStart(text)?.at ?? text.length;
  const head = outside(text.slice(0, end), (words) => withoutAnd(punctuated(words, dictionary), dictionary));
  const note = outside(text.slice(end), (words) => words.replace(/(?<=^|\d)、/g, ", "));
  const whole = section === "armour" ? withoutPoints(head + note, dictionary) : head + note;
  const listed = section === "expertise" ? withSkills(whole, dictionary) : whole;
  return outside(listed, (words) => codesInEnglish(words, section === "weapons", dictionary)).replace(
    ENCLOSED,
    (enclosed) => {
      if (enclosed.startsWith('"')) return enclosed;
      const details = splitOutside(enclosed.slice(1, -1), BETWEEN_DETAILS);
      const english = details.map((detail) =>
        detail.startsWith('"') ? detail : inEnglish(detail, section, dictionary),
      );
      const isSame = english.join() === details.join() && !enclosed.includes("、");
      return isSame ? enclosed : `${enclosed[0]}${english.join(", ")}${enclosed.at(-1)}`;
    },
  );
}

/** "Minor Good", if the text is nothing but such words. */
export function rankInEnglish(text: string, dictionary: Dictionary): string | null {
  const ranks = dictionary.keysIn(["rank", "phrase"], text) ?? [];
  const words = ranks.filter((key) => key !== "rank");
  const isRank = words.length > 0 && words.every((key) => RANK_WORDS.includes(key));
  return isRank ? words.map(spell).join(" ") : null;
}

/** "3 puntos" as "3". */
export function withoutPoints(text: string, dictionary: Dictionary): string {
  return text.replace(AFTER_NUMBER, (whole, word: string) =>
    dictionary.keyOf("phrase", word) === "points" ? "" : whole,
  );
}

/** A comma for the "and" that ends a list, where a number, a bracket or a trait with rules shows that it is no name's. */
function withoutAnd(text: string, dictionary: Dictionary): string {
  return text.replace(/ (\p{L}{1,4})(?= \p{L})/gu, (whole, word: string, at: number) => {
    if (dictionary.keyOf("phrase", word) !== "and") return whole;
    const before = text.slice(Math.max(0, at - LONGEST_NAME), at).replace(/^.*[,;]/, "");
    const after = text.slice(at + whole.length, at + LONGEST_NAME).replace(/[,;].*/, "");
    return /(?:^|\d)$/.test(before) || [before, after].some((name) => dictionary.keyOf("rule", name)) ? "," : whole;
  });
}

/** Changes only what stands outside brackets and quotes. */
function outside(text: string, change: (words: string) => string): string {
  return masked(text).replace(/\uE000+|[^\uE000]+/g, (piece, at: number) =>
    piece.startsWith("\uE000") ? text.slice(at, at + piece.length) : change(piece),
  );
}

/** Japanese has its own commas, and no space before a number. Its dot also joins the parts of a foreign name. */
function punctuated(text: string, dictionary: Dictionary): string {
  const isKnown = (name: string): boolean => Boolean(dictionary.keyOf("item", name) ?? dictionary.keyOf("rule", name));
  const divided = (entry: string): string => {
    const names: string[] = [];
    for (const part of entry.split("・")) {
      const last = names.at(-1) ?? "";
      const isJoined = last.length < LONGEST_NAME && KATAKANA_JOINED.test(`${last.slice(-1)}・${part.slice(0, 1)}`);
      if (isJoined && !isKnown(last)) names.splice(-1, 1, `${last}・${part}`);
      else names.push(part);
    }
    return names.join(", ");
  };
  return text
    .replace(/[^、]*/g, (entry) => (isKnown(entry) ? entry : divided(entry)))
    .replaceAll("、", ", ")
    .replace(/(?<=, [^,]{1,20})。$/, "")
    .replace(/(?<=[\p{Lo}ー])(?=[x×]?\d)/gu, " ");
}

/** The skill in "Médecine (Chirurgie)" or "Médecine : Chirurgie". */
function withSkills(text: string, dictionary: Dictionary): string {
  return text.replace(/(?<=^|[,;] )[^,;:("]{1,30}?(?= ?(?::|\(([^,;)]{1,40})))/g, (name, detail?: string) => {
    const skill = skillIn(name, dictionary);
    return skill && !skillIn(detail ?? "", dictionary) ? spell(skill) : name;
  });
}

const skillIn = (text: string, dictionary: Dictionary): string | undefined =>
  keyNamed(SKILLS, dictionary.keyOf("score", text) ?? "");

function inEnglish(detail: string, section: Label, dictionary: Dictionary): string {
  const flag = dictionary.keyOf("flag", detail);
  const spelled = flag && spell(flag).toLowerCase();
  if (section === "expertise") {
    const skill = skillIn(detail, dictionary);
    if (skill) return spell(skill);
    return dictionary.keyOf("move", detail) ?? (flag === "asWritten" ? spelled : undefined) ?? detail;
  }
  const harm = dictionary.keyOf("harm", detail);
  if (harm) return spell(harm);
  return (
    spelled ??
    rankInEnglish(detail, dictionary) ??
    ruleInEnglish(detail, dictionary) ??
    countedInEnglish(detail, dictionary) ??
    (section === "weapons" || /[\d/]/.test(detail) ? codeInEnglish(detail, dictionary) : null) ??
    strengthInEnglish(detail, dictionary)
  );
}

function ruleInEnglish(detail: string, dictionary: Dictionary): string | null {
  const keys = dictionary.keysIn(["rule", "phrase"], detail) ?? [];
  const [rule, ...more] = keys.filter((key) => key !== "countsAs");
  return rule && more.length === 0 && keys.length > 1 ? `counts as ${spell(rule)}` : null;
}

/** A number and the words about it, in either order: "armure 3", "2 points d'histoire" or "+2 en Convaincre". */
function countedInEnglish(detail: string, dictionary: Dictionary): string | null {
  const [number] = NUMBER.exec(detail) ?? [];
  if (!number) return null;
  const words = detail.replace(NUMBER, "");
  const counted = dictionary.keyOf("counted", words);
  if (counted) return `${counted} ${number}`;
  const score = dictionary.keyOf("score", words);
  if (score === "storyPoints") return `Story Points ${number}`;
  // Strength and then a number is the damage of a blow.
  if (/^\d/.test(number) || (score === "strength" && !detail.startsWith(number))) return null;
  const keys = (dictionary.keysIn(["score", "phrase"], words) ?? []).filter((key) => key !== "bonus" && key !== "and");
  if (keys.join() === "anyRoll") return `${number} to any roll`;
  const isBonus = keys.length > 0 && keys.every((key) => keyNamed(SCORES, key));
  return isBonus ? `${number} to ${keys.map(spell).join(" and ")}` : null;
}
