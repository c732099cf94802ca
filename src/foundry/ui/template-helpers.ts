// Every package in a world shares one set of Handlebars helpers. A helper hides any value of its name, such as `path`,
// and some game systems put in an `or` or a `concat` that works differently. So we say which ones our templates get.

import { inSentences } from "../base/i18n";

type Helpers = NonNullable<Handlebars.RuntimeOptions["helpers"]>;

/** Handlebars' own, and those of Foundry's that only it can supply. */
const BORROWED = new Set([
  ...["if", "unless", "each", "with", "lookup", "helperMissing", "blockHelperMissing"],
  ...["localize", "selectOptions", "formGroup", "formInput"],
]);

/** Handlebars passes its options after the arguments. */
const operands = (args: unknown[]): unknown[] => args.slice(0, -1);

const OURS: Helpers = {
  eq: (a: unknown, b: unknown) => a === b,
  gt: (a: number, b: number) => a > b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => operands(args).every(Boolean),
  or: (...args: unknown[]) => operands(args).some(Boolean),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  concat: (...args: unknown[]) => operands(args).join(""),
  inSentences: (sentences?: readonly string[] | null) => inSentences(sentences ?? []),
  object: ({ hash }: Handlebars.HelperOptions) => hash,
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
};

/** For one drawing. Handlebars lays these over the world's, and passes over a helper that is undefined. */
export function templateHelpers(): Helpers {
  const hidden: Helpers = {};
  for (const name of Object.keys(Handlebars.helpers)) {
    if (!BORROWED.has(name)) Object.assign(hidden, { [name]: undefined });
  }
  return { ...hidden, ...OURS };
}
