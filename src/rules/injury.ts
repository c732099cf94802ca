import { ATTRIBUTES, type Attribute, type Attributes } from "./character";
import { best, recordOf, sum } from "./lists";

const SPREAD_ORDER: readonly (readonly Attribute[])[] = [
  ["strength", "coordination", "resolve"],
  ["awareness", "presence", "ingenuity"],
];

export const NO_LOSS: Attributes = recordOf(ATTRIBUTES, () => 0);

export function totalOf(attributes: Attributes): number {
  return sum(Object.values(attributes));
}

export function subtract(attributes: Attributes, loss: Attributes): Attributes {
  return recordOf(ATTRIBUTES, (attribute) => Math.max(0, attributes[attribute] - loss[attribute]));
}

/** What each attribute loses by default. A clash of wills names Resolve as the `first` to go. */
export function spreadInjury(current: Attributes, points: number, first?: Attribute): Attributes {
  const loss = { ...NO_LOSS };
  let left = points;
  for (const group of first ? [[first], ...SPREAD_ORDER] : SPREAD_ORDER) {
    for (; left > 0; left--) {
      const highest = best(group, (attribute) => current[attribute] - loss[attribute]);
      if (!highest || loss[highest] >= current[highest]) break;
      loss[highest]++;
    }
  }
  return loss;
}

/** A victim's own spread takes as many points as the default would, and none that are not there. */
export function isFairSpread(current: Attributes, points: number, loss: Attributes): boolean {
  const fits = ATTRIBUTES.every(
    (attribute) => Number.isInteger(loss[attribute]) && loss[attribute] >= 0 && loss[attribute] <= current[attribute],
  );
  return fits && totalOf(loss) === Math.min(points, totalOf(current));
}

export function isOutOfTheFight(current: Attributes): boolean {
  return ATTRIBUTES.filter((attribute) => current[attribute] <= 0).length >= 3;
}
