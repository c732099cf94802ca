import jsep from "jsep";
import { plainText } from "../../rules/number-text";
import { Problem } from "./problem";

/** The nodes that a formula may hold: some of jsep's own, and three that the hooks below add. */
export type Node =
  | { type: "Literal"; value: string | number | boolean | null }
  | { type: "Path"; path: string }
  /** The name of one of a preset's steps. */
  | { type: "Identifier"; name: string }
  | { type: "Dice"; count: Node; faces: Node }
  /** A path written hard against a value, whose text carries on from it: "d8" or "+1". */
  | { type: "Joined"; left: Node; right: Node }
  | { type: "UnaryExpression"; operator: string; argument: Node }
  | { type: "BinaryExpression"; operator: string; left: Node; right: Node }
  | { type: "ConditionalExpression"; test: Node; consequent: Node; alternate: Node }
  | { type: "CallExpression"; callee: { type: string; name?: string }; arguments: Node[] }
  | { type: "Compound"; body: Node[] };

/** Braces hold a path with other characters in it, such as @{skills.sleight-of-hand}. */
const PATH = /^@(?:\{([^}]*)\}|([\p{L}\d_]*(?:\.(?:[\p{L}\d_]+|\*))*))/u;
const NUMBER = /^(?:\d+(?:\.\d+)?|\.\d+)/;
const DIE = /^d ?(?=[\d(@])/i;
/** Foundry's way to label a term, as in 1d8[fire]. */
const LABEL = /^\[\p{L}[^\]]*\]/u;

function take(scope: jsep.HookScope, pattern: RegExp): RegExpExecArray | null {
  scope.gobbleSpaces();
  const match = pattern.exec(scope.expr.slice(scope.index));
  if (match) scope.index += match[0].length;
  return match;
}

/** jsep's own numbers cannot be followed by a letter, as the 2 of 2d6 is. */
function takeNumberOrPath(scope: jsep.HookScope): jsep.Expression | undefined {
  const number = take(scope, NUMBER);
  if (number) return { type: "Literal", value: Number(number[0]) };
  const path = take(scope, PATH);
  return path ? { type: "Path", path: path[1] ?? path[2] } : undefined;
}

function takeDice(scope: jsep.HookScope, count: jsep.Expression): jsep.Expression | undefined {
  if (!take(scope, DIE)) return undefined;
  return { type: "Dice", count, faces: takeNumberOrPath(scope) ?? scope.gobbleGroup() };
}

jsep.addBinaryOp("x", 10);
jsep.hooks.add("gobble-token", function (env) {
  env.node = takeNumberOrPath(this) ?? takeDice(this, { type: "Literal", value: 1 });
});
jsep.hooks.add("after-token", function (env) {
  if (!env.node) return;
  env.node = takeDice(this, env.node) ?? env.node;
  take(this, LABEL);
  this.gobbleSpaces();
  if (this.char === "@") env.node = { type: "Joined", left: env.node, right: takeNumberOrPath(this) };
  if (this.char === "(") throw new Problem("bracket", this.expr);
});

/** A formula as it would have been typed, without what a spreadsheet, a chat command or a word processor adds. */
export function tidy(written: string): string {
  return plainText(written)
    .replace(/[×·⋅✕]/g, "*")
    .replace(/÷/g, "/")
    .replace(/[“”]/g, '"')
    .replace(/^\[\[(.*)\]\]$/, "$1")
    .replace(/^(?:=|\/r(?:oll)? ) ?/, "");
}

/** A preset's formulas are read for every item of every figure that is drawn. */
const parsed = new Map<string, Node>();
const MOST_KEPT = 500;

/** The one parser of formulas. Nothing in a formula is ever run as JavaScript, since a player can write one. */
export function parse(formula: string): Node {
  const known = parsed.get(formula);
  if (known) return known;
  if (parsed.size >= MOST_KEPT) parsed.clear();
  try {
    // jsep types its nodes loosely. The evaluator refuses any that `Node` does not list.
    const node = jsep(tidy(formula)) as Node;
    parsed.set(formula, node);
    return node;
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("sum", formula);
  }
}
