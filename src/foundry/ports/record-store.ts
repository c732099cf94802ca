import type { NewCopy, RecordCopy, RecordStore, StoreChange } from "../../referee/ports/ports";
import { changed } from "../base/changes";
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

type Holder = Combat | ChatMessage;

/**
 * Documents as they were fetched after a lost connection, by id, where Foundry's own are out of date. Null for one that
 * has been deleted. Each stands in for Foundry's until a referee next writes to that.
 */
const fetched: Record<Address["kind"], Map<string | null, Holder | null>> = { encounter: new Map(), card: new Map() };
let fetchedTerm = "";

export const store: RecordStore = {
  read: (address) => recordOn(latestHolder(address)),
  ids: (kind) => [...(kind === "card" ? game.messages : game.combats).keys()],
  skim(kind, isWanted) {
    const holders: readonly Holder[] = (kind === "card" ? game.messages : game.combats).contents;
    return [...holders, ...fetched[kind].values()]
      .filter((holder) => catchesTheEye(holder, isWanted))
      .map((holder) => holder?.id ?? "");
  },
  has: (address) => holderOf(address) !== undefined,
  watch: (listener) => void listeners.push(listener),
  claimedTerm() {
    const claimed = game.settings.get(PACKAGE_ID, "referee");
    return claimed > fetchedTerm ? claimed : fetchedTerm;
  },
};

/** Registered at the start, so that the records are up to date before any other hook of ours reads them. */
export function watchRecords(): void {
  const ifByReferee = (options: object, change: StoreChange): StoreChange => (PACKAGE_ID in options ? change : "other");
  const created = (holder: Holder, options: object): void => heard(holder, ifByReferee(options, "created"), true);
  const deleted = (holder: Holder): void => heard(holder, "other", true);
  const updated = (holder: Holder, changes: object, options: object): void => {
    const written = Object.keys(foundry.utils.getProperty(changes, `flags.${PACKAGE_ID}.records`) ?? {});
    const isLatest = written.some((term) => term >= (store.read(addressOf(holder))?.term ?? ""));
    heard(holder, ifByReferee(options, "updated"), isLatest);
  };
  for (const type of ["Combat", "ChatMessage"] as const) {
    Hooks.on(`create${type}`, created);
    Hooks.on(`update${type}`, updated);
    Hooks.on(`delete${type}`, deleted);
  }
}

export function keepFetched(kind: Address["kind"], documents: Map<string | null, Holder | null>): void {
  const ids = new Set([...fetched[kind].keys(), ...documents.keys()]);
  fetched[kind] = documents;
  for (const address of [...ids].map((id) => ({ kind, id: id ?? "" }))) {
    for (const listener of listeners) listener(address, "other");
    changed(address);
  }
}

export function keepFetchedTerm(term: string): void {
  fetchedTerm = term;
}

/**
 * The options of a referee's write. Ours tells it from a GM's own, such as bringing a deleted encounter back. It is sent
 * whole, because a browser that lost its connection may lack what it would be a difference from.
 */
export function byReferee(): object {
  return { [PACKAGE_ID]: true, diff: false };
}

export function holderOf({ kind, id }: Address): Holder | undefined {
  return kind === "card" ? game.messages.get(id) : game.combats.get(id);
}

/** The flags that store a copy. They merge, so they leave a later term's copy alone. Earlier ones are deleted. */
export function flagsFor(address: Address, { term, text, tags }: NewCopy): object {
  const earlier = Object.keys(latestHolder(address)?.flags[PACKAGE_ID]?.records ?? {}).filter((other) => other < term);
  return { [PACKAGE_ID]: { records: { ...deletionOf(earlier), [term]: { text, tags } } } };
}

/** The copy of the latest term. Anything but a string is damage, which must be reported and not written over. */
export function recordOn(holder: Holder | null | undefined): RecordCopy | null {
  const records = holder?.flags[PACKAGE_ID]?.records;
  const terms = Object.keys(records ?? {}).sort();
  const term = terms.at(-1);
  if (term === undefined || (holder instanceof ChatMessage && !isTrusted(holder))) return null;
  const { text, tags } = records?.[term] ?? {};
  const superseded = terms.length > 1;
  return { term, text: typeof text === "string" ? text : "", tags: Array.isArray(tags) ? tags : [], superseded };
}

function catchesTheEye(holder: Holder | null, isWanted: (tag: string) => boolean): boolean {
  const copies = Object.values(holder?.flags[PACKAGE_ID]?.records ?? {});
  const tags = copies[0]?.tags;
  return copies.length > 1 || (Array.isArray(tags) && tags.some((tag) => isWanted(String(tag))));
}

function latestHolder(address: Address): Holder | null | undefined {
  const standIn = fetched[address.kind].get(address.id);
  return standIn === undefined ? holderOf(address) : standIn;
}

function heard(holder: Holder, change: StoreChange, isUpToDate: boolean): void {
  const address = addressOf(holder);
  if (isUpToDate) fetched[address.kind].delete(address.id);
  for (const listener of listeners) listener(address, change);
}

function addressOf(holder: Holder): Address {
  return { kind: holder instanceof Combat ? "encounter" : "card", id: holder.id ?? "" };
}
