import type { Audience, Card } from "../model/card";
import type { Shot } from "../model/host-hits";
import type { Refusal } from "../model/refusal";
import type { Status } from "../model/statuses";
import type { Entry } from "../model/journal";
import type { Address, User, World } from "../model/world";

// All that the referee knows of the outside. Foundry provides these in src/foundry/ports, and the simulation in memory.

/** A record as one term wrote it. */
export interface NewCopy {
  readonly term: string;
  readonly text: string;
  /** Stored beside the text, so that a long chat log can be indexed without being parsed. */
  readonly tags: readonly string[];
}

export interface RecordCopy extends NewCopy {
  /** The document also holds an earlier term's copy, which a late write has brought back. */
  readonly superseded: boolean;
}

/** A referee's write as it lands, or any "other" change: one made by hand, or fetched after a loss of connection. */
export type StoreChange = "created" | "updated" | "other";

export interface RecordStore {
  /** The copy of the latest term. Null when there is no record, or none that a GM wrote. */
  read(address: Address): RecordCopy | null;
  /** The ids of all Combats or all chat messages, oldest first. */
  ids(kind: Address["kind"]): readonly string[];
  /** At a glance, those with such a tag or with a superseded copy. `read` may yet find that one is not to be trusted. */
  skim(kind: Address["kind"], isWanted: (tag: string) => boolean): readonly string[];
  /** Whether there is such a Combat or chat message, with or without a record. */
  has(address: Address): boolean;
  /** The listener is told of every Combat and chat message that is created, changed or deleted. */
  watch(listener: (address: Address, change: StoreChange) => void): void;
  /** The term that the world's setting names. The last claim to land is there. */
  claimedTerm(): string;
}

/** The referee's writes. Each is one write to one document, and a save leaves the copies of later terms alone. */
export interface Writer {
  /** Creates the Combat if there is none with this id. */
  saveEncounter(id: string, copy: NewCopy): Promise<void>;
  /** Creates the message if there is none with this id. `rolls` are added to those that it has. */
  saveCard(
    id: string,
    copy: NewCopy,
    extras: { card: Card | null; rolls: readonly string[]; audience: Audience | null },
  ): Promise<void>;
  remove(address: Address): Promise<void>;
  /** Adds to the journal of one of our own actors. */
  addEntry(actor: string, entry: Entry): Promise<void>;
  setStatus(actor: string, status: Status, active: boolean): Promise<void>;
  /** Adds those who are missing. A Combat that does not exist is created at round 1 if it is given a record. */
  enlist(combat: string, figures: readonly string[], record: NewCopy | null): Promise<void>;
  /** Posts an ordinary roll message under `id`. A host system may apply it only if we cannot. */
  postDamage(id: string, damage: { roll: string; by: string; victim: string; total?: number }): Promise<void>;
  /** Null unless it is an actor of another game system, and we know where that system keeps them. */
  hitPoints(actor: string): HitPoints | null;
}

/** The hit points of one actor of another game system. */
export interface HitPoints {
  /** What is left in each pool: hit points first, then any that the host takes before them. */
  left(): readonly number[];
  /** The conditions that the host adds for a hit, and that we can lift. */
  conditions(): readonly string[];
  lift(conditions: readonly string[]): Promise<void>;
  /** Asks the host, which may throw, do something else or do nothing. With a `shot`, it deals the loss as damage. */
  change(pool: number, by: number, shot?: Shot): Promise<"unknown" | void>;
}

export interface PublicRoll {
  readonly total: number;
  readonly faces: readonly number[];
  /** The roll as the host stores it. */
  readonly stored: string;
}

export interface Chance {
  /** Cryptographically random: secret dice, keys, nonces and ids come from here. */
  bytes(count: number): Uint8Array;
  roll(formula: string): Promise<PublicRoll>;
}

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Returns a function that cancels the timer. */
  after(milliseconds: number, run: () => void): () => void;
}

/** One string kept in this browser. */
export interface BrowserSlot {
  load(): string | null;
  /** It throws when the browser's storage is full or blocked. */
  save(text: string): void;
}

export interface Socket {
  emit(envelope: object, recipients: readonly string[]): void;
}

/** Things that the person at this browser should be told. */
export type Alert =
  | ("noGm" | "unanswered" | "noSenderId" | "misdelivered" | "saveFailed" | "effectFailed")
  | ("stale" | "outboxNotKept" | "keysNotKept" | "worldRestored" | "hostFailed");

/** What a tab has missed, besides the records that it has fetched. */
export interface Missed {
  /** The records are not enough, as when a card was posted that is not in this tab's chat. */
  readonly needsReload: boolean;
  /** The uuids of the actors that it holds in an older state. Play goes on until one of them is to be written to. */
  readonly actors: readonly string[];
}

export interface TabPorts {
  readonly user: User;
  readonly world: World;
  readonly store: RecordStore;
  readonly chance: Chance;
  readonly clock: Clock;
  readonly socket: Socket;
  /** Unanswered commands, kept across a reload of this tab. */
  readonly outbox: BrowserSlot;
  alert(alert: Alert, cause?: unknown): void;
  /** A refusal that no caller is waiting for. */
  refused(refusal: Refusal): void;
  /** Brings the store's records up to date after a loss of connection. It changes nothing else. */
  fetchMissed(): Promise<Missed>;
  /** A command has joined or left the outbox or is late, or this tab has fallen behind or caught up. */
  waitingChanged(): void;
  /** A private view has arrived. */
  viewChanged(address: Address): void;
}

export interface RefereePorts extends TabPorts {
  readonly writer: Writer;
  /** Writes a term to the world's setting. */
  claim(term: string): Promise<void>;
  /** Told the names of this browser's keys whenever it gains one. */
  keysAdded?(names: readonly string[]): void;
  /** Per world and user. */
  readonly keys: BrowserSlot;
  /** Brings stored data up to date, for as long as `mayGoOn` says so. A referee does it before anything else. */
  migrate?(mayGoOn: () => boolean): Promise<void>;
}
