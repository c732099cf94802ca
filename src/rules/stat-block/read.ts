import { PASTE_LIMITS, type StatBlock } from "./block";
import { cleanLines } from "./clean";
import { divide } from "./divide";
import { fillBlock } from "./fill";
import { languagesOf } from "./language";
import { readLines } from "./lines";
import { unfoldTables } from "./tables";
import { Translator } from "./translate";
import { Dictionary, type Vocabulary } from "./vocabulary";

export type BlockReading =
  | {
      readonly ok: true;
      readonly blocks: StatBlock[];
      /** The parts of a table that are no character, such as a row of totals. */
      readonly leftOut: string[];
      /** The language that explains most of the text. */
      readonly language: string;
    }
  | { readonly ok: false; readonly fault: "tooLong" | "tooMany" };

/**
 * Reads the characters in pasted text, in time that grows in step with its length. Text without any gives none.
 * English is always understood, and so is each of `vocabularies`, of which the first is preferred.
 */
export function readStatBlocks(pasted: string, vocabularies: readonly Vocabulary[] = []): BlockReading {
  if (pasted.length > PASTE_LIMITS.characters) return { ok: false, fault: "tooLong" };
  const clean = cleanLines(pasted);
  const { languages, doubts } = languagesOf(clean, vocabularies);
  const translator = languages.some(({ language }) => language !== "en") && new Translator(new Dictionary(languages));
  const { lines, leftOut } = unfoldTables(translator ? translator.headers(clean) : clean);
  const passages = divide(readLines(translator ? translator.lines(lines) : lines));
  if (passages.length > PASTE_LIMITS.blocks) return { ok: false, fault: "tooMany" };

  const asTyped = (text: string): string => (translator ? translator.asTyped(text) : text);
  const blocks = passages.map(fillBlock).map((block) => ({
    ...block,
    unread: block.unread.map(asTyped),
    doubts: [...doubts, ...block.doubts.map(({ kind, text }) => ({ kind, text: asTyped(text) }))],
  }));
  return { ok: true, blocks, leftOut: leftOut.map(asTyped), language: languages[0]?.language ?? "en" };
}
