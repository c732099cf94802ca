import type { Die } from "../../rules/dice";
import type { Chance } from "./ports";

const ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const RANGE = 2 ** 32;

/** Draws again when a number falls in the uneven tail of the range, so every face is as likely as the next. */
export function secretDie(chance: Chance): Die {
  return (faces) => {
    for (;;) {
      const drawn = chance.bytes(4).reduce((total, byte) => total * 256 + byte, 0);
      if (drawn < RANGE - (RANGE % faces)) return (drawn % faces) + 1;
    }
  };
}

/** At its default length it is a valid document id. */
export function randomId(chance: Chance, length = 16): string {
  return Array.from(chance.bytes(length), (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join("");
}
