/** A bracket, which may hold one more, or a quoted name. One that is never closed is ordinary text. */
export const ENCLOSED = /\((?:[^()]|\([^()]*\))*\)|\[[^[\]]*\]|(?<![^\s,;(])"(?:[^"]|"")*"/g;

/** The text with whatever is enclosed blanked out, so that a search finds only what stands outside. */
export function masked(text: string): string {
  return text.replace(ENCLOSED, (enclosed) => "\uE000".repeat(enclosed.length));
}

/** Splits at each separator that is not enclosed, and drops empty pieces. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const pieces: string[] = [];
  let from = 0;
  for (const match of masked(text).matchAll(new RegExp(separator, `g${separator.flags}`))) {
    pieces.push(text.slice(from, match.index));
    from = match.index + match[0].length;
  }
  return [...pieces, text.slice(from)].map((piece) => piece.trim()).filter(Boolean);
}

/** A comma or a semicolon, other than the comma in "1,000" or "7,65 mm". A count, as in "3 x Rope", opens an entry. */
export const COMMA = /;|(?<!\d),|,(?!\d)|,(?=\d{1,2} ?[x×] )/;

export function isUnclosed(text: string): boolean {
  return /[([]/.test(masked(text));
}

/** Closes the first bracket that was left open, before the first match of `next` or else at the end. */
export function closed(text: string, next = /$/): string {
  const outside = masked(text);
  const opening = outside.search(/[([]/);
  if (opening < 0) return text;
  const length = outside.slice(opening).search(next);
  const end = length < 0 ? text.length : opening + length;
  return `${text.slice(0, end)}${text[opening] === "(" ? ")" : "]"}${text.slice(end)}`;
}

export function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

export function unquoted(text: string): string {
  return /^"(?:[^"]|"")*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;
}
