import { t } from "../base/i18n";
import { PACKAGE_ID } from "../base/package";

/** Our chat messages that are no card, and where in each the words stand. */
const PLACES = {
  "Act.asksWho": ".message-content > p",
  "Deleted.encounter": ".message-content > p",
  hostDamage: ".flavor-text",
  hostDamageOnCard: ".flavor-text",
};

type Key = keyof typeof PLACES;

const isKey = (key: unknown): key is Key => typeof key === "string" && Object.hasOwn(PLACES, key);

const textOf = (key: Key, names: readonly string[]): string => t(key, { names, name: names });

/** The words for a message in its writer's language, and the flags by which each reader gets them in their own. */
export function messageWords(key: Key, names: readonly string[]): { text: string; flags: object } {
  return { text: textOf(key, names), flags: { [PACKAGE_ID]: { words: [key, ...names] } } };
}

export function registerMessageWords(): void {
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const words = foundry.utils.getProperty(message, `flags.${PACKAGE_ID}.words`);
    if (!Array.isArray(words) || !message.isContentVisible) return;
    const [key, ...names]: unknown[] = words;
    if (isKey(key)) html.querySelector(PLACES[key])?.replaceChildren(textOf(key, names.map(String)));
  });
}
