import { BadEntry } from "../../referee/model/entries";
import { registerTemperament } from "../../referee/model/temperaments";
import { t } from "../base/i18n";
import { registerPreset } from "../profile/presets";

const KINDS = {
  preset: { register: registerPreset, nameField: "system" },
  temperament: { register: registerTemperament, nameField: "id" },
};
export type EntryKind = keyof typeof KINDS;

/** What another package gave to the hook `staredown.register`. */
export interface GivenEntry {
  readonly kind: EntryKind;
  readonly entry: unknown;
}

export function registerEntries(entries: readonly GivenEntry[]): void {
  for (const given of entries) {
    try {
      KINDS[given.kind].register(given.entry);
    } catch (error) {
      if (error instanceof BadEntry) tellRefused(given, error);
      else reportError(error);
    }
  }
}

export function refuseLateEntry(given: GivenEntry): void {
  tellRefused(given, new BadEntry("late", ""));
}

function tellRefused({ kind, entry }: GivenEntry, { kind: fault, field, text }: BadEntry): void {
  const name: unknown = Reflect.get(Object(entry), KINDS[kind].nameField);
  const cause = t(`Registry.fault.${fault}`, { field, text });
  const message = t(`Registry.refused.${kind}`, { name: typeof name === "string" ? name : "?", cause });
  console.warn(message);
  if (game.user.isGM) ui.notifications.warn(foundry.utils.escapeHTML(message), { permanent: true });
}
