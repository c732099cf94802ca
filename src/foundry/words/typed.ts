import { ACTIONS } from "../../rules/staredown/actions";
import { fold, foldedForms, spellingsIn } from "../../rules/stat-block/words";
import { DAMAGE_WORDS, damageInEnglish, type KeyOf, lineInEnglish } from "../../rules/typed";
import { t } from "../base/i18n";

/** Damage that was typed in this user's language, as it is stored. */
export function typedDamage(text: string): string {
  return damageInEnglish(text, amongTyped(DAMAGE_WORDS));
}

const STORED_WORDS: Readonly<Record<string, string>> = {
  Str: "Short.strength",
  L: "Short.lethal",
  S: "Short.stun",
  Lethal: "Harm.lethal",
  Stun: "Harm.stun",
};

/** Stored damage as this user would type it. Dice and wound codes stay as they are. */
export function shownDamage(stored: string): string {
  return stored.replace(/\w+/g, (word) => {
    const key = Object.hasOwn(STORED_WORDS, word) && STORED_WORDS[word];
    return key ? t(key) : word;
  });
}

/** An NPC's line that was typed in this user's language, as it is stored. */
export function typedLine(text: string): string {
  return lineInEnglish(text, amongTyped(ACTIONS));
}

/** Those with something on them. */
export function linesIn(text: string): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}

function amongTyped(keys: readonly string[]): KeyOf {
  const spellingsOf = (key: string): string[] => spellingsIn(t(`Typed.${key}`)).flatMap(foldedForms);
  return (word) => keys.find((key) => spellingsOf(key).includes(fold(word)));
}
