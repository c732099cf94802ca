/** Reads words out of the source, for the lists that exist only as types or inside code that needs Foundry. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "../../tools/paths";

export const readJson = (path: string) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));

const FILES = ["src", "templates"].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(ts|hbs)$/.test(name))
    .map((name) => ({
      path: `${folder}/${name.replaceAll("\\", "/")}`,
      text: readFileSync(join(ROOT, folder, name), "utf8"),
    })),
);

const filesIn = (place: string) => FILES.filter(({ path }) => path.startsWith(place));

/** The first group of every match, in the files whose paths start with `place`. */
export const captured = (pattern: RegExp, place = "") =>
  filesIn(place).flatMap(({ text }) => [...text.matchAll(pattern)].map(([, word]) => word));

const descendants = (node) => [node, ...node.getChildren().flatMap(descendants)];

const DECLARATIONS = filesIn("src").flatMap(({ path, text }) =>
  descendants(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true))
    .filter((node) => node.name && (node.type ?? node.initializer))
    .map((node) => ({ path, name: node.name.getText(), node })),
);

/** The strings in each type, constant or property of this name. A type includes those of the types that it unites. */
export function declared(name: string, place = "src"): string[] {
  const found = DECLARATIONS.filter((one) => one.name === name && one.path.startsWith(place));
  if (found.length === 0) throw new Error(`Nothing called ${name} is declared in ${place}.`);
  return found.flatMap(({ node }) =>
    descendants(node).flatMap((part) => {
      if (ts.isStringLiteral(part)) return part.text;
      return ts.isTypeAliasDeclaration(node) && ts.isTypeReferenceNode(part) ? declared(part.typeName.getText()) : [];
    }),
  );
}
