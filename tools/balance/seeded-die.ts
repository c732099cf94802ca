import { createHash } from "node:crypto";
import type { Die } from "../../src/rules/dice";

const BATCH_BYTES = 4096;

/** The same seed gives the same faces on every machine. */
export function seededDie(seed: string | number): Die {
  let batch = 0;
  let bytes = Buffer.alloc(0);
  let offset = 0;
  return (faces) => {
    if (offset === bytes.length) {
      bytes = createHash("shake128", { outputLength: BATCH_BYTES }).update(`${seed}/${batch++}`).digest();
      offset = 0;
    }
    const fraction = bytes.readUInt32LE(offset) / 2 ** 32;
    offset += 4;
    return Math.floor(fraction * faces) + 1;
  };
}
