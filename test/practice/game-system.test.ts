import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { findSystem, generationFor, lackedBy } from "../../tools/cli/game-system";
import { scratchFolder } from "../tools/scratch";

const manifest = (more: object = {}) => JSON.stringify({ id: "west", title: "The West", version: "1", ...more });

test.each([
  ["as it is", (path) => path],
  ["with a closing slash", (path) => `${path}/`],
  ["in double quotes, with a space after them", (path) => `"${path}" `],
  ["in single quotes", (path) => `'${path}'`],
  ["in curly quotes", (path) => `“${path}”`],
  ["with only its closing quote", (path) => `${path}"`],
  ["as a browser gives it", (path) => pathToFileURL(path).href],
  ["as its manifest", (path) => join(path, "system.json")],
  ...(process.platform === "win32" ? [] : [["as a terminal escapes it", (path) => path.replace(/[ ()]/g, "\\$&")]]),
])("a system's folder is found when it is pasted %s", (_how, pasted) => {
  const folder = join(scratchFolder({ "My West (1)/system.json": `\uFEFF${manifest()}` }), "My West (1)");
  expect(findSystem(pasted(folder))).toMatchObject({ folder, manifest: { id: "west" } });
});

test.each([
  [{}, "gone", "There is no folder"],
  [{ "west.zip": "" }, "west.zip", "Unpack it"],
  [{ "notes.txt": "" }, ".", "has no system.json. Foundry keeps"],
  [{ "Data/systems/west/system.json": manifest() }, ".", join("Data", "systems", "west")],
  [{ "dist/system.json": manifest() }, ".", "These have one"],
  [{ "module.json": "{}" }, "module.json", "holds a module"],
  [{ "system.json": "{" }, ".", "Cannot read"],
  [{ "system.json": manifest({ id: "../west" }) }, ".", 'needs an "id"'],
  [{ "system.json": manifest({ esmodules: "west.mjs" }) }, ".", 'The "esmodules" of'],
  [{ "system.json": manifest({ esmodules: ["west.mjs"] }) }, ".", "has not been built: it has no west.mjs"],
  [{ "system.json": manifest({ id: "staredown" }) }, ".", "leave --system out"],
])("%j at %s is refused with its cause", (files, path, cause) => {
  expect(() => findSystem(join(scratchFolder(files), path))).toThrow(cause);
});

test("no folder, or a manifest's address, is refused", () => {
  expect(() => findSystem(" ")).toThrow("needs a folder");
  expect(() => findSystem("https://example.com/system.json")).toThrow("not an address");
});

test("the styles and compendia that a checkout has not built are named", () => {
  const named = { styles: ["a.css", { src: "b.css" }], packs: [{ name: "guns" }, { name: "x", path: "old.db" }] };
  const folder = scratchFolder({ "system.json": manifest(named), "a.css": "", "old/CURRENT": "" });
  expect(lackedBy(findSystem(folder))).toEqual(["b.css", "packs/guns"]);
});

test("the table imitates the oldest version that the system runs on, and refuses one that it does not", () => {
  const generation = (compatibility, asked?) =>
    generationFor({ folder: "", manifest: JSON.parse(manifest({ compatibility })) }, asked);
  expect([undefined, { minimum: 10 }, { minimum: "14.360" }].map((one) => generation(one))).toEqual([13, 13, 14]);
  expect(generation({ minimum: "13.347" }, 14)).toBe(14);
  expect(() => generation({ minimum: "14" }, 13)).toThrow("The West needs Foundry v14 or later. Leave --v13 out.");
  expect(() => generation({ maximum: "13.999" }, 14)).toThrow("v13 or earlier. Leave --v14 out.");
  expect(() => generation({ maximum: 12 })).toThrow("v12 or earlier. The practice table imitates only v13 and v14.");
});
