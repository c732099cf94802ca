import { parseDamage } from "./damage-text";
import { plainText } from "./number-text";

/** The words that a language has for the parts of damage. */
export const DAMAGE_WORDS = ["strength", "lethal", "stun", "die"] as const;

/** The key that a word of the user's language stands for. */
export type KeyOf = (word: string) => string | undefined;

const IN_FULL: Readonly<Record<string, string>> = { strength: "Str", lethal: "Lethal", stun: "Stun" };
const IN_TRIPLE: Readonly<Record<string, string>> = { lethal: "L", stun: "S" };

/** The letter of "2W6" or "W20", but not of "W48" or of a formula's path. */
const DIE =
  /(?<=(?<![\p{L}\d_.{@])\d{1,4} ?)\p{L}(?= ?\d+(?![\p{L}\d]))|(?<![\p{L}\d_.{@])\p{L}(?=(?:[3468]|1[02]|20|100)\b)/gu;

/** Damage as it is stored: "For+2" is "Str+2", and "4/T/T" is "4/L/L". Of any other text, only the dice change. */
export function damageInEnglish(typed: string, keyOf: KeyOf): string {
  const withDice = (text: string): string => text.replace(DIE, (letter) => (keyOf(letter) === "die" ? "d" : letter));
  // On a Japanese keyboard, the key for a slash types a dot.
  const plain = withDice(plainText(typed).replaceAll("・", "/"));
  const names = plain.includes("/") ? { ...IN_FULL, ...IN_TRIPLE } : IN_FULL;
  const english = plain.replace(/[\p{L}\p{M}]+\.?/gu, (word) => names[keyOf(word) ?? ""] ?? word);
  // English comes first, so that no language can give "S" or "2D3L" another meaning.
  return [plainText(typed), english].find(parseDamage) ?? withDice(typed);
}

/** An NPC's line as it is stored: "Angriff: Zieh!" is "attack: Zieh!". */
export function lineInEnglish(typed: string, actionOf: KeyOf): string {
  const [, label = "", words] = /^([^:："]{1,30})[:：]\s*(\S.*)$/su.exec(typed) ?? [];
  const action = actionOf(label);
  return action && action !== label.toLowerCase() ? `${action}: ${words}` : typed;
}
