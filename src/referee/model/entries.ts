import * as v from "valibot";

/** Why something that a package registers is refused. `kind` is also the key of a message, which quotes the rest. */
export class BadEntry extends Error {
  constructor(
    readonly kind: (typeof ENTRY_FAULTS)[number],
    readonly field: string,
    readonly text = "",
  ) {
    super(`${field}: ${kind} ${text}`);
  }
}

export const ENTRY_FAULTS = [
  "notObject",
  "missing",
  "unknown",
  "value",
  "taken",
  "like",
  "formula",
  "step",
  "late",
] as const;

/** Gives a copy of an entry that fits its schema, so that its maker cannot change it afterwards. */
export function readEntry<Schema extends v.GenericSchema>(schema: Schema, entry: unknown): v.InferOutput<Schema> {
  const read = v.safeParse(schema, entry);
  if (read.success) return read.output;
  const [issue] = read.issues;
  const field = v.getDotPath(issue);
  if (field === null) throw new BadEntry("notObject", "");
  if (issue.expected === "never") throw new BadEntry("unknown", field);
  if (issue.received === "undefined") throw new BadEntry("missing", field);
  throw new BadEntry("value", field, issue.message);
}
