import { gzipSync } from "node:zlib";
import { sum } from "../../src/rules/lists";
import { readFolder } from "../files";
import { builtFolder, KINDS } from "../paths";
import { type Figure, figure, KB } from "./figure";

export function shippedSizes(): Figure[] {
  return [
    gzipped("Shipped JavaScript, minified and gzipped (KB)", /\.m?js$/, 60),
    gzipped("Shipped CSS, gzipped (KB)", /\.css$/, 8),
  ];
}

/** Of the larger of the two packages. */
function gzipped(name: string, files: RegExp, target: number): Figure {
  const sizes = KINDS.map((kind) =>
    Object.entries(readFolder(builtFolder(kind))).map(([path, data]) => (files.test(path) ? gzipSync(data).length : 0)),
  );
  const bytes = Math.max(...sizes.map(sum));
  return figure(name, bytes / KB, target, `${bytes} bytes`);
}
