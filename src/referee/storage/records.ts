import type { Card } from "../model/card";
import { hasSeen, tabOf } from "../model/command-ids";
import type { RecordStore } from "../ports/ports";
import { type Encounter, inStaredown, isRunning, type Staredown } from "../model/staredown";
import { Copies } from "./copies";
import type { Effect } from "./effects";
import { decodeCard, type Decoded, decodeEncounter, type Stored } from "./encoding";
import { TagIndex } from "./tag-index";
import { isUnsettled, type Tag } from "./tags";
import { Terms } from "./terms";
import type { Address, World } from "../model/world";

const RECORD_KINDS = ["encounter", "card"] as const;

/** A query gives at most this many cards, which is more than two rounds of the largest fight. */
const CARDS_FOUND = 200;
const CARDS_OF_ONE_ACTOR = 40;

/** Queries give their records oldest first. */
export type Found<Body> = Stored<Body> & { readonly id: string };

type Cache<Body> = Map<string, { text: string; reading: Decoded<Body> }>;

export function emptyEncounter(): Encounter {
  return { evading: [], intents: [], covered: [], staredowns: [] };
}

/** Reads stored records, and parses each text only once. What it returns is shared, so clone before changing. */
export class Records {
  readonly terms: Terms;
  readonly copies: Copies;
  readonly #encounters: Cache<Encounter> = new Map();
  readonly #cards: Cache<Card> = new Map();
  readonly #index = { encounter: this.#newIndex("encounter"), card: this.#newIndex("card") };

