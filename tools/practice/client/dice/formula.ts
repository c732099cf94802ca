import { asList, asText, type Data } from "../../common/objects";
import { Die, NumericTerm, OperatorTerm, RollTerm, type EvaluateOptions } from "./terms";

const FUNCTIONS: Record<string, ((...values: number[]) => number) | undefined> = {
  "": (value = NaN) => value,
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
  abs: Math.abs,
  sign: Math.sign,
  trunc: Math.trunc,
  min: Math.min,
  max: Math.max,
};

export const formulaOf = (terms: RollTerm[]): string =>
  terms
    .map((term) => term.formula)
    .join("")
    .replace(/ +/g, " ")
    .trim();

/** Sums terms with the usual precedence. A sign may stand before any value. */
export function totalOf(terms: RollTerm[]): number {
  let [sum, product, sign, operator] = [0, 0, 1, "+"];
  let awaitingValue = true;
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      if (!awaitingValue) operator = term.operator;
      if (term.operator === "-") sign = -sign;
    } else {
      const value = sign * Number(term.total);
      if (operator === "*") product *= value;
      else if (operator === "/") product /= value;
      else [sum, product] = [sum + product, value];
      sign = 1;
    }
    awaitingValue = term instanceof OperatorTerm;
  }
  return sum + product;
}

/** A call such as `max(1, 1d6)`. Plain parentheses are a call with no name. */
export class FunctionTerm extends RollTerm {
  constructor(
    readonly fn: string,
    readonly terms: RollTerm[][],
    data: Data = {},
  ) {
    super(data);
  }

  get expression(): string {
    return `${this.fn}(${this.terms.map(formulaOf).join(", ")})`;
  }
  get total(): number | undefined {
    return FUNCTIONS[this.fn]?.(...this.terms.map(totalOf));
  }
  override get dice(): Die[] {
    return this.terms.flat().flatMap((term) => term.dice);
  }
  protected get fields(): Data {
    return { fn: this.fn, terms: this.terms.map((terms) => terms.map((term) => term.toJSON())) };
  }

  override evaluate(options: EvaluateOptions = {}): this {
    for (const term of this.terms.flat()) term.evaluate(options);
    return super.evaluate();
  }
}

export function termFromData(data: Data): RollTerm {
  const lists: unknown[] = Array.isArray(data.terms) ? data.terms : [];
  const Term = [Die, NumericTerm, OperatorTerm].find(({ name }) => name === data.class);
  if (!Term && data.class !== "FunctionTerm") throw new Error(`There is no roll term "${asText(data.class)}".`);
  const term = Term
    ? new Term(data)
    : new FunctionTerm(
        asText(data.fn),
        lists.map((list) => asList(list).map(termFromData)),
        data,
      );
  term._evaluated = data.evaluated !== false;
  return term;
}

export function parseFormula(formula: string): RollTerm[] {
  let rest = formula.trim();
  const fail = (): never => {
    throw new Error(`The formula "${formula}" cannot be read.`);
  };
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match;
  };

  function dice(otherwise = 1): Die | undefined {
    const [, number, faces, modifier] = take(/^(\d*)d(\d+)([a-z][a-z\d<>=]*)?/i) ?? [];
    if (!faces) return undefined;
    return new Die({ number: number || otherwise, faces, modifiers: modifier ? [modifier] : [] });
  }

  function value(): RollTerm {
    const die = dice();
    if (die) return die;
    const number = take(/^\d*\.?\d+/);
    if (number) return new NumericTerm({ number: number[0] });
    const [, name = ""] = take(/^([a-z]*)\(/) ?? fail();
    const lists = [sum()];
    while (take(/^,/)) lists.push(sum());
    const call = Object.hasOwn(FUNCTIONS, name) && take(/^\)/) ? new FunctionTerm(name, lists) : fail();
    // A number of dice that is worked out, as in `(1 + 1)d6`.
    return call.dice.length === 0 && /^d\d/i.test(rest) ? (dice(call.total) ?? fail()) : call;
  }

  function sum(): RollTerm[] {
    const sign = take(/^[+-]/);
    if (sign) return [new OperatorTerm({ operator: sign[0] }), ...sum()];
    const term = value();
    const flavour = take(/^\[([^\]]*)\]/);
    if (flavour) term.options.flavor = flavour[1];
    const operator = take(/^[-+*/]/);
    return operator ? [term, new OperatorTerm({ operator: operator[0] }), ...sum()] : [term];
  }

  const terms = rest ? sum() : [];
  return rest ? fail() : terms;
}
