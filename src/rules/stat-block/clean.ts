import { unquoted } from "./brackets";
import { scoreNamed } from "./words";

/** A line without its markup. Tabs are kept, since they divide the cells of a table. */
export interface CleanLine {
  readonly text: string;
  readonly bullet: boolean;
  /** It was a Markdown heading. */
  readonly heading: boolean;
}

export function plainLine(text: string): CleanLine {
  return { text, bullet: false, heading: false };
}

const BB_CODE = /\[\/?(?:[biu]|list|size|colou?r|font|center|centre|quote|code|spoiler|indent)(?:=[^[\]]{0,40})?\]/gi;
const BULLET = /^(?:[•◦▪▫■□●○‣∙·►▸❖◆◇・\uF0A7\uF0B7]|\[\*\]|[*+\p{Pd}] |\d{1,2}[.)] (?=\D))/u;
/** A spreadsheet puts a cell in quotes when it holds a line break or a tab. */
const QUOTED_CELL = /(?<=\t)"(?:[^"]|"")*"(?=\t|$)|^"(?:[^"]|"")*"(?=\t)/gm;
const QUOTED_CSV_CELL = /(?<=[,;])"(?:[^"]|"")*"(?=[,;]|$)|^"(?:[^"]|"")*"(?=[,;]\S)/gm;
/** Ligatures, full-width forms and bold Unicode. Folding everything would read a footnote's "2²" as 22. */
const STYLED_LETTER = /[\uFB00-\uFB06\uFE50-\uFE6B\uFF01-\uFF5E\u{1D400}-\u{1D7FF}]/gu;
const RULED = /^[\p{Pd}_=*|:~,; \t]*$/u;

/** A name, a note or a value in straight quotes, as our own blocks have them, is taken letter for letter. */
const VERBATIM = /((?<=^- | – |: )"(?:[^"\n]|"")*"(?=$| \(| – ))/m;

/** With plain letters, spaces and quotes. */
export function plainType(text: string): string {
  return text
    .replace(STYLED_LETTER, (letter) => letter.normalize("NFKC"))
    .replace(/[^\S\n\t]+/g, " ")
    .replace(/[“”„]/g, '"');
}

/** Undoes what PDFs, forums and word processors do to text: ligatures, invisible marks, markup and broken words. */
export function cleanLines(pasted: string): CleanLine[] {
  const text = pasted
    .normalize("NFC")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/\u00AD\n?|[\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF]/g, "")
    .replace(/(?![\n\t])\p{Cc}\[[\d;]{0,12}m|(?![\n\t])\p{Cc}|^(?:```\w*|sep=.)$/gmu, "")
    .split(VERBATIM)
    .map((piece, at) => (at % 2 === 0 ? plainType(piece) : piece))
    .join("")
    .replace(BB_CODE, "")
    .replace(QUOTED_CELL, (cell) => oneLine(unquoted(cell)))
    .replace(QUOTED_CSV_CELL, oneLine)
    .replace(/(?<!\p{L})(\p{L}{2,12})[-‐] ?\n(\p{Ll}{2,12})/gu, (_, start: string, end: string) =>
      scoreNamed(start + end) ? start + end : `${start}-${end}`,
    );
  // The rule under a Markdown table's header must not part it from its rows.
  return text
    .split("\n")
    .filter((line) => !(line.includes("|") && RULED.test(line)))
    .map(cleanLine);
}

const oneLine = (cell: string): string => cell.replace(/\n+/g, "; ").replace(/\t+/g, " ");

function cleanLine(line: string): CleanLine {
  if (RULED.test(line)) return plainLine("");
  const said = line.replace(/^[> ]+/, "");
  const heading = /^#{1,6}(?!\d)/.test(said);
  const bullet = BULLET.test(said.trimStart());
  const bare = (bullet ? said.trimStart().replace(BULLET, "") : said)
    .replace(/^#{1,6}(?!\d)| #{1,6}$/g, "")
    .replace(/\*\*+|__+|`/g, "")
    .replace(/(?<![\p{L}\p{N}])([*_])(\S[^*_]*)\1(?![\p{L}\p{N}])/gu, "$2")
    .replace(/(?<!\.)\.{3,}(?= ?\d)/g, " ");
  const cells = /^ ?\|/.test(bare) ? bare.trim().slice(1).replaceAll("|", "\t") : bare;
  return {
    text: cells
      .replace(/ ?\t ?/g, "\t")
      .replace(/^ /, "")
      .trimEnd(),
    bullet,
    heading,
  };
}
