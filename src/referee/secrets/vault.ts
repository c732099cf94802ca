import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { concatBytes } from "@noble/ciphers/utils.js";
import { base64 } from "@scure/base";
import { FORMAT, upgrade } from "../storage/migrations";
import type { Seal, SealSpec } from "../model/schemas";
import { type Keyring, splitKey } from "./keyring";
import type { Chance } from "../ports/ports";
import * as v from "valibot";

const NONCE_LENGTH = 24;
const SPACE = 32;
const encoder = new TextEncoder();

export class Vault {
  constructor(
    private readonly keyring: Keyring,
    private readonly chance: Chance,
  ) {}

  /** `size` must depend on public facts alone. A seal that replaces another keeps that one's key. */
  seal<Secrets>(secrets: Secrets, spec: SealSpec<Secrets>, size: number, replaces: Seal | null): Seal {
    const plain = encoder.encode(JSON.stringify(secrets));
    // JSON ignores trailing spaces. Secrets that outgrow their size throw here rather than show their length.
    const padded = new Uint8Array(size).fill(SPACE);
    padded.set(plain);
    const { name, secret } = splitKey((replaces && this.#keyOf(replaces)) ?? this.keyring.current());
    const nonce = this.chance.bytes(NONCE_LENGTH);
    const sealed = xchacha20poly1305(secret, nonce, encoder.encode(spec.binding)).encrypt(padded);
    return { key: name, format: FORMAT, box: base64.encode(concatBytes(nonce, sealed)) };
  }

  /** The secrets in the latest format. Null when the key is missing or the seal is damaged. */
  open<Secrets>(seal: Seal, spec: SealSpec<Secrets>): Secrets | null {
    const key = this.#keyOf(seal);
    if (!key) return null;
    try {
      const bytes = base64.decode(seal.box);
      const cipher = xchacha20poly1305(
        splitKey(key).secret,
        bytes.subarray(0, NONCE_LENGTH),
        encoder.encode(spec.binding),
      );
      const json = new TextDecoder().decode(cipher.decrypt(bytes.subarray(NONCE_LENGTH)));
      const upgraded = upgrade(spec.kind, `{"format":${seal.format},"secrets":${json}}`);
      return upgraded.state === "ok" ? v.parse(spec.schema, upgraded.data.secrets) : null;
    } catch {
      return null;
    }
  }

  #keyOf(seal: Seal): string | undefined {
    return this.keyring.all().find((key) => splitKey(key).name === seal.key);
  }
}
