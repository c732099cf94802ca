/** What goes into a string's blanks. A list is joined as `listed` does it. */
export type Blanks = Readonly<Record<string, string | number | readonly string[]>>;

/**
 * One of our strings in this user's language. The result is text, not HTML. A language may write the string as a group
 * of plural forms, among which `count` chooses, or else the length of `names`.
 */
export function t(key: string, data: Blanks = {}): string {
  const texts = Object.entries(data).map(([name, value]) => [name, Array.isArray(value) ? listed(value) : `${value}`]);
  return game.i18n.format(formOf(`STAREDOWN.${key}`, data), Object.fromEntries(texts));
}

/** Foundry falls back to English key by key, so the language's own forms are all tried before any English one. */
function formOf(key: string, { count, names }: Blanks): string {
  const isOwn = (form: string): boolean => game.i18n.has(form, false);
  if (isOwn(key)) return key;
  const number = Number(count ?? (Array.isArray(names) ? names.length : NaN));
  const formIn = (language: string): string => `${key}.${new Intl.PluralRules(language).select(number)}`;
  if (isOwn(`${key}.other`)) return [formIn(game.i18n.lang)].find(isOwn) ?? `${key}.other`;
  return game.i18n.has(`${key}.other`) ? formIn("en") : key;
}

/** "Vera, Jonah and Mags", in this user's language. */
export function listed(names: readonly string[]): string {
  return game.i18n.getListFormatter().format(names);
}

type Pieces = readonly (string | false | null | undefined)[];

function joined(key: string, pieces: Pieces): string {
  const [head = "", ...rest] = pieces.flatMap((piece) => piece || []);
  return rest.reduce((first, second) => t(key, { first, second }), head);
}

/** Whole sentences, one after another. Japanese puts no space between them. */
export function inSentences(pieces: Pieces): string {
  return joined("Join.sentences", pieces);
}

/** "Strength −2, Resolve −1": a list with no "and". */
export function inCommas(pieces: Pieces): string {
  return joined("Join.items", pieces);
}

/** "Vera: Attack". */
export function labelled(label: string, text: string | number): string {
  return t("Join.label", { label, text });
}
