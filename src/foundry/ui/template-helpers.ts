// Every package in a world shares Foundry's helpers, and some game systems put in an `or` or a `concat` that works
// differently. So our templates get these and Handlebars' own.

import { inSentences, t } from "../base/i18n";
import type { HELPER_NAMES } from "./helper-names";

/** One that only Foundry can supply. */
const borrowed =
  (name: string) =>
  (...args: Parameters<Handlebars.HelperDelegate>): unknown =>
    Handlebars.helpers[name]?.(...args);

/** Handlebars passes its options after the arguments. */
const operands = (args: unknown[]): unknown[] => args.slice(0, -1);

export const HELPERS: Record<(typeof HELPER_NAMES)[number], Handlebars.HelperDelegate> = {
  localize: borrowed("localize"),
  selectOptions: borrowed("selectOptions"),
  formGroup: borrowed("formGroup"),
  formInput: borrowed("formInput"),
  eq: (a: unknown, b: unknown) => a === b,
  gt: (a: number, b: number) => a > b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => operands(args).every(Boolean),
  or: (...args: unknown[]) => operands(args).some(Boolean),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  concat: (...args: unknown[]) => operands(args).join(""),
  inSentences: (sentences?: readonly string[] | null) => inSentences(sentences ?? []),
  /** What stands between two sentences: a space, or in Japanese nothing. */
  gap: () => t("Join.sentences", { first: "", second: "" }),
  object: ({ hash }: Handlebars.HelperOptions) => hash,
  checked: (value: unknown) => (value ? "checked" : ""),
};
