import { StandOff } from "../model/prepared";
import type { Seal, SealSpec } from "../model/schemas";
import type { Vault } from "./vault";

/**
 * How many take part is itself a secret, and room for the largest plan would be hundreds of kilobytes in every browser.
 * One block holds a dozen people with a few lines each, so a length tells only that a plan is unusually large.
 */
const BLOCK_BYTES = 8192;

function specOf(id: string): SealSpec<StandOff> {
  return { kind: "preparedSeal", binding: `prepared.${id}`, schema: StandOff };
}

export function sealStandOff(vault: Vault, id: string, standOff: StandOff, replaces: Seal | null): Seal {
  const blocks = Math.ceil(new TextEncoder().encode(JSON.stringify(standOff)).length / BLOCK_BYTES);
  return vault.seal(standOff, specOf(id), blocks * BLOCK_BYTES, replaces);
}

/** Null when the key is missing or the seal is damaged. */
export function unsealStandOff(vault: Vault, id: string, seal: Seal): StandOff | null {
  return vault.open(seal, specOf(id));
}
