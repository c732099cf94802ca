import { isDeepStrictEqual } from "node:util";
import type { Audience } from "../../src/referee/model/card";
import { characterOf, type Figure, type Stats } from "../../src/referee/model/figure";
import type { Missed, RecordCopy, RecordStore, StoreChange } from "../../src/referee/ports/ports";
import type { Status } from "../../src/referee/model/statuses";
import {
  append,
  editOf,
  type Entry,
  type Journal,
  type JournalChange,
  type Totals,
  totalsOf,
} from "../../src/referee/model/journal";
import { UNARMED, woundLines } from "../../src/rules/character";
import { TRICK_MARKS } from "../../src/rules/exchange/tricks";
import { pick } from "../../src/rules/lists";
import { DEFAULT_TUNING } from "../../src/rules/tuning";
import { WatchedMap } from "./watched-map";
import type { CombatFacts, Settings, World } from "../../src/referee/model/world";

export interface Actor extends Pick<
  Figure,
  "owners" | "mind" | "nerve" | "leverage" | "original" | "hostArmour" | "weapon" | "temperament" | "lines" | "stats"
> {
  readonly statuses: readonly Status[];
  /** The hit points of an actor of another game system. */
  readonly bar?: { readonly value: number; readonly max: number };
  /** Once it has a journal, the vitals and the readied weapon in `stats` are worked out from these two. */
  readonly opening?: Totals;
  readonly journal?: Journal;
}

/** A document's flags, of which only the copy of the latest term is ever read. */
export interface Flagged extends Partial<Omit<RecordCopy, "text">> {
  readonly text: string | null;
}

export interface Token extends Pick<Figure, "actor" | "name" | "img" | "hidden"> {
  /** Spaces along one line, or null off the map. */
  readonly at: number | null;
  readonly behindWall: boolean;
  readonly scene?: string;
}

export interface Combat extends Flagged {
  readonly round: number;
  readonly members: readonly string[];
  readonly active?: boolean;
}

export interface ChatMessage extends Flagged {
  readonly rolls: readonly string[];
  readonly audience: Audience | null;
}

interface Kinds {
  actors: Actor;
  tokens: Token;
  combats: Combat;
  messages: ChatMessage;
}

type Collections = { readonly [Kind in keyof Kinds]: Map<string, Kinds[Kind]> };

/** An edit that the server makes to its own documents, and then every browser to its copy. */
export type Change = (documents: Documents) => void;

const KINDS = ["actors", "tokens", "combats", "messages"] as const;

/** One copy of the world's documents. Their values are never changed in place, so copies can share them. */
export class Documents implements Collections {
  readonly actors = new WatchedMap<Actor>();
  readonly tokens = new WatchedMap<Token>();
  readonly combats = new WatchedMap<Combat>();
  readonly messages = new WatchedMap<ChatMessage>();
  lease = "";
  settings: Settings = {
    tuning: DEFAULT_TUNING,
    manualDamage: false,
    hostMultiplier: 2,
    hostAutoApply: false,
    hunches: false,
  };

  #isRefereeWriting = false;

  readonly store: RecordStore = {
    read: ({ kind, id }) => {
      const { text = null, term = "", tags = [], superseded = false } = this.holding(kind).get(id) ?? {};
      return text === null ? null : { text, term, tags, superseded };
    },
    ids: (kind) => [...this.holding(kind).keys()],
    skim: (kind, isWanted) =>
      [...this.holding(kind)].flatMap(([id, { tags = [], superseded }]) =>
        superseded || tags.some(isWanted) ? id : [],
      ),
    has: ({ kind, id }) => this.holding(kind).has(id),
    watch: (listener) => {
      const change = (isNew: boolean): StoreChange =>
        !this.#isRefereeWriting ? "other" : isNew ? "created" : "updated";
      this.combats.listeners.push((id, isNew) => listener({ kind: "encounter", id }, change(isNew)));
      this.messages.listeners.push((id, isNew) => listener({ kind: "card", id }, change(isNew)));
    },
    claimedTerm: () => this.lease,
  };

  /** Makes a change as a referee's write, which Foundry's hooks can tell from one by hand. */
  byReferee(change: Change): void {
    this.#isRefereeWriting = true;
    change(this);
    this.#isRefereeWriting = false;
  }

  holding(kind: "card" | "encounter"): WatchedMap<Combat> | WatchedMap<ChatMessage> {
    return kind === "card" ? this.messages : this.combats;
  }

  /** The write that adds an entry to an actor's journal as this copy has it. */
  entryFor(uuid: string, entry: Entry, id: string): Change | null {
    const actor = this.actors.get(uuid);
    if (!actor?.stats) return null;
    const change = append(openingOf(actor, actor.stats), actor.journal ?? {}, entry, id);
    return ({ actors }) => {
      const stored = actors.get(uuid);
      if (stored) actors.set(uuid, withChange(stored, change));
    };
  }

  /** Makes these documents the same as the server's. */
  fetch(from: Documents): void {
    Object.assign(this, { lease: from.lease, settings: from.settings });
    for (const kind of KINDS) {
      const collection: Map<string, unknown> = this[kind];
      for (const id of [...collection.keys()]) if (!from[kind].has(id)) collection.delete(id);
      for (const [id, value] of from[kind]) if (collection.get(id) !== value) collection.set(id, value);
    }
  }

