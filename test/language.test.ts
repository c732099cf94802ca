import { expect, test } from "vitest";
import { stringsOf } from "../tools/build/languages";
import { FAMILIES as COMMON, TYPE_KEYS } from "./language/families";
import { entriesOf, textOf } from "./language/faults";
import { captured } from "./language/source";

const BY_SCREEN = import.meta.glob("./language/screens/*.ts", { eager: true, import: "FAMILIES" });
const FAMILIES = Object.assign({}, COMMON, ...Object.values(BY_SCREEN));

const STRINGS = new Map(
  [...entriesOf({ ...stringsOf("en"), CONTENT: {} })].map(([key, entry]) => [key, textOf(entry)]),
);

const plainKey = (key) => key.replace(/\.Wording\.(blows|words)\./, ".");

const writtenOut = [
  ...captured(/["']STAREDOWN\.([\w.-]*\w)["']/g),
  ...captured(/\bt\(\s*"([\w.-]+)"/g, "src/foundry"),
  ...captured(/^ {2}(\w+): "\./gm, "src/foundry/words/messages"),
  // A key on its way to `t`, such as a button's label.
  ...captured(/(?<!about\(part, [\w.]+, )"([A-Z][a-z]\w+\.[\w.-]+)"/g, "src/foundry"),
].filter((key) => !(key in FAMILIES));
const putTogether = Object.entries(FAMILIES).flatMap(([prefix, endings]) => endings.map((end) => `${prefix}.${end}`));
const ASKED_FOR = new Set([...[...writtenOut, ...putTogether].map((key) => `STAREDOWN.${key}`), ...TYPE_KEYS]);

test("every key that the code or a template can ask for has a string", () => {
  expect([...ASKED_FOR].filter((key) => !STRINGS.get(key))).toEqual([]);
});

test("every string is asked for somewhere", () => {
  expect([...STRINGS.keys()].filter((key) => !ASKED_FOR.has(plainKey(key)))).toEqual([]);
});

test("a string that is worded for blows or for words asks for nothing that the plain one is not given", () => {
  const blanks = (key) => STRINGS.get(key)?.match(/{\w+}/g) ?? [];
  const strays = (key) => blanks(key).filter((blank) => !blanks(plainKey(key)).includes(blank));
  expect([...STRINGS.keys()].flatMap(strays)).toEqual([]);
});

test("every prefix from which a key is put together has its endings listed", () => {
  const prefixes = [
    ...captured(/concat "STAREDOWN\.([\w.]+)\."/g),
    ...captured(/(?<!about\(part, [\w.]+, )`(?:STAREDOWN\.)?([A-Z][a-z][\w.]+)\.\${/g, "src/foundry"),
  ].filter((prefix) => prefix !== "Wording");
  expect(prefixes.filter((prefix) => !putTogether.some((key) => key.startsWith(`${prefix}.`)))).toEqual([]);
});

test("no template asks Foundry for a string that may have plural forms, since only `t` chooses among them", () => {
  const inTemplates = captured(/["'](STAREDOWN\.[\w.-]*\w)["']/g, "templates");
  expect(inTemplates.filter((key) => /{(count|names)}/.test(STRINGS.get(key) ?? ""))).toEqual([]);
});
