import type { TRAIT_GRADES, TRAIT_KINDS } from "../character";

/** How much a trait weighs, and whether it is good or bad. */
export interface Rank {
  readonly grade?: (typeof TRAIT_GRADES)[number];
  readonly kind?: (typeof TRAIT_KINDS)[number];
  /** What follows it, as in "Minor: hearing". */
  readonly aside?: string;
}

export const RANK_WORDS = ["minor", "major", "special", "good", "bad", "alien", "trait", "traits"];
const NAME_AND_BRACKET = /^\p{Lu}[^([:,.–—]{1,40}[([]([^()[\]]{1,80})[)\]]/u;

/** "Minor", "Major Good Trait" or "Special: what it applies to". */
export function readRank(text: string): Rank | null {
  if (/^special kind$/i.test(text)) return { kind: "special" };
  const [, opening = "", aside] = /^(.{1,40}?)(?: ?:| \p{Pd}) (.*)$/u.exec(text) ?? [];
  const beforeAside = readBareRank(opening);
  return readBareRank(text) ?? (beforeAside && { ...beforeAside, aside });
}

/** Words that are a rank and nothing more, in any order. By itself, "Special" is a grade. */
export function readBareRank(text: string): Rank | null {
  const words = text
    .toLowerCase()
    .split(/[\s/()[\]\p{Pd}]+/u)
    .filter(Boolean);
  if (!words.every((word) => RANK_WORDS.includes(word))) return null;
  const specials = words.filter((word) => word === "special");
  const grade = words.find((word) => word === "minor" || word === "major") ?? specials.pop();
  const kind = words.find((word) => word === "good" || word === "bad") ?? specials.pop();
  return grade || kind ? { grade, kind } : null;
}

/** Whether the text opens with a name that has a rank in its brackets. */
export function isRanked(text: string): boolean {
  return ranksAfterName(text).length > 0;
}

/** "Flight [Major Good Trait]" is a trait wherever it stands, whereas "Anna Holt (Major)" may be an officer. */
export function callsItselfTrait(text: string): boolean {
  const ranks = ranksAfterName(text);
  const isWhole = ranks.some(({ grade }) => grade) && ranks.some(({ kind }) => kind);
  return isWhole || /\btrait$/i.test(NAME_AND_BRACKET.exec(text)?.[1] ?? "");
}

function ranksAfterName(text: string): Rank[] {
  const [, bracket = ""] = NAME_AND_BRACKET.exec(text) ?? [];
  return bracket.split(/[,;]/).flatMap((detail) => readRank(detail.trim()) ?? []);
}
