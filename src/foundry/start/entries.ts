import type { EntryKind, GivenEntry } from "../api/entries";
import { PACKAGE_ID } from "../base/package";
import { entries, ifWoken } from "./wake";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "staredown.register": (register: Record<EntryKind, (entry: unknown) => void>) => void;
    }
  }
}

/**
 * Lets other packages add presets and temperaments, which are checked when the rest wakes. Nothing comes in later,
 * when the referee may be at work.
 */
export function askForEntries(): void {
  let isOpen = true;
  const take = (given: GivenEntry): void => {
    if (isOpen) entries.push(given);
    else ifWoken(({ refuseLateEntry }) => refuseLateEntry(given));
  };
  Hooks.callAll(`${PACKAGE_ID}.register`, {
    preset: (entry) => take({ kind: "preset", entry }),
    temperament: (entry) => take({ kind: "temperament", entry }),
  });
  isOpen = false;
}
