import { bytesToHex } from "@noble/ciphers/utils.js";
import type { Chance, Slot } from "./ports";

const NAME_LENGTH = 8;
const KEY = /^[\da-f]{72}$/;

/** A key is written as hex: four bytes that name it, then the 32 that are secret. */
export function splitKey(key: string): { name: string; secret: string } {
  return { name: key.slice(0, NAME_LENGTH), secret: key.slice(NAME_LENGTH) };
}

/** A GM's keys. They are only ever added, and read afresh each time because the GM's other tabs share the slot. */
export class Keyring {
  constructor(
    private readonly slot: Slot,
    private readonly chance: Chance,
    private readonly onAdded: () => void,
  ) {}

  all(): string[] {
    return (this.slot.load() ?? "").split(" ").filter((key) => KEY.test(key));
  }

  /** The key for new secrets, made when first needed. */
  current(): string {
    const key = this.all()[0] ?? bytesToHex(this.chance.bytes(36));
    this.add([key]);
    return key;
  }

  add(keys: readonly string[], place: "first" | "last" = "last"): void {
    const held = this.all();
    const fresh = [...new Set(keys)].filter((key) => KEY.test(key) && !held.includes(key));
    if (fresh.length === 0) return;
    this.slot.save((place === "first" ? [...fresh, ...held] : [...held, ...fresh]).join(" "));
    this.onAdded();
  }

  recoveryCode(): string {
    this.current();
    return this.all()
      .join("")
      .replace(/.{8}(?!$)/g, "$&-");
  }

  /** Its keys go first, so that the same code also opens what is sealed from now on. False if it is no code. */
  recover(code: string): boolean {
    const digits = code.toLowerCase().replace(/[\s\p{Pd}"'`]/gu, "");
    if (!/^(?:[\da-f]{72})+$/.test(digits)) return false;
    this.add(digits.match(/.{72}/g) ?? [], "first");
    return true;
  }
}