  /** After a lost connection: takes the server's records, and leaves all else as it was. */
  fetchRecords(from: Documents, isGm: boolean): Missed {
    this.lease = from.lease;
    let [cameOrWent, missedRecords] = [false, false];
    for (const kind of ["combats", "messages"] as const) {
      for (const id of new Set([...this[kind].keys(), ...from[kind].keys()])) {
        const { text = null, term, tags, superseded } = from[kind].get(id) ?? {};
        if (text === (this[kind].get(id)?.text ?? null)) continue;
        missedRecords = true;
        cameOrWent ||= this[kind].has(id) !== from[kind].has(id);
        this.update(kind, id, { text, term, tags, superseded });
      }
    }
    const actors = [...this.actors.keys()].filter((id) => !isDeepStrictEqual(this.actors.get(id), from.actors.get(id)));
    const trackers = ({ combats }: Documents): unknown =>
      [...combats].map(([id, { round, members }]) => [id, round, members]);
    const missedPlay = missedRecords && (actors.length > 0 || !isDeepStrictEqual(trackers(this), trackers(from)));
    return { needsReload: cameOrWent || (isGm && missedPlay), actors };
  }

  copy(): Documents {
    const copy = new Documents();
    copy.fetch(this);
    return copy;
  }

  /** Does nothing if the document is gone. */
  update<Kind extends keyof Kinds>(kind: Kind, id: string, fields: Partial<Kinds[Kind]>): void {
    // TypeScript ties a kind to its values only through the mapped type.
    const collection = (this as Collections)[kind];
    const old = collection.get(id);
    if (old) collection.set(id, { ...old, ...fields, ...besides(old, fields) });
  }

  figure(uuid: string): Figure | null {
    // An actor without a token is a figure too.
    const token = this.tokens.get(uuid) ?? { actor: uuid, name: uuid, img: "", hidden: false };
    const actor = this.actors.get(token.actor);
    if (!actor) return null;
    const { statuses, stats, nerve, weapon, owners, mind, temperament, lines } = actor;
    return {
      uuid,
      actor: token.actor,
      name: token.name,
      img: token.img,
      hidden: token.hidden,
      owners,
      mind,
      leverage: actor.leverage,
      original: actor.original,
      temperament,
      lines,
      stats,
      hitPoints: actor.bar?.value,
      hostArmour: actor.hostArmour,
      defeated: statuses.includes("defeated") || statuses.includes("stunned"),
      surrendered: statuses.includes("surrendered"),
      marks: TRICK_MARKS.filter((mark) => statuses.includes(mark)),
      weapon: stats && !stats.readied ? UNARMED : weapon,
      nerve: stats ? { ...nerve, woundLines: woundLines(characterOf(stats), this.settings.tuning) } : nerve,
    };
  }

  world(connectedUsers: World["connectedUsers"]): World {
    const ownersOf = (uuid: string): readonly string[] => this.figure(uuid)?.owners ?? [];
    const personOf = (uuid: string): string => this.tokens.get(uuid)?.actor ?? uuid;
    const sceneOf = (uuid: string): string | null => this.tokens.get(uuid)?.scene ?? null;
    const combats = (): CombatFacts[] =>
      [...this.combats].map(([id, { round, members }]) => ({
        id,
        round,
        members,
        scenes: members.flatMap((uuid) => sceneOf(uuid) ?? []),
      }));
    return {
      connectedUsers,
      figure: (uuid) => this.figure(uuid),
      ownersOf,
      personOf,
      tokensOf: (person) => [...this.tokens].flatMap(([uuid, { actor }]) => (actor === person ? [uuid] : [])),
      sceneOf,
      activeCombat: () => combats().find(({ id }) => this.combats.get(id)?.active),
      combat: (id) => combats().find((combat) => combat.id === id),
      combatsWith: (uuid) => combats().filter(({ members }) => members.includes(uuid)),
      spacesBetween: (a, b) => {
        const [from, to] = [this.tokens.get(a)?.at, this.tokens.get(b)?.at];
        return from == null || to == null ? null : Math.abs(from - to);
      },
      wallBetween: (a, b) => this.tokens.get(a)?.behindWall !== this.tokens.get(b)?.behindWall,
      settings: () => this.settings,
    };
  }
}

/** What goes with an edit by hand. An actor's goes into its journal, as its data model sees to in Foundry. */
function besides(old: Kinds[keyof Kinds], { stats }: Partial<Actor>): Partial<Actor> {
  if (!stats || !("stats" in old) || !old.stats || !old.opening) return {};
  const [before, now] = [totalsIn(old.stats), totalsIn(stats)];
  // A sheet sends only the box that was edited.
  const set = Object.fromEntries(Object.entries(now).filter(([key, value]) => value !== Reflect.get(before, key)));
  if (Object.keys(set).length === 0) return {};
  const edited = withChange({ ...old, stats }, append(old.opening, old.journal ?? {}, editOf(before, set), "byHand"));
  return { stats: edited.stats, journal: edited.journal };
}

function withChange(actor: Actor, { added, dropped }: JournalChange): Actor {
  if (!actor.stats) return actor;
  const opening = openingOf(actor, actor.stats);
  const journal = { ...pick(actor.journal ?? {}, (key) => !dropped.includes(key)), ...added };
  const { readied, ...vitals } = totalsOf(opening, journal);
  return { ...actor, opening, journal, stats: { ...actor.stats, vitals, readied } };
}

const totalsIn = ({ vitals, readied }: Stats): Totals => ({ ...vitals, readied });
const openingOf = ({ opening }: Actor, stats: Stats): Totals => opening ?? totalsIn(stats);
