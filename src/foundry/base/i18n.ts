/** One of our strings in this user's language. The result is text, not HTML. */
export function t(key: string, data: Readonly<Record<string, string | number>> = {}): string {
  const texts = Object.entries(data).map(([name, value]) => [name, String(value)]);
  return game.i18n.format(`STAREDOWN.${key}`, Object.fromEntries(texts));
}

/** "Vera, Jonah and Mags", in this user's language. */
export function listed(names: readonly string[]): string {
  return game.i18n.getListFormatter().format(names);
}
