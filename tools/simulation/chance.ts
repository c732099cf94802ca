import { createHash } from "node:crypto";
import type { Chance, PublicRoll } from "../../src/referee/ports/ports";
import { sum } from "../../src/rules/lists";

const BATCH_BYTES = 4096;
/** The referee draws this many bytes for a secret die, and for nothing else. */
const DIE_BYTES = 4;

/** The same seed gives the same dice, ids and keys on every machine. Scripted faces are used first. */
export class SeededChance implements Chance {
  readonly secretFaces: number[] = [];
  readonly publicFaces: number[] = [];
  #batch = 0;
  #pool = Buffer.alloc(0);
  #used = 0;
  #rolls = 0;

  constructor(private readonly seed: string | number) {}

  bytes(count: number): Uint8Array {
    const face = count === DIE_BYTES ? this.secretFaces.shift() : undefined;
    if (face !== undefined) return Uint8Array.of(0, 0, 0, face - 1);
    const at = this.#take(count);
    return new Uint8Array(this.#pool.subarray(at, at + count));
  }

  /** Reads sums of dice and numbers, and such a sum in brackets times a number. */
  async roll(formula: string): Promise<PublicRoll> {
    const [, terms = formula, times = "1"] = /^\((.*)\)\s*\*\s*([\d.]+)$/.exec(formula) ?? [];
    const faces: number[] = [];
    const values = [...terms.replace(/\s/g, "").matchAll(/([+-]?)(?:(\d*)d)?(\d+)/gi)].map(([, sign, count, size]) => {
      const rolled = Array.from({ length: count === undefined ? 0 : Number(count || 1) }, () =>
        this.#face(Number(size)),
      );
      faces.push(...rolled);
      return (sign === "-" ? -1 : 1) * (count === undefined ? Number(size) : sum(rolled));
    });
    const total = sum(values) * Number(times);
    return { total, faces, stored: JSON.stringify({ number: ++this.#rolls, formula, faces, total }) };
  }

  /** From 0 up to, but not including, `limit`. */
  below(limit: number): number {
    const at = this.#take(4);
    return Math.floor((this.#pool.readUInt32LE(at) / 2 ** 32) * limit);
  }

  oneIn(times: number): boolean {
    return this.below(times) === 0;
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.below(items.length)];
  }

  #face(size: number): number {
    return this.publicFaces.shift() ?? this.below(size) + 1;
  }

  #take(count: number): number {
    if (this.#used + count > this.#pool.length) {
      const outputLength = Math.max(count, BATCH_BYTES);
      this.#pool = createHash("shake128", { outputLength }).update(`${this.seed}/${this.#batch++}`).digest();
      this.#used = 0;
    }
    this.#used += count;
    return this.#used - count;
  }
}
