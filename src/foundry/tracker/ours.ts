import { isSystem } from "../base/package";
import { dataOf } from "../data/actors";

/** False for an encounter that is the host system's to run. */
export function isOursToRun(combat: Combat.Stored | null | undefined): combat is Combat.Stored {
  if (!combat) return false;
  return isSystem || (combat.turns.length > 0 && combat.turns.every(({ actor }) => actor && dataOf(actor)));
}
