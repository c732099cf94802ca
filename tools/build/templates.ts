import { join } from "node:path";
import Handlebars from "handlebars";
import type { Plugin } from "vite";
import { HELPER_NAMES } from "../../src/foundry/ui/helper-names.ts";
import { ROOT } from "../paths.ts";

const OPTIONS = {
  knownHelpers: Object.fromEntries(HELPER_NAMES.map((name) => [name, true])),
  knownHelpersOnly: true,
};

/** No template has a `<pre>`, or a `<textarea>` that spans lines, so indentation means nothing. */
const INDENTATION = /^ +/gm;
/** Where each call stands in its file, which Handlebars reports only for a helper that is missing. */
const LOCATIONS = /,"loc":\{"start":\{[^}]*\},"end":\{[^}]*\}\}/g;

/** Makes each .hbs file a module that imports its partials, so that it loads with whatever draws it. */
export const compileTemplates: Plugin = {
  name: "compile-templates",
  transform: { filter: { id: /\.hbs$/ }, handler: (source) => ({ code: moduleOf(source), map: { mappings: "" } }) },
};

export function moduleOf(source: string): string {
  const partials: string[] = [];
  const handlebars = lookingUpBy((parent, name, kind) => {
    // A partial without a folder is an inline one.
    if (kind !== "partial" || !name.includes("/")) return [parent, `[${JSON.stringify(name)}]`];
    return `partial${partials.push(name) - 1}`;
  });
  const compiled = String(handlebars.precompile(source.replace(INDENTATION, ""), OPTIONS)).replace(LOCATIONS, "");
  const from = (path: string): string => JSON.stringify(join(ROOT, path));
  return [
    `import { template } from ${from("src/foundry/ui/templates.ts")};`,
    ...partials.map((name, index) => `import partial${index} from ${from(`templates/${name}.hbs`)};`),
    `export default /* @__PURE__ */ template(${compiled});`,
  ].join("\n");
}

type NameLookup = (parent: unknown, name: string, kind: string) => unknown;

/**
 * A compiler whose code finds a name as `nameLookup` says, in the way that Handlebars' compiler-api.md describes.
 * Its own way checks every property, to guard against templates that users write, and is far longer and slower.
 */
function lookingUpBy(nameLookup: NameLookup): typeof Handlebars {
  // The types leave out the compiler's class.
  const handlebars = Handlebars.create() as typeof Handlebars & { JavaScriptCompiler: new () => object };
  class Compiler extends handlebars.JavaScriptCompiler {
    compiler = Compiler;
    nameLookup = nameLookup;
  }
  return Object.assign(handlebars, { JavaScriptCompiler: Compiler });
}
