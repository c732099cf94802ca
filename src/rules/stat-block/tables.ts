import { unquoted } from "./brackets";
import { type CleanLine, plainLine } from "./clean";
import { isAttribute, labelNamed, scoreNamed } from "./words";

const SEPARATORS = ["\t", "|", ";", ",", " "] as const;
/** Every attribute and skill, and a few more. */
const TALLEST_STACK = 24;
const TALLEST_TITLE = 8;
type Separator = (typeof SEPARATORS)[number];

/** A table as the lines that say the same, and how many lines of the text it took up. */
interface Table {
  readonly lines: string[];
  readonly height: number;
  /** Its rows and columns that are no character, nor part of one. */
  readonly leftOut?: string[];
  readonly characters?: number;
}

const TOTAL = /^(?:grand |sub-? ?)?(?:totals?|sum|averages?|avg|mean)(?: points)?\P{L}*$/iu;

/** Rewrites each table as labelled lines, whether it gives a character a row or a column. */
export function unfoldTables(lines: readonly CleanLine[]): { lines: CleanLine[]; leftOut: string[] } {
  const result: CleanLine[] = [];
  const leftOut = new Set<string>();
  for (let at = 0; at < lines.length;) {
    const table = tableOfRows(lines, at) ?? tableOfColumns(lines, at) ?? stack(lines, at) ?? csvPair(lines[at]);
    // The title over a spreadsheet of many is no part of the first of them.
    if ((table?.characters ?? 0) > 1 && at <= TALLEST_TITLE && !result.some(({ text }) => namesScore(text)))
      for (const { text } of result.splice(0)) if (text) leftOut.add(text.replace(/[,;]+$/, ""));
    for (const line of table?.lines.map(plainLine) ?? lines.slice(at, at + 1)) result.push(line);
    for (const text of table?.leftOut ?? []) leftOut.add(text);
    at += table?.height ?? 1;
  }
  return { lines: result, leftOut: [...leftOut] };
}

function cellsOf(text: string, separator: Separator): string[] {
  const cell = new RegExp(`[${separator}]( ?"(?:[^"]|"")*"(?=[${separator}]|$)|[^${separator}]*)`, "g");
  return [...(separator + text).matchAll(cell)].map(([, content = ""]) => unquoted(content.trim()).trim());
}

function namesAttribute(cell: string): boolean {
  const score = scoreNamed(cell);
  return score !== undefined && isAttribute(score);
}

const namesName = (label: string): boolean => labelNamed(label) === "name";
const namesScore = (text: string): boolean => text.split(/\P{L}+/u).some(scoreNamed);
const isNumber = (cell: string): boolean => /^[+\p{Pd}−]?\d[\d.,/eE+]*$/u.test(cell);

function headerOf(text: string): { separator: Separator; header: string[] } | undefined {
  if (text.length < "AWA COO".length) return undefined;
  const splits = SEPARATORS.map((separator) => ({ separator, header: cellsOf(text, separator) }));
  return splits.find(({ separator, header }) => {
    const scores = header.filter((cell) => scoreNamed(cell)).length;
    const known = header.every((cell) => scoreNamed(cell) ?? labelNamed(cell));
    return scores >= 2 && !header.some(isNumber) && (known || separator !== " ");
  });
}

function tableOfRows(lines: readonly CleanLine[], at: number): Table | null {
  const found = headerOf(lines[at]?.text ?? "");
  if (!found) return null;
  const { separator, header } = found;
  const listsMany = separator !== " " && (header[0] === "" || header.some(namesName));
  const rows: string[][] = [];
  const leftOut = header.filter((label) => TOTAL.test(label));
  /** Lines since the last row. They are left out if the table goes on below them, and else are ordinary text. */
  const between: string[] = [];
  let height = 1;
  for (let next = at + 1; next < lines.length; next++) {
    const text = lines[next]?.text ?? "";
    const cells = rowUnder(header, cellsOf(text, separator), separator);
    const filled = cells.filter(Boolean);
    if (filled.length === 0) continue;
    // Where only spaces divide the cells, nobody can say which of too few is missing.
    const isCharacter = isRow(header, cells) && (separator !== " " || cells.length === header.length);
    const isTotal = filled.some((cell) => TOTAL.test(cell));
    if (!isCharacter && (headerOf(text) ?? (opensWithKnownWord(text) || !(listsMany || isTotal)))) break;
    if (isCharacter) rows.push(cells);
    else between.push(filled.join(" "));
    if (!isCharacter && !isTotal) continue;
    for (const line of between.splice(0)) leftOut.push(line);
    height = next - at + 1;
  }
  return rows.length > 0
    ? { lines: rows.flatMap((cells) => labelled(header, cells)), height, leftOut, characters: rows.length }
    : null;
}

