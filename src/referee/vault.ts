import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { concatBytes, hexToBytes } from "@noble/ciphers/utils.js";
import * as v from "valibot";
import type { Seal } from "./atoms";
import { type Keyring, splitKey } from "./keyring";
import type { Chance } from "./ports";

const NONCE_LENGTH = 24;
const SPACE = 32;
const encoder = new TextEncoder();

/** Where a seal belongs and what it holds. One copied to another document does not open there. */
export interface Lock<Secrets> {
  readonly binding: string;
  readonly schema: v.GenericSchema<unknown, Secrets>;
}

export class Vault {
  constructor(
    private readonly keyring: Keyring,
    private readonly chance: Chance,
  ) {}

  /** `size` must depend on public facts alone. A seal that replaces another keeps that one's key. */
  seal<Secrets>(secrets: Secrets, lock: Lock<Secrets>, size: number, replaces: Seal | null): Seal {
    const plain = encoder.encode(JSON.stringify(secrets));
    // JSON ignores trailing spaces. Secrets that outgrow their size throw here rather than show their length.
    const padded = new Uint8Array(size).fill(SPACE);
    padded.set(plain);
    const { name, secret } = splitKey((replaces && this.#keysNamed(replaces.key)[0]) ?? this.keyring.current());
    const nonce = this.chance.bytes(NONCE_LENGTH);
    const sealed = xchacha20poly1305(hexToBytes(secret), nonce, encoder.encode(lock.binding)).encrypt(padded);
    return { key: name, box: toBase64(concatBytes(nonce, sealed)) };
  }

  /** Null when the key is missing or the seal is damaged. */
  open<Secrets>(seal: Seal, lock: Lock<Secrets>): Secrets | null {
    for (const key of this.#keysNamed(seal.key)) {
      try {
        const bytes = fromBase64(seal.box);
        const nonce = bytes.subarray(0, NONCE_LENGTH);
        const cipher = xchacha20poly1305(hexToBytes(splitKey(key).secret), nonce, encoder.encode(lock.binding));
        return v.parse(lock.schema, JSON.parse(new TextDecoder().decode(cipher.decrypt(bytes.subarray(NONCE_LENGTH)))));
      } catch {
        // A mistyped recovery code can leave a wrong key under the right name, so try the next.
      }
    }
    return null;
  }

  #keysNamed(name: string): string[] {
    return this.keyring.all().filter((key) => splitKey(key).name === name);
  }
}

function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary);
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
