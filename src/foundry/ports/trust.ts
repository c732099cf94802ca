import { PACKAGE_ID } from "../base/package";
import { deletionOf } from "../base/version";

/** Everyone who has been a GM here, by id. For one who is no longer, the time of the last card that they wrote as one. */
type Gms = Record<string, number | null>;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "staredown.gms": Gms;
  }
}

export function registerTrust(): void {
  game.settings.register(PACKAGE_ID, "gms", { scope: "world", config: false, type: Object, default: {} });
  Hooks.once("ready", () => void noteGms());
  Hooks.on("updateUser", (_user, changes) => void ("role" in changes && noteGms()));
  // Whatever a GM updates has a GM as its last writer, so a forged record must go in that same write.
  Hooks.on("preUpdateChatMessage", (message, changes) => {
    if (!game.user.isGM || !message.flags[PACKAGE_ID] || isTrusted(message)) return;
    foundry.utils.setProperty(changes, `flags.${PACKAGE_ID}`, deletionOf(Object.keys(message.flags[PACKAGE_ID])));
  });
  // An update can also skip that hook, so a GM who sees the forgery made does not wait for one.
  Hooks.on("createChatMessage", (message) => {
    const isForged = message.flags[PACKAGE_ID] && message.author?.isGM && !isTrusted(message);
    if (isForged && game.user.isActiveGM) void message.update({ flags: {} });
  });
}

/** Players can create messages and name any author, but the server records who wrote last, and when. */
export function isTrusted({ _source: { author }, _stats: { lastModifiedBy, modifiedTime } }: ChatMessage): boolean {
  const isGm = (id: string | null | undefined): boolean => game.users.get(id ?? "")?.isGM ?? false;
  if (isGm(author) && isGm(lastModifiedBy)) return true;
  const gms = game.settings.get(PACKAGE_ID, "gms");
  const wasGm = (id: string | null | undefined, time: number): boolean => {
    const until = gms[id ?? ""];
    return isGm(id) || until === null || (until !== undefined && time <= until);
  };
  return wasGm(author, 0) && wasGm(lastModifiedBy, modifiedTime ?? 0);
}

/** A forgery loses its record once a GM has touched it, and must not look like a card after that either. */
export function showAsPlain(content: Element): void {
  for (const forged of content.querySelectorAll(".staredown")) forged.classList.remove("staredown");
}

/** Keeps the list up to date, so that real cards outlive their referee's time as a GM, and nothing later is believed. */
async function noteGms(): Promise<void> {
  if (!game.user.isActiveGM) return;
  const before = game.settings.get(PACKAGE_ID, "gms");
  const gms: Gms = { ...before };
  for (const [id, until] of Object.entries(gms)) {
    if (until === null && !game.users.get(id)?.isGM) gms[id] = lastWriteBy(id);
  }
  for (const { id } of game.users.filter(({ isGM }) => isGM)) gms[id] = null;
  if (JSON.stringify(gms) !== JSON.stringify(before)) await game.settings.set(PACKAGE_ID, "gms", gms);
}

function lastWriteBy(user: string): number {
  const times = game.messages.map(({ _stats }) => (_stats.lastModifiedBy === user ? (_stats.modifiedTime ?? 0) : 0));
  return times.reduce((latest, time) => Math.max(latest, time), 0);
}
