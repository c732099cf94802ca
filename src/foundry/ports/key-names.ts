import { t } from "../base/i18n";
import { PACKAGE_ID } from "../base/package";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "staredown.keyNames": string;
    "staredown.keysSaved": string;
  }
}

export function registerKeyNames(): void {
  game.settings.register(PACKAGE_ID, "keyNames", { scope: "world", config: false, type: String, default: "" });
  game.settings.register(PACKAGE_ID, "keysSaved", { scope: "world", config: false, type: String, default: "" });
}

/** The names of the keys that GMs have had in this world. A name tells nothing of its key, and is on every seal. */
export function listedKeyNames(): string[] {
  return game.settings.get(PACKAGE_ID, "keyNames").split(" ").filter(Boolean);
}

/** `inUse` are the names on the world's seals. A key that is new to a world with others outdates every saved code. */
export async function noteKeyNames(held: readonly string[], inUse: readonly string[]): Promise<void> {
  const listed = listedKeyNames();
  const known = new Set([...listed, ...inUse]);
  if (known.size > 0 && held.some((name) => !known.has(name))) {
    ui.notifications.warn(t("Recovery.newKey"), { permanent: true });
  }
  const all = new Set([...known, ...held]);
  if (all.size > listed.length) await game.settings.set(PACKAGE_ID, "keyNames", [...all].join(" "));
}

/** Whether a GM has copied a recovery code that holds this key, or has declined to. */
export function isCodeSaved(name: string): boolean {
  return game.settings.get(PACKAGE_ID, "keysSaved").includes(name);
}

export async function noteCodeSaved(names: readonly string[]): Promise<void> {
  const saved = [game.settings.get(PACKAGE_ID, "keysSaved"), ...names.filter((name) => !isCodeSaved(name))];
  if (saved.length > 1) await game.settings.set(PACKAGE_ID, "keysSaved", saved.join(" ").trim());
}
