import { isRolled } from "../../src/referee/model/card";
import assert from "node:assert/strict";
import type { Command } from "../../src/referee/model/commands";
import type { Message } from "../../src/referee/client/messenger";
import type { Result } from "../../src/referee/model/refusal";
import { awaited, isRunning, type Staredown } from "../../src/referee/model/staredown";
import { auditAdjustments, auditAlerts, auditReports, auditRest, auditSheets } from "./audit";
import { Bot } from "./bot";
import type { Browser } from "./browser";
import { ASSISTANT, CAST, GM, TABS } from "./cast";
import { addFigure } from "./figures";
import { Outside } from "./outside";
import { CALM, type Conditions, Server } from "./server";
import { choiceFor } from "./staredown-moves";
import { Weather } from "./weather";
import { Witness } from "./witness";
import { auditHitPoints } from "./audit-hit-points";

/** Most nights are short, as many short ones try more kinds of trouble than a few long ones. */
const LENGTHS = [12, 12, 12, 24, 24, 72];
/** Long enough for a takeover, and for every waiting command after it. */
const SETTLING_MS = 30_000;

/** Plays one bad night, and gives the commands that took effect. It throws if the referee breaks a promise. */
export async function playNight(seed: number, fault = CALM.ports): Promise<Command[]> {
  const night = new Night(seed, fault);
  const errors = await night.play().then(
    () => [],
    (error: unknown) => [error],
  );
  // What the witness saw came first, and is nearer the cause.
  const causes = night.witness.broken.length > 0 ? night.witness.broken : errors;
  if (causes.length > 0) {
    const messages = new Set(causes.map((cause) => (cause instanceof Error ? cause.message : cause)));
    const summary = [...messages].slice(0, 5).join("\n");
    throw new Error(`Seed ${seed} (npm run soak -- --seed ${seed}): ${summary}`, { cause: causes[0] });
  }
  return [...night.witness.sent.values()].flatMap(({ command, saved }) => (saved ? [command] : []));
}

class Night {
  readonly witness: Witness;
  readonly #server: Server;
  readonly #weather: Weather;
  readonly #outside: Outside;
  readonly #assistant = { ...ASSISTANT };
  readonly #everyTab: Browser[] = [];

