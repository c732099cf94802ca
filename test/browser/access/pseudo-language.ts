/** A language made from the English: no plain letter is left, and every word is two fifths longer. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../../tools/paths";

export const PSEUDO = "en-XA";

const ACCENTED = "áƀçďéƒğĥíĵķĺɱñóþɋŕšťúṽŵẋýž";

function stretch(word: string) {
  const longer = word + "e".repeat(Math.round(word.length * 0.4));
  return longer.replace(/./g, (letter) => {
    const accented = ACCENTED[letter.toLowerCase().charCodeAt(0) - "a".charCodeAt(0)];
    return letter < "a" ? accented.toUpperCase() : accented;
  });
}

/** Placeholders such as {name} stay as they are. */
export const pseudo = (text: string) =>
  text.replace(/{\w+}|[a-z]+/gi, (word) => (word.startsWith("{") ? word : stretch(word)));

/** For `prepare`: adds the language to the installed copy of a package. */
export const withPseudoLanguage = (kind: "system" | "module") => (data: string) => {
  const file = (name: string) => join(data, packagePath(kind), name);
  const translate = (_key, value) => (typeof value === "string" ? pseudo(value) : value);
  writeFileSync(
    file("lang/pseudo.json"),
    JSON.stringify(JSON.parse(readFileSync(file("lang/en.json"), "utf8"), translate)),
  );
  const manifest = JSON.parse(readFileSync(file(`${kind}.json`), "utf8"));
  manifest.languages.push({ lang: PSEUDO, name: "Pseudo", path: "lang/pseudo.json" });
  writeFileSync(file(`${kind}.json`), JSON.stringify(manifest));
};
