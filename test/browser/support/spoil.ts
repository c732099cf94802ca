import { appendFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../../module.json";

/** Makes our system throw whenever it draws something whose HTML has one of the page's `spoilt` words in it. */
export function spoilDrawing(data: string, ...words: string[]) {
  const script = `
    globalThis.spoilt = ${JSON.stringify(words)};
    const parseUnspoilt = Range.prototype.createContextualFragment;
    Range.prototype.createContextualFragment = function (html) {
      const word = spoilt.find((one) => html.includes(one));
      if (word) throw new Error("Spoilt " + word);
      return parseUnspoilt.call(this, html);
    };`;
  appendFileSync(join(data, "systems/staredown", manifest.esmodules[0]), script);
}
