import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import showdown from "showdown";
import { languages } from "../build/languages";
import { ROOT } from "../paths";
import { idOf, type DocumentData } from "./documents";

const HTML_FORMAT = 1;

/** The manual's rules, with a page for each second-level heading, and the one-minute rules of each other language. */
export function rulesJournals(): DocumentData[] {
  const [, ...sections] = readFileSync(join(ROOT, "docs/rules.md"), "utf8").split(/^## /m);
  const rules = { _id: idOf("rules"), name: "Staredown rules", pages: sections.map(pageOf) };
  return [rules, ...languages().flatMap(oneMinuteIn)];
}

function oneMinuteIn(language: string): DocumentData[] {
  const file = join(ROOT, "lang", language, "one-minute.md");
  if (!existsSync(file)) return [];
  const page = pageOf(readFileSync(file, "utf8").replace(/^#+ /, ""), 0);
  return [{ _id: idOf(`rules/${language}`), name: page.name, pages: [page] }];
}

/** Its first line is its name. */
function pageOf(section: string, index: number): DocumentData {
  const converter = new showdown.Converter({ tables: true, noHeaderId: true });
  const [name = "", ...lines] = section.split(/\r?\n/);
  return {
    _id: idOf(`rules/${name}`),
    name,
    type: "text",
    sort: (index + 1) * 100_000,
    text: { format: HTML_FORMAT, content: converter.makeHtml(lines.join("\n").replace(/^### /gm, "## ")) },
  };
}
