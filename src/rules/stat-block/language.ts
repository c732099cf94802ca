import { ATTRIBUTES } from "../character";
import { best } from "../lists";
import type { Doubt } from "./block";
import type { CleanLine } from "./clean";
import { Dictionary, type Vocabulary } from "./vocabulary";
import { fold, keyNamed, labelNamed, scoreNamed } from "./words";

/** Letters, and the spaces and marks that may stand inside a name. */
export const WORDS = /\p{L}(?:[\p{L} .'’・-]*\p{L})?/gu;

/** Fewer words than this may be chance: "for" is French for Strength, and English besides. */
const FEWEST_WORDS = 2;

interface Fit {
  readonly vocabulary: Vocabulary;
  /** The names of scores and labels that it knows in the text, and what it takes each for. */
  readonly meanings: ReadonlyMap<string, string>;
}

/**
 * The languages of a paste. First comes the one that explains most of it, or the earliest of equals, and then any that
 * it takes to explain another character, or the headings under English attributes. A word which those could each read
 * in their own way is a doubt.
 */
export function languagesOf(
  lines: readonly CleanLine[],
  vocabularies: readonly Vocabulary[],
): { languages: Vocabulary[]; doubts: Doubt[] } {
  const runs = [...new Set(lines.flatMap(({ text }) => text.match(WORDS) ?? []))];
  const fits = vocabularies.map((vocabulary) => ({ vocabulary, meanings: meaningsIn(runs, vocabulary) }));
  const chosen: Fit[] = [];
  const explainsMore = ({ meanings }: Fit): boolean => {
    const fresh = [...meanings].filter(([word]) => !chosen.some((fit) => fit.meanings.has(word)));
    const foreign = fresh.filter(([word]) => !(scoreNamed(word) ?? labelNamed(word)));
    const addsHeadings =
      chosen.length > 0 && foreign.length >= FEWEST_WORDS && foreign.some(([, key]) => labelNamed(key));
    return addsHeadings || fresh.filter(([, key]) => keyNamed(ATTRIBUTES, key)).length >= FEWEST_WORDS;
  };
  const next = (): Fit | undefined => best(fits.filter(explainsMore), ({ meanings }) => meanings.size);
  for (let fit = next(); fit; fit = next()) chosen.push(fit);

  const rivals = fits.filter((fit) => chosen.includes(fit) || fit.meanings.size === chosen[0]?.meanings.size);
  const isDisputed = (word: string): boolean =>
    new Set(rivals.flatMap(({ meanings }) => meanings.get(word) ?? [])).size > 1;
  const disputed = [...new Set(rivals.flatMap(({ meanings }) => [...meanings.keys()]))].filter(isDisputed);
  return {
    languages: chosen.map(({ vocabulary }) => vocabulary),
    doubts: disputed.map((text) => ({ kind: "twoLanguages", text })),
  };
}

function meaningsIn(runs: readonly string[], vocabulary: Vocabulary): Map<string, string> {
  const dictionary = new Dictionary([vocabulary]);
  const meaningOf = (word: string): string | undefined =>
    dictionary.keyOf("score", word) ??
    dictionary.keyOf("label", word) ??
    (vocabulary.language === "en" ? (scoreNamed(word) ?? labelNamed(word)) : undefined);
  const words = runs.flatMap((run) => {
    if (meaningOf(run)) return [run];
    // The header of a table may have only spaces between its names.
    const parts = run.split(/[ ・]/);
    return parts.every(meaningOf) ? parts : [];
  });
  const once = new Map(words.map((word) => [fold(word), word]));
  return new Map([...once.values()].map((word) => [word, meaningOf(word) ?? ""]));
}
