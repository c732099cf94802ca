import { readFileSync } from "node:fs";
import { join } from "node:path";
import showdown from "showdown";
import { ROOT } from "../paths";
import { idOf, type DocumentData } from "./documents";

const HTML_FORMAT = 1;

/** The manual's rules, with a page for each second-level heading. */
export function rulesJournal(): DocumentData {
  const converter = new showdown.Converter({ tables: true, noHeaderId: true });
  const [, ...sections] = readFileSync(join(ROOT, "docs/rules.md"), "utf8").split(/^## /m);
  const pages = sections.map((section, index) => {
    const [name = "", ...lines] = section.split(/\r?\n/);
    return {
      _id: idOf(`rules/${name}`),
      name,
      type: "text",
      sort: (index + 1) * 100_000,
      text: { format: HTML_FORMAT, content: converter.makeHtml(lines.join("\n").replace(/^### /gm, "## ")) },
    };
  });
  return { _id: idOf("rules"), name: "Staredown rules", pages };
}
