import type { NewCopy, RecordCopy, RecordStore, StoreChange } from "../../referee/ports/ports";
import { PACKAGE_ID } from "../base/package";
import { deletionOf } from "../base/version";
import { isTrusted } from "./trust";
import type { Address } from "../../referee/model/world";

/** `records` has a copy for each term that has written one. */
interface RecordFlags {
  records: Record<string, { text: string; tags: string[] } | undefined>;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    Combat: { staredown: RecordFlags };
    ChatMessage: { staredown: RecordFlags };
  }
}

const listeners: Parameters<RecordStore["watch"]>[0][] = [];

export const store: RecordStore = {
  read(address) {
    const holder = holderOf(address);
    const flags = holder?.flags[PACKAGE_ID];
    if (!flags || (holder instanceof ChatMessage && !isTrusted(holder))) return null;
    return latestCopy(flags);
  },
  ids: (kind) => [...(kind === "card" ? game.messages : game.combats).keys()],
  has: (address) => holderOf(address) !== undefined,
  watch: (listener) => void listeners.push(listener),
  claimedTerm: () => game.settings.get(PACKAGE_ID, "referee"),
};

/** Registered at the start, so that the records are up to date before any other hook of ours reads them. */
export function watchRecords(): void {
  const ifByReferee = (options: object, change: StoreChange): StoreChange => (PACKAGE_ID in options ? change : "other");
  Hooks.on("createCombat", (combat, options) => announceChange(combat, ifByReferee(options, "created")));
  Hooks.on("updateCombat", (combat, _changes, options) => announceChange(combat, ifByReferee(options, "updated")));
  Hooks.on("deleteCombat", (combat) => announceChange(combat, "other"));
  Hooks.on("createChatMessage", (message, options) => announceChange(message, ifByReferee(options, "created")));
  Hooks.on("updateChatMessage", (message, _changes, options) =>
    announceChange(message, ifByReferee(options, "updated")),
  );
  Hooks.on("deleteChatMessage", (message) => announceChange(message, "other"));
}

/** The option that tells a referee's write from a GM's own, such as bringing a deleted encounter back. */
export function byReferee(): object {
  return { [PACKAGE_ID]: true };
}

export function announceChange(holder: Combat | ChatMessage, change: StoreChange): void {
  const address: Address = { kind: holder instanceof Combat ? "encounter" : "card", id: holder.id ?? "" };
  for (const listener of listeners) listener(address, change);
}

export function holderOf({ kind, id }: Address): Combat | ChatMessage | undefined {
  return kind === "card" ? game.messages.get(id) : game.combats.get(id);
}

/** The flags that store a copy. They merge, so they leave a later term's copy alone. Earlier ones are deleted. */
export function flagsFor(address: Address, { term, text, tags }: NewCopy): object {
  const earlier = Object.keys(holderOf(address)?.flags[PACKAGE_ID]?.records ?? {}).filter((other) => other < term);
  return { [PACKAGE_ID]: { records: { ...deletionOf(earlier), [term]: { text, tags } } } };
}

/** Anything but a string is damage, which must be reported and not written over. */
function latestCopy({ records }: Partial<RecordFlags>): RecordCopy | null {
  const terms = Object.keys(records ?? {}).sort();
  const term = terms.at(-1);
  if (term === undefined) return null;
  const { text, tags } = records?.[term] ?? {};
  const superseded = terms.length > 1;
  return { term, text: typeof text === "string" ? text : "", tags: Array.isArray(tags) ? tags : [], superseded };
}