  constructor(
    readonly store: RecordStore,
    private readonly personOf: World["personOf"] = (uuid) => uuid,
  ) {
    this.terms = new Terms(
      () => store.claimedTerm(),
      () => this.copies.acceptLate().forEach(({ kind, id }) => this.#index[kind].noteChange(id)),
    );
    this.copies = new Copies(store, this.terms);
    store.watch((address, change) => {
      this.copies.noteChange(address, change);
      this.#index[address.kind].noteChange(address.id);
    });
  }

  textOf(address: Address): string | null {
    return this.copies.read(address)?.text ?? null;
  }

  encounter(id: string): Decoded<Encounter> {
    return cached(this.#encounters, id, this.textOf({ kind: "encounter", id }), decodeEncounter);
  }

  card(id: string): Decoded<Card> {
    return cached(this.#cards, id, this.textOf({ kind: "card", id }), decodeCard);
  }

  at({ kind, id }: Address): Decoded<Encounter | Card> {
    return kind === "card" ? this.card(id) : this.encounter(id);
  }

  /** An encounter that is missing or cannot be read has nobody in it. */
  encounterOrEmpty(id: string): Encounter {
    const record = this.encounter(id);
    return record.state === "ok" ? record.body : emptyEncounter();
  }

  /** Null for a card that is missing or cannot be read. */
  cardOrNull(id: string): Card | null {
    const record = this.card(id);
    return record.state === "ok" ? record.body : null;
  }

  /** Every encounter that can be read. It grows with the world, so it is not for what a click sets off. */
  encounters(): Found<Encounter>[] {
    return this.#readEncounters(this.store.ids("encounter"));
  }

  runningEncounters(): Found<Encounter>[] {
    return this.#readEncounters(this.#index.encounter.find("running"));
  }

  /** The encounter that has already obeyed this command of this user's, if one has. */
  encounterThatObeyed(user: string, command: string): Found<Encounter> | undefined {
    const ids = this.#index.encounter.find(`tab:${tabOf(command)}`);
    return this.#readEncounters(ids).find(({ seen }) => hasSeen(seen, user, command));
  }

  /** The running staredown that a figure is in or is about to enter, under any of its tokens. */
  staredownOf(uuid: string): { combat: string; staredown: Staredown } | null {
    const person = this.personOf(uuid);
    const ids = [...new Set([uuid, person])].flatMap((figure) => this.#index.encounter.find(`figure:${figure}`));
    for (const { id, body } of this.#readEncounters(ids)) {
      const staredown = body.staredowns.find((candidate) => inStaredown(candidate, uuid, person));
      if (staredown) return { combat: id, staredown };
    }
    return null;
  }

  /** Every card that can be read. It reads the whole chat log, so it is not for what a click sets off. */
  cards(): Found<Card>[] {
    return this.#readCards(this.store.ids("card"));
  }

  /** The latest cards of an encounter that have an exchange on them. */
  cardsOf(combat: string): Found<Card>[] {
    return this.#latestCards(`combat:${combat}`);
  }

  /** The last few cards that an actor has been on. */
  cardsWith(actor: string): Found<Card>[] {
    return this.#readCards(this.#index.card.find(`actor:${actor}`, CARDS_OF_ONE_ACTOR));
  }

  /** The latest cards with a part that has yet to be rolled. */
  openCards(): Found<Card>[] {
    return this.#latestCards("open");
  }

  /** The latest cards with a part whose Story Point window is open. */
  waitingCards(): Found<Card>[] {
    return this.#latestCards("waiting");
  }

  /** The latest cards that hold a secret. */
  sealedCards(): Found<Card>[] {
    return this.#latestCards("sealed");
  }

  /** The names of the keys that the seals in play were made with. */
  keyNames(): string[] {
    const staredowns = this.runningEncounters().flatMap(({ body }) => body.staredowns.filter(isRunning));
    const cards = this.openCards().map(({ body }) => body);
    return [...new Set([...staredowns, ...cards].flatMap(({ seal }) => seal?.key ?? []))];
  }

  /** Those with effects that are saved but not yet noted as done. */
  unfinished(): Address[] {
    return this.#tagged("unfinished");
  }

  /** Those effects themselves. */
  pendingEffects(): Effect[] {
    return this.unfinished().flatMap((address) => {
      const record = this.at(address);
      return record.state === "ok" ? record.pending : [];
    });
  }

  /**
   * The id of the document that was made for an order, if there is one. It need not be the order's own id. One that a
   * deposed referee made too late is about to be deleted, and must not stand in the way of the one that counts.
   */
  madeFor(kind: Address["kind"], order: string): string | undefined {
    const made = this.#index[kind].find(`origin:${order}`).at(-1);
    return made ?? (this.at({ kind, id: order }).state === "gone" ? undefined : order);
  }

  /** The card that an order posted, such as a turn's. */
  cardMadeFor(order: string): Found<Card> | undefined {
    return this.#readCards([this.madeFor("card", order) ?? order])[0];
  }

  /** Documents to delete: those that are struck out, and a deposed referee's where a later one obeyed the same order. */
  duplicates(): Address[] {
    return RECORD_KINDS.flatMap((kind) => {
      const termOf = (id: string): string => this.copies.read({ kind, id })?.term ?? "";
      const isUnplayed = (record: Decoded<unknown>): boolean =>
        record.state === "ok" && record.revision === 1 && record.origin !== undefined;
      const earlier = this.#index[kind]
        .duplicates()
        .flatMap((ids) => {
          const latest = ids.map(termOf).sort().at(-1);
          return ids.filter((id) => termOf(id) !== latest);
        })
        .filter((id) => isUnplayed(this.at({ kind, id })));
      return [...this.#index[kind].find("withdrawn"), ...earlier].map((id) => ({ kind, id }));
    });
  }

  /** Those that hold an earlier term's copy again, after a late write. */
  superseded(): Address[] {
    return this.#tagged("superseded");
  }

  hasLateWrites(): boolean {
    return this.copies.late().length + this.superseded().length + this.duplicates().length > 0;
  }

  #tagged(tag: Tag): Address[] {
    return RECORD_KINDS.flatMap((kind) => this.#index[kind].find(tag).map((id) => ({ kind, id })));
  }

  #newIndex(kind: Address["kind"]): TagIndex {
    return new TagIndex(
      () => this.store.ids(kind),
      () => this.store.skim(kind, isUnsettled),
      (id) => this.#tagsAt({ kind, id }),
    );
  }

  #tagsAt(address: Address): readonly string[] {
    const { tags = [], superseded } = this.copies.read(address) ?? {};
    return superseded ? [...tags, "superseded"] : tags;
  }

  #latestCards(tag: Tag): Found<Card>[] {
    return this.#readCards(this.#index.card.find(tag, CARDS_FOUND));
  }

  #readCards(ids: readonly string[]): Found<Card>[] {
    return ids.flatMap((id) => found(id, this.card(id)));
  }

  #readEncounters(ids: readonly string[]): Found<Encounter>[] {
    return ids.flatMap((id) => found(id, this.encounter(id)));
  }
}

function found<Body>(id: string, reading: Decoded<Body>): Found<Body>[] {
  return reading.state === "ok" ? [{ ...reading, id }] : [];
}

function cached<Body>(
  cache: Cache<Body>,
  id: string,
  text: string | null,
  decode: (text: string | null) => Decoded<Body>,
): Decoded<Body> {
  const known = cache.get(id);
  if (known?.text === text) return known.reading;
  const reading = decode(text);
  // Nothing is kept for a document that has gone, or that was only asked about.
  if (text === null) cache.delete(id);
  else cache.set(id, { text, reading });
  return reading;
}
