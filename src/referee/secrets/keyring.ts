import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { hex } from "@scure/base";
import { plainText } from "../../rules/number-text";
import type { Chance, BrowserSlot } from "../ports/ports";

const NAME_LENGTH = 8;
const KEY = /^[\da-f]{72}$/;

/** A key is written as hex: four bytes that name it, then the 32 that are secret. */
export function splitKey(key: string): { name: string; secret: Uint8Array } {
  return { name: key.slice(0, NAME_LENGTH), secret: hex.decode(key.slice(NAME_LENGTH)) };
}

/** The name is the start of an empty seal, so it tells nothing of the secret and shows up a mistyped one. */
function keyFrom(secret: Uint8Array): string {
  const tag = xchacha20poly1305(secret, new Uint8Array(24)).encrypt(new Uint8Array());
  return hex.encode(tag).slice(0, NAME_LENGTH) + hex.encode(secret);
}

function isKey(key: string): boolean {
  return KEY.test(key) && keyFrom(splitKey(key).secret) === key;
}

/** The keys in a recovery code, however it was pasted. Null if it is mistyped. */
function keysIn(code: string): string[] | null {
  const keys = plainText(code)
    .toLowerCase()
    .replace(/[\s\p{Pd}\p{Pi}\p{Pf}"'`]/gu, "")
    .match(/.{1,72}/g);
  return keys?.every(isKey) ? keys : null;
}

/** A GM's keys. They are only ever added, and read afresh each time because the GM's other tabs share the slot. */
export class Keyring {
  #noticed: number;

  constructor(
    private readonly slot: BrowserSlot,
    private readonly chance: Chance,
    private readonly onAdded: () => void,
  ) {
    this.#noticed = this.all().length;
  }

  all(): string[] {
    return (this.slot.load() ?? "").split(" ").filter((key) => KEY.test(key));
  }

  names(): string[] {
    return this.all().map((key) => splitKey(key).name);
  }

  /** The key for new secrets, made when first needed. */
  current(): string {
    const key = this.all()[0] ?? keyFrom(this.chance.bytes(32));
    this.add([key]);
    return key;
  }

  add(keys: readonly string[], place: "first" | "last" = "last"): void {
    const held = this.all();
    const fresh = [...new Set(keys)].filter((key) => !held.includes(key) && isKey(key));
    const all = place === "first" ? [...fresh, ...held] : [...held, ...fresh];
    if (fresh.length > 0) this.slot.save(all.join(" "));
    // Keys that another tab has already put in the slot are news to this one too.
    if (all.length === this.#noticed) return;
    this.#noticed = all.length;
    this.onAdded();
  }

  recoveryCode(): string {
    this.current();
    return this.all()
      .join("")
      .replace(/.{8}(?!$)/g, "$&-");
  }

  /** The names of the keys in a recovery code. Null if it is mistyped. */
  namesIn(code: string): string[] | null {
    return keysIn(code)?.map((key) => splitKey(key).name) ?? null;
  }

  /** Its keys go first, so that the same code also opens what is sealed from now on. False if it is mistyped. */
  recover(code: string): boolean {
    const keys = keysIn(code);
    if (!keys) return false;
    this.add(keys, "first");
    return true;
  }
}