  constructor(seed: number, fault: Conditions["ports"]) {
    const server = (this.#server = new Server(seed));
    const weather = (this.#weather = new Weather(server));
    // Each night has its own users, as one may be demoted.
    const users = TABS.map((user) => (user === ASSISTANT ? this.#assistant : user));
    const witness = (this.witness = new Witness(server, users));
    server.conditions = {
      lag: () => weather.lag(),
      copies: () => weather.copies(),
      beforeWrite(browser, write) {
        witness.writing(browser, write);
        return weather.beforeWrite(browser, write);
      },
      afterWrite(browser, write) {
        witness.landed(write);
        weather.afterWrite(browser);
      },
      ports: (ports, browser) => {
        this.#everyTab.push(browser);
        const emit = (envelope: { message: Message }, to: readonly string[]): void => {
          if (browser.isOnline) witness.emitted(browser, envelope, to);
          ports.socket.emit(envelope, to);
        };
        const alert: typeof ports.alert = (what, cause) => {
          if (what === "stale") weather.offerReload(browser);
          ports.alert(what, cause);
        };
        return fault({ ...ports, alert, socket: { emit } }, browser);
      },
    };
    for (const [uuid, traits] of Object.entries(CAST)) addFigure(uuid, traits)(server.documents);
    server.documents.settings = { ...server.documents.settings, manualDamage: server.chance.oneIn(6) };
    this.#outside = new Outside(server);
    if (server.chance.oneIn(3)) this.#outside.leaveOldEncounter();
    // A GM who is alone has nobody to take over, or to get lost keys from.
    const tabs = server.chance.oneIn(3) ? users.filter((user) => user !== GM) : users;
    weather.seats.push(...tabs.map((user) => server.open(user)));
  }

  async play(): Promise<void> {
    const { chance, clock } = this.#server;
    if (chance.oneIn(10)) await this.#openWithVolley();
    for (let moments = chance.pick(LENGTHS) ?? 0; moments > 0; moments--) {
      await clock.advance(chance.oneIn(4) ? 0 : chance.below(2500));
      this.#someoneActs();
    }
    await this.#weather.clear();
    this.#outside.tidy();
    await this.#regroup();
    this.#audit();
    auditAdjustments(this.#gm, this.witness);
    await this.#goOn();
    await clock.advance(SETTLING_MS);
    this.#audit();
  }

  get #gm(): Browser {
    const [first] = this.#weather.seats;
    assert(first);
    return first;
  }

  /** Few nights would get as far as a hit on another system's actor, so some begin with one, before the storm. */
  async #openWithVolley(): Promise<void> {
    this.#weather.isStormy = false;
    await this.#server.clock.advance(SETTLING_MS);
    await this.#order({
      kind: "start",
      combat: null,
      entrants: [{ uuid: "ruth" }, { uuid: "stranger" }],
      pace: "free",
    });
    const { combat, staredown } = this.witness.records.staredownOf("stranger") ?? assert.fail("No staredown began.");
    const at = { combat, staredown: staredown.id, phase: staredown.phase.id };
    for (const { id: who } of awaited(staredown)) {
      await this.#order({
        kind: "declare",
        ...at,
        who,
        choice: { kind: "action", action: "attack", line: "" },
        waive: true,
      });
    }
    this.#weather.isStormy = true;
  }

  #someoneActs(): void {
    const { chance, documents } = this.#server;
    const browser = chance.pick(this.#weather.seats.filter(({ isAwake }) => isAwake));
    if (!browser) return;
    const combat = chance.pick([...documents.combats]);
    if (chance.oneIn(40)) this.#weather.interrupt(browser);
    else if (browser.user.gm && browser.isOnline && chance.oneIn(8)) this.#weather.reload(browser, true);
    else if (chance.oneIn(60) && this.#gm.user === GM) this.#server.demote(this.#assistant);
    else if (browser.isOnline && chance.oneIn(8)) this.#outside.act(browser.user);
    else if (chance.oneIn(300) && combat) this.#server.change(({ combats }) => combats.delete(combat[0]));
    else if (chance.oneIn(12) && combat) {
      this.#server.change((all) => all.update("combats", combat[0], { round: combat[1].round + 1 }));
    } else {
      const command = new Bot(browser, chance).choose();
      if (command) void browser.tab.send(command);
    }
  }

  /** The GM enters the recovery codes of every computer that was used, and everyone asks for their views. */
  async #regroup(): Promise<void> {
    const gmTabs = this.#everyTab.filter(({ tab }) => tab.referee);
    const held = new Map(gmTabs.map(({ storage, tab }) => [storage.keys, tab.referee?.keyring]));
    const used = [...held.values()].filter((keyring) => keyring?.all().length);
    for (const keyring of used) assert(this.#gm.tab.referee?.keyring.recover(keyring?.recoveryCode() ?? ""));
    this.#gm.tab.referee?.shareKeys();
    for (const browser of this.#weather.seats) browser.resume();
    // The view of an older encounter is sent only when something that shows it is drawn.
    for (const { id, body } of this.witness.records.encounters()) {
      if (!body.staredowns.some(isRunning)) this.#gm.tab.views.privateView({ kind: "encounter", id });
    }
    await this.#server.clock.advance(SETTLING_MS);
  }

  /** Every staredown can be played on and ended, and voiding the cards gives everything back. */
  async #goOn(): Promise<void> {
    const { records } = this.witness;
    for (const { id: combat, body } of records.encounters()) {
      for (const { id } of body.staredowns.filter(isRunning)) {
        const now = (): Staredown | undefined =>
          records
            .encounters()
            .flatMap((encounter) => encounter.body.staredowns)
            .find((other) => other.id === id && isRunning(other));
        const before = now();
        if (!before) continue;
        const at = { combat, staredown: id, phase: before.phase.id };
        await this.#order({ kind: "pace", ...at, pace: "free" });
        if (before.interruption === "asking") await this.#order({ kind: "resume", ...at, volley: false });
        for (const { id: who } of now()?.phase.id === at.phase ? awaited(before) : []) {
          const choice = choiceFor(new Bot(this.#gm, this.#server.chance), before, who);
          await this.#order({ kind: "declare", ...at, who, choice, waive: true });
        }
        if (now()?.phase.id === at.phase) await this.#order({ kind: "proceed", ...at });
        assert.notEqual(now()?.phase.id, at.phase, "A staredown is stuck.");
        if (now()) await this.#order({ kind: "end", ...at });
      }
    }
    for (const { id, body } of records.cards()) {
      for (const [hit, { state, phase }] of body.hostHits?.entries() ?? []) {
        if ("unknown" in state) await this.#order({ kind: "answerHit", card: id, hit, phase, landed: true });
      }
      if (body.parts.some((part) => isRolled(part) && (part.injury ?? part.spends[0]))) {
        await this.#order({ kind: "void", card: id });
      }
    }
  }

  async #order(command: Command): Promise<void> {
    let answer: Result | undefined;
    void this.#gm.tab.send(command).then((result) => (answer = result));
    await this.#server.clock.advance(SETTLING_MS);
    assert(answer?.ok, `The table cannot go on: ${command.kind} gave ${JSON.stringify(answer)}.`);
  }

  #audit(): void {
    this.#everyTab.forEach(auditAlerts);
    auditRest(this.#server, this.witness);
    auditReports(this.witness);
    this.#outside.audit(this.witness);
    auditSheets(this.#server, this.witness);
    auditHitPoints(this.#server, this.witness);
  }
}
