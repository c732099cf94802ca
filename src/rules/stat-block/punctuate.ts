import { ENCLOSED } from "./brackets";
import { noteStart } from "./entry";
import { looksLikeName } from "./phrases";
import { isRanked, readRank } from "./ranks";

const NAME_AND_STOP = /^(\p{Lu}[\p{L}'’ -]{2,40}(?: ?\([^()]{1,40}\))?)\. (?=[\p{Lu}+\p{Pd}].* \p{Ll}+ )/u;
const BAR_BETWEEN_NAMES = /(?<=\p{Ll}|[)\]]) [/|] (?=\p{Lu}\p{Ll})/gu;

/**
 * On a page, bold type shows where a trait's name ends. This puts in the commas and dashes that do so in plain text:
 * "Fast (Major) It runs" and "Fast. It runs" both become a name, a dash and a note.
 */
export function punctuate(line: string): string {
  const [opening, name = ""] = NAME_AND_STOP.exec(line) ?? [];
  if (opening && looksLikeName(name)) return `${name} – ${line.slice(opening.length)}`;
  if (line.startsWith('"')) return line;

  const end = noteStart(line)?.at ?? line.length;
  const head = line.slice(0, end).replace(BAR_BETWEEN_NAMES, ", ");
  let inNote = false;
  const marked = head.replace(ENCLOSED, (bracket, at: number) => {
    const after = head.slice(at + bracket.length, at + bracket.length + 120);
    const isRank = readRank(bracket.slice(1, -1).split(/[,;]/, 1).join("")) !== null;
    if (inNote || at === 0 || !isRank || !/^ (?!and |& )[\p{L}+\p{Pd}−]/u.test(after)) return bracket;
    inNote = !isRanked(after.trimStart());
    return inNote ? `${bracket} –` : `${bracket},`;
  });
  return marked + line.slice(end);
}
