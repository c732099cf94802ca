import type * as v from "valibot";

// A seal is padded to the longest JSON that its schema allows, so that its length gives nothing away.

/** Public facts on which the length of a list or a record depends, such as how many turns have been played. */
export type Counts = Readonly<Record<string, number>>;

/** No number in a secret has more than a sign and six digits. */
const NUMBER_BYTES = "-999999".length;
/** In UTF-8. A quote takes two, and text that is sealed has no control characters. */
const CHARACTER_BYTES = 3;

/**
 * Says how many characters or entries need room: a number, or the name of one of the `Counts`. It checks nothing.
 * A field that may be missing or null needs no room when its count is 0.
 */
export function roomFor<Schema extends v.GenericSchema>(most: number | string, schema: Schema): Schema {
  return { ...schema, most };
}

/** The parts of Valibot's schemas that say what they hold. */
interface Shape {
  readonly type: string;
  readonly most?: number | string;
  readonly pipe?: readonly Shape[];
  readonly requirement?: unknown;
  readonly entries?: Readonly<Record<string, Shape>>;
  readonly literal?: unknown;
  readonly options?: readonly unknown[];
  readonly items?: readonly Shape[];
  readonly item?: Shape;
  readonly key?: Shape;
  readonly value?: Shape;
  readonly wrapped?: Shape;
}

/** The most bytes that JSON of this schema can take. It throws if some part has no bound. */
export function longestJson(schema: v.GenericSchema, counts: Counts = {}): number {
  const lengthOf = (constant: unknown): number => JSON.stringify(constant).length;
  const bracketed = (lengths: readonly number[]): number => lengths.reduce((total, one) => total + one + 1, 2);
  const checksOf = (shape: Shape): Shape[] => shape.pipe?.flatMap(checksOf) ?? [shape];
  const mostOf = (shape: Shape): number => {
    const { type, most } = shape;
    const stated = typeof most === "string" ? counts[most] : most;
    const bound = stated ?? checksOf(shape).find((check) => check.type === "max_length")?.requirement;
    if (typeof bound !== "number") throw new Error(`A sealed ${type} needs a bound: give it one with roomFor.`);
    return bound;
  };
  const isUnused = (shape: Shape): boolean => shape.most !== undefined && mostOf(shape) === 0;
  const longest = (shape: Shape | undefined): number => {
    const { entries = {}, options = [], items = [] } = shape ?? {};
    switch (shape?.type) {
      case "boolean":
        return lengthOf(false);
      case "number":
        return NUMBER_BYTES;
      case "string":
        return 2 + mostOf(shape) * CHARACTER_BYTES;
      case "literal":
        return lengthOf(shape.literal);
      case "picklist":
        return Math.max(...options.map(lengthOf));
      case "optional":
      case "nullable":
        return Math.max(lengthOf(null), isUnused(shape) ? 0 : longest(shape.wrapped));
      case "variant":
      case "union":
        // The options of these two are schemas.
        return Math.max(...(options as Shape[]).map(longest));
      case "object":
        return bracketed(
          Object.entries(entries)
            .filter(([, entry]) => entry.type !== "optional" || !isUnused(entry))
            .map(([key, entry]) => lengthOf(key) + 1 + longest(entry)),
        );
      case "tuple":
      case "strict_tuple":
        return bracketed(items.map(longest));
      case "array":
        return 2 + mostOf(shape) * (longest(shape.item) + 1);
      case "record":
        return 2 + mostOf(shape) * (longest(shape.key) + 1 + longest(shape.value) + 1);
      default:
        throw new Error(`The size of a sealed ${shape?.type} is unknown.`);
    }
  };
  return longest(schema);
}
