import { join } from "node:path";
import { transform } from "lightningcss";
import { readFolder, type Files } from "../files";
import { PACKAGE_ID, ROOT } from "../paths";

/** The bundle stays in `styles/`, so relative URLs mean the same in the sources and in both packages. */
export function bundleStyles(): Files {
  const sheets = Object.entries(readFolder(join(ROOT, "styles")))
    .filter(([name]) => name.endsWith(".css"))
    .sort(([a], [b]) => Number(b === "base.css") - Number(a === "base.css"))
    .map(([filename, code]) => transform({ filename, code, minify: true }).code);
  return { [`styles/${PACKAGE_ID}.css`]: Buffer.concat(sheets) };
}
