import { added, type Amount, fixed, halved, negated, repeated } from "./amount";
import { type Node, parse } from "./parse";
import { membersOf, type Scope, valueAt, withNames } from "./paths";
import { attempt, Problem } from "./problem";

/** Text stays text until a number is needed, because it may be a word such as "animal". */
export type Value = Amount | string;

type NodeOf<Type extends Node["type"]> = Extract<Node, { type: Type }>;

/** An actor's text can itself be a formula with paths in it, which could lead back to that text. */
const MAX_DEPTH = 3;

const ARITHMETIC: Readonly<Record<string, (left: number, right: number) => number | boolean>> = {
  "*": (left, right) => left * right,
  x: (left, right) => left * right,
  "/": (left, right) => left / right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

/** `takes` is how many numbers, where that is fixed. */
const FUNCTIONS = new Map<string, { takes?: number; run: (...numbers: number[]) => number }>([
  ["floor", { takes: 1, run: Math.floor }],
  ["ceil", { takes: 1, run: Math.ceil }],
  ["round", { takes: 1, run: Math.round }],
  ["abs", { takes: 1, run: Math.abs }],
  ["min", { run: Math.min }],
  ["max", { run: Math.max }],
  ["clamp", { takes: 3, run: (value = 0, least = 0, most = 0) => Math.min(most, Math.max(least, value)) }],
]);

export const FUNCTION_NAMES = [...FUNCTIONS.keys(), "has", "half", "times", "sum"];

/** A formula that a path can lead to, with the steps that it needs. */
export class Recipe {
  constructor(
    readonly formula: string,
    readonly steps: Scope["steps"],
  ) {}
}

/** One formula, worked out over one actor. Each method throws a Problem if it cannot be. */
export class Evaluation {
  readonly #root: Node;

  constructor(
    private readonly formula: string,
    private readonly scope: Scope,
    private readonly depth = 0,
  ) {
    this.#root = parse(formula);
  }

  value(node = this.#root): Value {
    switch (node.type) {
      case "Literal":
        return typeof node.value === "string" ? node.value : fixed(Number(node.value));
      case "Path":
        return this.#path(node.path);
      case "Identifier":
        return this.#step(node.name);
      case "Dice":
        return this.#dice(this.number(node.count), this.number(node.faces));
      case "Joined":
        return this.#joined(node);
      case "UnaryExpression":
        return this.#unary(node);
      case "BinaryExpression":
        return this.#binary(node);
      case "ConditionalExpression":
        return this.value(this.holds(node.test) ? node.consequent : node.alternate);
      case "CallExpression":
        return this.#call(node);
      default:
        throw this.#unreadable();
    }
  }

  amount(node = this.#root): Amount {
    const value = this.value(node);
    if (typeof value !== "string") return value;
    if (this.depth >= MAX_DEPTH) throw this.#unreadable();
    return new Evaluation(value, { ...this.scope, steps: undefined }, this.depth + 1).amount();
  }

  number(node = this.#root): number {
    const amount = this.amount(node);
    if (amount.dice.length > 0) throw new Problem(node === this.#root ? "sum" : "dice", this.formula);
    return amount.fixed;
  }

  holds(node = this.#root): boolean {
    return this.number(node) > 0;
  }

  #path(path: string): Value {
    const found = valueAt(path, this.scope);
    if (found instanceof Recipe) {
      if (this.depth >= MAX_DEPTH) throw this.#unreadable();
      return new Evaluation(found.formula, { ...this.scope, steps: found.steps }, this.depth + 1).value();
    }
    if (typeof found === "boolean" || Number.isFinite(found)) return fixed(Number(found));
    if (typeof found === "string" && found.trim()) return found.trim();
    throw new Problem(found === undefined ? "path" : "notNumber", `@${path}`);
  }

  #step(name: string): Value {
    const formula = this.scope.steps?.get(name);
    if (formula === undefined) throw this.#unreadable();
    return new Evaluation(formula, this.scope, this.depth).value();
  }

  #dice(count: number, faces: number): Amount {
    if (!Number.isInteger(count) || !Number.isInteger(faces) || faces < 1) throw new Problem("damage", this.formula);
    return { dice: count === 0 ? [] : [{ count, faces }], fixed: 0 };
  }

  #joined({ left, right }: NodeOf<"Joined">): Amount {
    const text = this.value(right);
    if (typeof text !== "string") throw this.#unreadable();
    if (/^d\d+$/i.test(text)) return this.#dice(this.number(left), Number(text.slice(1)));
    if (/^[+-]/.test(text)) return added([this.amount(left), this.amount(right)]);
    throw this.#unreadable();
  }

  #unary({ operator, argument }: NodeOf<"UnaryExpression">): Amount {
    if (operator === "+") return this.amount(argument);
    if (operator === "-") return negated(this.amount(argument));
    if (operator === "!") return truth(!this.holds(argument));
    throw this.#unreadable();
  }

  #binary({ operator, left, right }: NodeOf<"BinaryExpression">): Value {
    switch (operator) {
      case "+":
        return added([this.amount(left), this.amount(right)]);
      case "-":
        return added([this.amount(left), negated(this.amount(right))]);
      case "&&":
        return truth(this.holds(left) && this.holds(right));
      case "||":
        return truth(this.holds(left) || this.holds(right));
      case "==":
        return truth(this.number(left) === this.number(right));
      case "??":
        return this.#orElse(left, right);
    }
    const run = ARITHMETIC[operator];
    if (!run) throw this.#unreadable();
    const result = Number(run(this.number(left), this.number(right)));
    if (!Number.isFinite(result)) throw new Problem("zero", this.formula);
    return fixed(result);
  }

  #orElse(wanted: Node, fallback: Node): Value {
    const value = attempt(() => this.value(wanted));
    if (!(value instanceof Problem)) return value;
    if (value.isMissingValue) return this.value(fallback);
    throw value;
  }

  #call({ callee, arguments: given }: NodeOf<"CallExpression">): Amount {
    if (callee.type !== "Identifier" && callee.type !== "MemberExpression") throw new Problem("bracket", this.formula);
    const name = callee.name?.toLowerCase() ?? "";
    const [first, ...rest] = given;
    if (!first) throw this.#unreadable();
    if (name === "has" && first.type === "Path") return truth(this.#has(first.path, rest));
    if (name === "half" && rest.length === 0) return halved(this.amount(first));
    const second = rest.length === 1 ? rest[0] : undefined;
    if (name === "times" && second) return repeated(this.amount(second), Math.max(0, Math.floor(this.number(first))));
    if (name === "sum" && second && first.type === "Path") return this.#sum(first.path, second);
    const known = FUNCTIONS.get(name);
    if (!known || given.length !== (known.takes ?? given.length)) throw this.#unreadable();
    return fixed(known.run(...given.map((node) => this.number(node))));
  }

  /** One sum inside another is refused, since a player could nest enough of them to stall the GM's browser. */
  #sum(path: string, each: Node): Amount {
    if (this.scope.names && "part" in this.scope.names) throw this.#unreadable();
    const scopes = membersOf(valueAt(path, this.scope)).map((part) => withNames(this.scope, { part }));
    return added(scopes.map((scope) => new Evaluation(this.formula, scope, this.depth).amount(each)));
  }

  /** Whether the text or list at a path holds any of these words. Where there is nothing, it does not. */
  #has(path: string, words: readonly Node[]): boolean {
    const folded = (word: unknown): string | null => (typeof word === "string" ? word.trim().toLowerCase() : null);
    const held = membersOf(valueAt(path, this.scope)).flatMap((member) => folded(member) ?? []);
    return words.some((word) => held.includes(folded(this.value(word)) ?? ""));
  }

  #unreadable(): Problem {
    return new Problem("sum", this.formula);
  }
}

function truth(holds: boolean): Amount {
  return fixed(Number(holds));
}
