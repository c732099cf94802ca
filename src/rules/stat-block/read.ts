import { PASTE_LIMITS, type StatBlock } from "./block";
import { cleanLines } from "./clean";
import { divide } from "./divide";
import { fillBlock } from "./fill";
import { readLines } from "./lines";
import { unfoldTables } from "./tables";

export type BlockReading =
  | {
      readonly ok: true;
      readonly blocks: StatBlock[];
      /** The parts of a table that are no character, such as a row of totals. */
      readonly leftOut: string[];
    }
  | { readonly ok: false; readonly fault: "tooLong" | "tooMany" };

/** Reads the characters in pasted text, in time that grows in step with its length. Text without any gives none. */
export function readStatBlocks(pasted: string): BlockReading {
  if (pasted.length > PASTE_LIMITS.characters) return { ok: false, fault: "tooLong" };
  const { lines, leftOut } = unfoldTables(cleanLines(pasted));
  const passages = divide(readLines(lines));
  if (passages.length > PASTE_LIMITS.blocks) return { ok: false, fault: "tooMany" };
  return { ok: true, blocks: passages.map(fillBlock), leftOut };
}
