import { sum } from "../../rules/lists";

/** Dice that are added up, and a number. A negative count is subtracted. */
export interface Amount {
  readonly dice: readonly { readonly count: number; readonly faces: number }[];
  readonly fixed: number;
}

export function fixed(number: number): Amount {
  return { dice: [], fixed: number };
}

export function added(amounts: readonly Amount[]): Amount {
  return { dice: amounts.flatMap(({ dice }) => dice), fixed: sum(amounts.map((amount) => amount.fixed)) };
}

export function negated(amount: Amount): Amount {
  return { dice: amount.dice.map(({ count, faces }) => ({ count: -count, faces })), fixed: -amount.fixed };
}

/** So many rolls of it: twice 1d6 + 1 is 2d6 + 2. */
export function repeated(amount: Amount, times: number): Amount {
  const dice = amount.dice.map(({ count, faces }) => ({ count: count * times, faces }));
  return { dice: times === 0 ? [] : dice, fixed: amount.fixed * times };
}

/** Half as Call of Cthulhu takes half a damage bonus: 1d6 becomes 1d3. */
export function halved(amount: Amount): Amount {
  const dice = amount.dice.map(({ count, faces }) => ({ count, faces: Math.max(1, Math.floor(faces / 2)) }));
  return { dice, fixed: Math.floor(amount.fixed / 2) };
}

export function averageOf(amount: Amount): number {
  return amount.fixed + sum(amount.dice.map(({ count, faces }) => (count * (faces + 1)) / 2));
}

/** As the rules read damage: "2d6+3". It is rounded down, and is "0" if nothing in it adds. */
export function written(amount: Amount): string {
  const number = Math.floor(amount.fixed);
  const terms = amount.dice.map(({ count, faces }) => ({ adds: count > 0, text: `${Math.abs(count)}d${faces}` }));
  if (number !== 0) terms.push({ adds: number > 0, text: String(Math.abs(number)) });
  const plus = terms.filter(({ adds }) => adds).map(({ text }) => text);
  const minus = terms.filter(({ adds }) => !adds).map(({ text }) => text);
  return plus.length > 0 ? [plus.join("+"), ...minus].join("-") : "0";
}
