import type { Browser } from "./browser";
import { type Conditions, type Fate, memorySlot, type Server } from "./server";
import type { Write } from "./writer";

const LONGEST_OUTAGE_MS = 9000;
const LATEST_WRITE_MS = 60_000;

/** A bad night's network and browsers. Each seed has its own share of trouble. */
export class Weather implements Pick<Conditions, "lag" | "copies" | "beforeWrite" | "afterWrite"> {
  /** The tab in each seat. A reload puts a new one there. */
  readonly seats: Browser[] = [];
  isStormy = true;
  readonly #rarity: number;
  readonly #slowest: number;
  readonly #away = new Set<Browser>();
  readonly #wereCutOff = new Set<Browser>();

  constructor(private readonly server: Server) {
    this.#rarity = server.chance.pick([12, 30, 100]) ?? 1;
    this.#slowest = server.chance.pick([5, 60, 300]) ?? 0;
  }

  lag(): number {
    return this.server.chance.below(this.#slowest);
  }

  copies(): number[] {
    if (this.#strikes(1)) return [];
    const delay = this.#strikes(1) ? this.#outage() : this.lag();
    return this.#strikes(1) ? [delay, this.#outage()] : [delay];
  }

  beforeWrite(browser: Browser, { kind }: Write): Fate {
    // A late injury does harm only if the same actor is charged again first, so these are held often and long.
    if ((kind === "addEntry" || kind === "hitPoints") && this.isStormy && this.server.chance.oneIn(8))
      return this.server.chance.below(LATEST_WRITE_MS);
    if (this.#strikes(4)) this.interrupt(browser);
    if (this.#strikes(2)) return this.#outage();
    return (this.#strikes(1) && this.server.chance.pick<Fate>(["failsBefore", "failsAfter"])) || "lands";
  }

  afterWrite(browser: Browser): void {
    if (this.#strikes(4)) this.interrupt(browser);
  }

  /** Freezes a tab, cuts it off or kills it, for a while. A GM may come back on a computer that has no keys. */
  interrupt(browser: Browser): void {
    const { chance } = this.server;
    if (this.#away.has(browser)) return;
    this.#away.add(browser);
    const how = chance.pick(["freeze", "freeze", "disconnect", "close", "close"] as const) ?? "close";
    browser[how]();
    this.server.clock.after(this.#outage(), () => {
      this.#away.delete(browser);
      if (how === "freeze") browser.thaw();
      else if (how === "close") this.reload(browser, chance.oneIn(2));
      else {
        this.#wereCutOff.add(browser);
        browser.reconnect();
      }
    });
  }

  /** Nothing new goes wrong, and all that has gone wrong runs its course. */
  async clear(): Promise<void> {
    this.isStormy = false;
    await this.server.clock.advance(LATEST_WRITE_MS + 2 * LONGEST_OUTAGE_MS);
    // Foundry itself is out of date in these, and the audits compare what every tab shows with the server.
    for (const browser of this.#wereCutOff) this.reload(browser, false);
    await this.server.clock.advance(LATEST_WRITE_MS);
  }

  /** Whoever is offered a reload takes it, in their own time. */
  offerReload(browser: Browser): void {
    this.server.clock.after(this.#outage(), () => browser.isAwake && this.reload(browser, false));
  }

  reload(browser: Browser, losesKeys: boolean): void {
    const seat = this.seats.indexOf(browser);
    if (seat < 0) return;
    browser.close();
    const keys = losesKeys ? memorySlot() : browser.storage.keys;
    this.seats[seat] = this.server.open(browser.user, { ...browser.storage, keys });
  }

  #strikes(rarer: number): boolean {
    return this.isStormy && this.server.chance.oneIn(this.#rarity * rarer);
  }

  #outage(): number {
    return this.server.chance.below(LONGEST_OUTAGE_MS);
  }
}
