import { FUNCTION_NAMES } from "./evaluate";
import { type Node, parse } from "./parse";
import { Problem } from "./problem";

/** The steps that a formula names. It throws a Problem for what no actor could make sense of. */
export function stepsIn(formula: string): string[] {
  const within = (node: Node): string[] => {
    switch (node.type) {
      case "Literal":
      case "Path":
        return [];
      case "Identifier":
        return [node.name];
      case "Dice":
        return [node.count, node.faces].flatMap(within);
      case "Joined":
      case "BinaryExpression":
        return [node.left, node.right].flatMap(within);
      case "UnaryExpression":
        return within(node.argument);
      case "ConditionalExpression":
        return [node.test, node.consequent, node.alternate].flatMap(within);
      case "CallExpression":
        if (!FUNCTION_NAMES.includes(node.callee.name?.toLowerCase() ?? "")) throw new Problem("sum", formula);
        return node.arguments.flatMap(within);
      default:
        throw new Problem("sum", formula);
    }
  };
  return within(parse(formula));
}
