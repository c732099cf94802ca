import * as v from "valibot";

/** Checks a case's `given`, hands it to the rules, and gives their answer in the shape of `expect`. */
export type Adapter = (given: unknown) => unknown;

export function adapter<Schema extends v.GenericSchema>(
  schema: Schema,
  run: (given: v.InferOutput<Schema>) => unknown,
): Adapter {
  return (given) => run(v.parse(schema, given));
}

export const flag = v.nullish(v.boolean(), false);
export const amount = v.nullish(v.number(), 0);
export const dice = v.nullish(v.array(v.number()), []);

export function idsOf(people: readonly { readonly id: string }[]): string[] {
  return people.map(({ id }) => id).sort();
}