/** A label or a score under a table carries on the description of its last character. */
function opensWithKnownWord(text: string): boolean {
  const [words = ""] = text.split(/[:\t,;\d]/, 1);
  return words !== text && (labelNamed(words) ?? scoreNamed(words)) !== undefined;
}

/** Where only spaces divide the cells, the words left over belong to the name at the front. */
function rowUnder(header: readonly string[], cells: string[], separator: Separator): string[] {
  const spare = cells.length - header.length;
  if (separator !== " " || spare <= 0 || !namesName(header[0] ?? "")) return cells;
  return [cells.slice(0, spare + 1).join(" "), ...cells.slice(spare + 1)];
}

/** A row has numbers under the scores. With more cells than the header, nobody can say which is which. */
function isRow(header: readonly string[], cells: readonly string[]): boolean {
  const underScores = cells.filter((cell, column) => cell && scoreNamed(header[column] ?? ""));
  const numbers = underScores.filter(isNumber).length;
  const fits = cells.slice(header.length).every((cell) => !cell);
  const isTotal = TOTAL.test(cells.find(Boolean) ?? "") || TOTAL.test(cells[header.findIndex(namesName)] ?? "");
  return fits && !isTotal && numbers * 2 > underScores.length && !cells.some((cell) => scoreNamed(cell));
}

function tableOfColumns(lines: readonly CleanLine[], at: number): Table | null {
  const rowAt = (index: number): string[] => lines[index]?.text.split("\t").map(unquoted) ?? [];
  const [corner = "", ...names] = rowAt(at);
  const [label = "", ...values] = rowAt(at + 1);
  const opens = corner === "" || labelNamed(corner) === "name" || labelNamed(corner) === "scores";
  if (!opens || names.length < 2 || names.some((name) => !name || labelNamed(name) || scoreNamed(name))) return null;
  if (!(scoreNamed(label) ?? labelNamed(label)) || values.length < 2 || values.some(namesAttribute)) return null;

  const rows = [["Name", ...names]];
  while (lines[at + rows.length]?.text.includes("\t")) rows.push(rowAt(at + rows.length));
  const column = (index: number): string[] => rows.map((row) => row[index] ?? "");
  return {
    lines: names.flatMap((name, index) => (TOTAL.test(name) ? [] : labelled(column(0), column(index + 1)))),
    height: rows.length,
    characters: names.length,
    leftOut: [...names, ...column(0)].filter((cell) => TOTAL.test(cell)),
  };
}

/** A PDF or a web page can give all the names first and then all the numbers, broken into lines anywhere. */
function stack(lines: readonly CleanLine[], at: number): Table | null {
  const namesIn = (text = ""): string[] => (scoreNamed(text) && !/\d/.test(text) ? [text] : wordsIn(text, scoreNamed));
  const above = lines[at - 1]?.text || lines[at - 2]?.text;
  if (namesIn(lines[at]?.text).length === 0 || namesIn(above).length > 0) return null;
  const names: string[] = [];
  const values: string[] = [];
  let height = 0;
  for (const [offset, { text }] of lines.slice(at, at + 4 * TALLEST_STACK).entries()) {
    if (!text) continue;
    const more = values.length === 0 ? namesIn(text) : [];
    const numbers = wordsIn(text, isNumber);
    if (more.length + numbers.length === 0) break;
    names.push(...more);
    values.push(...numbers);
    height = offset + 1;
  }
  return names.length >= 2 && values.length === names.length ? { lines: labelled(names, values), height } : null;
}

/** The words of a line, if all of them are of one kind. */
function wordsIn(text: string, isOfKind: (word: string) => unknown): string[] {
  const words = text.split(/,? |[\t|]/, TALLEST_STACK + 1).filter(Boolean);
  return words.length <= TALLEST_STACK && words.every(isOfKind) ? words : [];
}

/** A label and its value as a CSV file has them, such as `Strength,4` or `Traits,"Brave, Cool"`. */
function csvPair(line: CleanLine | undefined): Table | null {
  const [, label = "", separator] = /^"?([\p{L} ]{2,24})"?([,;])\S/u.exec(line?.text ?? "") ?? [];
  if (!line || !(scoreNamed(label) ?? labelNamed(label))) return null;
  const values = cellsOf(line.text, separator === "," ? "," : ";").slice(1);
  return { lines: [`${label}: ${values.filter(Boolean).join(", ")}`], height: 1 };
}

/** One character's cells, name first. An unheaded first column holds the name. */
function labelled(header: readonly string[], cells: readonly string[]): string[] {
  const pairs = header
    .map((label, column) => ({ label: label || (column === 0 ? "Name" : ""), cell: cells[column] ?? "" }))
    .filter(({ label, cell }) => cell && !TOTAL.test(label));
  const isName = ({ label }: { label: string }): boolean => namesName(label);
  return [...pairs.filter(isName), ...pairs.filter((pair) => !isName(pair))].flatMap(({ label, cell }) => [
    label ? `${label}: ${cell}` : cell,
    "",
  ]);
}
