export const PROBLEM_KINDS = [
  "path",
  "notNumber",
  "sum",
  "bracket",
  "zero",
  "dice",
  "range",
  "damage",
  "word",
  "bar",
] as const;

/** Why a formula has no value. `kind` is also the key of a message, which quotes `text`. */
export class Problem extends Error {
  constructor(
    readonly kind: (typeof PROBLEM_KINDS)[number],
    readonly text: string,
  ) {
    super(text);
  }

  /** The formula is sound, and this actor has no value for it. */
  get isMissingValue(): boolean {
    return this.kind === "path" || this.kind === "notNumber" || this.kind === "bar";
  }
}

/** What `work` gives, or the problem that stopped it. */
export function attempt<Value>(work: () => Value): Value | Problem {
  try {
    return work();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}
