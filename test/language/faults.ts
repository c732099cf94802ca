/** What is wrong with a translation, when it is held against the English. */

type Entry = string | Record<string, string>;

/** Whether a language may write this string as a group of plural forms. */
const isCounted = (text: string) => /{(count|names)}/.test(text);

const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];
const COUNTS = Array.from({ length: 1001 }, (_, count) => count);

const isGroup = (value) => Object.keys(value).length > 0 && Object.keys(value).every((key) => CATEGORIES.includes(key));

/** Every string by its key. A group of plural forms is one entry. */
export function entriesOf(strings: object, prefix = ""): Map<string, Entry> {
  return new Map(
    Object.entries(strings).flatMap(([key, value]) =>
      value && typeof value === "object" && !isGroup(value)
        ? [...entriesOf(value, `${prefix}${key}.`)]
        : [[prefix + key, value]],
    ),
  );
}

export const textOf = (entry: Entry) => (typeof entry === "string" ? entry : entry.other);

const blanksIn = (text: string): string[] => text.match(/{[^}]*}?/g) ?? [];

function blankFaults(key: string, text: unknown, english: string, optional: string[] = []): string[] {
  if (typeof text !== "string" || !text.trim()) return [`${key} has no text`];
  const [given, wanted] = [blanksIn(text), blanksIn(english)];
  // A remark need not name whom it is aimed at.
  const spare = key.startsWith("STAREDOWN.Remark.") ? ["{target}"] : optional;
  return [
    ...wanted.filter((blank) => ![...given, ...spare].includes(blank)).map((blank) => `${key} lacks ${blank}`),
    ...given.filter((blank) => !wanted.includes(blank)).map((blank) => `${key} has the unknown ${blank}`),
  ];
}

function groupFaults(language: string, key: string, group: Record<string, string>, english: string): string[] {
  if (!isCounted(english)) return [`${key} counts nothing, so it cannot have plural forms`];
  const rules = new Intl.PluralRules(language);
  const needed = new Set(["other", ...COUNTS.map((count) => rules.select(count))]);
  // A form may spell its number out if it has only one. French, for example, also uses "one" for 0.
  const spare = (form) => (COUNTS.filter((count) => rules.select(count) === form).length === 1 ? ["{count}"] : []);
  const known: string[] = rules.resolvedOptions().pluralCategories;
  return [
    ...[...needed].filter((form) => !(form in group)).map((form) => `${key} lacks the plural form "${form}"`),
    ...Object.entries(group).flatMap(([form, text]) =>
      known.includes(form)
        ? blankFaults(`${key}.${form}`, text, english, spare(form))
        : `${key} has the plural form "${form}", which this language never uses`,
    ),
  ];
}

/** For one file of a language, and the English file of the same name. */
export function faultsIn(language: string, strings: object, englishStrings: object): string[] {
  const [own, english] = [entriesOf(strings), entriesOf(englishStrings)];
  const faults = [...english].flatMap(([key, original]) => {
    const entry = own.get(key);
    if (entry === undefined) return `${key} is missing`;
    return entry && typeof entry === "object"
      ? groupFaults(language, key, entry, textOf(original))
      : blankFaults(key, entry, textOf(original));
  });
  return [
    ...faults,
    ...[...own.keys()].filter((key) => !english.has(key)).map((key) => `${key} is not in the English`),
  ];
}
