import type { BrowserSlot, RefereePorts } from "../../src/referee/ports/ports";
import { Browser } from "./browser";
import { SeededChance } from "./chance";
import { VirtualClock } from "./clock";
import { type Change, Documents } from "./documents";
import type { Write } from "./writer";
import type { User } from "../../src/referee/model/world";

/** What becomes of a write. A failed one may have landed all the same. A number is how many milliseconds late it lands. */
export type Fate = "lands" | "failsBefore" | "failsAfter" | number;

/** How the network and the browsers behave. */
export interface Conditions {
  /** Milliseconds for a document's update to travel one way. Updates never overtake each other. */
  lag(): number;
  /** The delay of each copy of an emit that arrives. With none it is lost. */
  copies(envelope: object, to: Browser): readonly number[];
  beforeWrite(browser: Browser, write: Write): Fate;
  afterWrite(browser: Browser, write: Write): void;
  /** Lets a test put a fault between a tab and its host. */
  ports(ports: RefereePorts, browser: Browser): RefereePorts;
}

export const CALM: Conditions = {
  lag: () => 0,
  copies: () => [0],
  beforeWrite: () => "lands",
  afterWrite: () => {},
  ports: (ports) => ports,
};

export function memorySlot(): BrowserSlot {
  let kept: string | null = null;
  return { load: () => kept, save: (text) => void (kept = text) };
}

/** Holds the documents, tells every browser of every change, and relays emits. */
export class Server {
  readonly clock = new VirtualClock();
  readonly documents = new Documents();
  readonly chance: SeededChance;
  readonly browsers = new Set<Browser>();
  conditions = CALM;
  /** Ways in which a host's socket may fall short of its promises. */
  readonly quirks = { broadcasts: false, omitsSender: false };
  readonly #keys = new Map<string, BrowserSlot>();

  constructor(seed: string | number) {
    this.chance = new SeededChance(seed);
  }

  /** A user's tabs share their keys, unless one is given another computer's. */
  open(user: User, storage: { keys?: BrowserSlot; outbox?: BrowserSlot } = {}): Browser {
    const keys = storage.keys ?? this.#keys.get(user.id) ?? memorySlot();
    this.#keys.set(user.id, keys);
    const browser = new Browser(this, user, { keys, outbox: storage.outbox ?? memorySlot() });
    this.connect(browser);
    void browser.tab.start();
    return browser;
  }

  reload(browser: Browser): Browser {
    browser.close();
    return this.open(browser.user, browser.storage);
  }

  connectedUsers(): User[] {
    return [...new Map([...this.browsers].map(({ user }) => [user.id, user])).values()];
  }

  connect(browser: Browser): void {
    this.browsers.add(browser);
    for (const other of this.browsers) if (browser.user.gm && other !== browser) other.resume();
  }

  disconnect(browser: Browser): void {
    this.browsers.delete(browser);
  }

  /** Makes a GM a player. Every tab hears of it at once, and the server refuses their writes from then on. */
  demote(user: User): void {
    Object.assign(user, { gm: false });
    for (const browser of this.browsers) browser.resume();
  }

  /** `affects` says which of the host's hooks the change sets off. */
  change(change: Change, affects: "world" | "lease" | "records" = "world"): void {
    change(this.documents);
    for (const browser of this.browsers) browser.learn(change, affects);
  }

  relay(from: User, envelope: object, recipients: readonly string[]): void {
    const json = JSON.stringify(envelope);
    for (const browser of this.browsers) {
      if (!this.quirks.broadcasts && !recipients.includes(browser.user.id)) continue;
      for (const delay of this.conditions.copies(envelope, browser)) {
        this.clock.after(delay, () => browser.receive(json, this.quirks.omitsSender ? null : from));
      }
    }
  }
}
