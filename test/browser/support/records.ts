/** The text of the record in a Combat's or chat message's `flags`, or undefined if it has none. */
export function recordText(flags) {
  const { records = {} } = flags?.staredown ?? {};
  return records[Object.keys(records).sort().at(-1)]?.text;
}

/** The same, parsed: `{ revision, seen, pending, body }`. */
export function recordIn(flags) {
  const text = recordText(flags);
  return text === undefined ? undefined : JSON.parse(text);
}
