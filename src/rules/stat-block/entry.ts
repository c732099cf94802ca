import { closed, COMMA, ENCLOSED, masked, splitOutside, unquoted } from "./brackets";
import { Details } from "./details";

/** One thing in a list, such as `Fear Factor (Minor, 2) – People keep away.` */
export interface Entry {
  /** What stands before the note, brackets included. */
  readonly head: string;
  /** The head without its brackets. */
  readonly name: string;
  /** The name was in quotes, so none of it is a number or a grade. */
  readonly quoted: boolean;
  /** What the brackets hold, divided at commas. */
  readonly details: Details;
  readonly note: string;
}

/** A colon or dash that opens a note. In "Strength - 1" and "2d6 - 1" the dash is a minus. */
const NOTE =
  /[:\t]| \p{Pd}+ (?!\d)|(?<!\bstr|\bstrength|d\d{1,3}) \p{Pd}+ |(?<!\d)[–—](?! ?\d)|(?<=\uE000) ?\p{Pd}(?! ?\d)/iu;

export function noteStart(text: string): { at: number; length: number } | null {
  const match = NOTE.exec(masked(text));
  return match && { at: match.index, length: match[0].length };
}

export function readEntry(text: string): Entry {
  const start = noteStart(text);
  const head = text
    .slice(0, start?.at)
    .trim()
    .replace(/[.,;]$/, "");
  const details: string[] = [];
  const name = closed(head).replace(ENCLOSED, (enclosed) => {
    if (enclosed.startsWith('"')) return enclosed;
    for (const detail of splitOutside(enclosed.slice(1, -1), COMMA)) details.push(detail);
    return " ";
  });
  const tidy = name.replace(/ +/g, " ").trim();
  const note = start ? unquoted(text.slice(start.at + start.length).trim()) : "";
  return { head, name: unquoted(tidy), quoted: unquoted(tidy) !== tidy, details: new Details(details), note };
}
