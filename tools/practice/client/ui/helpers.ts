import Handlebars from "handlebars";
import { isEmpty } from "../../common/objects";
import { DataField } from "../data/fields";
import { game } from "../game";
import { createNumberInput, createOptions, toFormGroup, toInput, type GroupConfig, type InputConfig } from "./inputs";

interface Call<Hash> {
  hash: Hash;
}

const safe = (...elements: HTMLElement[]): Handlebars.SafeString =>
  new Handlebars.SafeString(elements.map((element) => element.outerHTML).join(""));

function asField(field: unknown, helper: string): DataField {
  if (field instanceof DataField) return field;
  throw new Error(`Non-existent data field provided to the {{${helper}}} helper.`);
}

/** Handlebars passes its own options as the last argument of every helper. */
const operands = (args: unknown[]): unknown[] => args.slice(0, -1);

export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize: (key: unknown, { hash }: Call<Record<string, string>>) =>
      isEmpty({ ...hash }) ? game.i18n.localize(String(key)) : game.i18n.format(String(key), hash),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    // Foundry marks the result as safe, so user text that goes through it is not escaped.
    concat: (...args: unknown[]) => new Handlebars.SafeString(operands(args).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    object: ({ hash }: Call<object>) => hash,
    numberFormat(value: unknown, { hash }: Call<{ decimals?: number; sign?: boolean }>) {
      const text = Number(value).toFixed(hash.decimals ?? 0);
      return hash.sign && Number(value) >= 0 ? `+${text}` : text;
    },
    numberInput: (value: unknown, { hash }: Call<InputConfig & { class?: string }>) =>
      safe(createNumberInput({ classes: hash.class, ...hash, value })),
    selectOptions: (choices: unknown, { hash }: Call<InputConfig & { selected?: unknown }>) =>
      safe(...createOptions(choices, hash.selected, hash)),
    formInput: (field: unknown, { hash }: Call<InputConfig>) => safe(toInput.call(asField(field, "formInput"), hash)),
    formGroup(field: unknown, { hash }: Call<InputConfig & Omit<GroupConfig, "classes">>) {
      const { classes, ...rest } = hash;
      return safe(toFormGroup.call(asField(field, "formGroup"), { ...rest, classes: classes?.split(" ") }, rest));
    },
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...args: unknown[]) => operands(args).every(Boolean),
    or: (...args: unknown[]) => operands(args).some(Boolean),
  });
}
