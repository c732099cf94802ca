import { PACKAGE_ID } from "../base/package";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      getActorSheetHeaderButtons: (sheet: { actor: Actor }, entries: object) => void;
    }
  }
}

interface HeaderEntry {
  readonly name: string;
  readonly icon: string;
  /** A language key. */
  readonly label: string;
  isOffered(actor: Actor): boolean;
  open(actor: Actor): unknown;
}

/** One entry serves both kinds of sheet: the first reads `action` and `onClick`, the older `class` and `onclick`. */
export function addToSheetHeaders(entry: HeaderEntry): void {
  const add = ({ actor }: { actor: Actor }, entries: object): void => {
    if (!entry.isOffered(actor) || !Array.isArray(entries)) return;
    const name = `${PACKAGE_ID}-${entry.name}`;
    const open = (): void => void entry.open(actor);
    entries.unshift({ icon: entry.icon, label: entry.label, action: name, onClick: open, class: name, onclick: open });
  };
  Hooks.on("getHeaderControlsActorSheetV2", add);
  Hooks.on("getActorSheetHeaderButtons", add);
}
