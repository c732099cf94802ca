import { BadEntry } from "../../referee/model/entries";
import { registerTemperament } from "../../referee/model/temperaments";
import { t } from "../base/i18n";
import { PACKAGE_ID } from "../base/package";
import { registerPreset } from "../profile/registry";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "staredown.register": (register: Record<Kind, (entry: unknown) => boolean>) => void;
    }
  }
}

const KINDS = {
  preset: { register: registerPreset, nameField: "system" },
  temperament: { register: registerTemperament, nameField: "id" },
};
type Kind = keyof typeof KINDS;

/** Lets other packages add presets and temperaments. Nothing comes in later, when the referee may be at work. */
export function askForEntries(): void {
  let isOpen = true;
  const accept = (kind: Kind, entry: unknown): boolean => {
    try {
      if (!isOpen) throw new BadEntry("late", "");
      KINDS[kind].register(entry);
      return true;
    } catch (error) {
      if (!(error instanceof BadEntry)) throw error;
      tellRefused(kind, entry, error);
      return false;
    }
  };
  Hooks.callAll(`${PACKAGE_ID}.register`, {
    preset: (entry) => accept("preset", entry),
    temperament: (entry) => accept("temperament", entry),
  });
  isOpen = false;
}

function tellRefused(kind: Kind, entry: unknown, { kind: fault, field, text }: BadEntry): void {
  const name: unknown = Reflect.get(Object(entry), KINDS[kind].nameField);
  const cause = t(`Registry.fault.${fault}`, { field, text });
  const message = t(`Registry.refused.${kind}`, { name: typeof name === "string" ? name : "?", cause });
  console.warn(message);
  const tellGm = (): void => {
    if (game.user.isGM) ui.notifications.warn(foundry.utils.escapeHTML(message), { permanent: true });
  };
  if (game.ready) tellGm();
  else Hooks.once("ready", tellGm);
}
