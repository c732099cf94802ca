import assert from "node:assert/strict";
import type { Command } from "../../src/referee/model/commands";
import type { RefereePorts } from "../../src/referee/ports/ports";
import type { Message } from "../../src/referee/client/messenger";
import { Records } from "../../src/referee/storage/records";
import { commandId, TAB_NAME_LENGTH } from "../../src/referee/model/command-ids";
import type { Choice } from "../../src/referee/model/staredown-secrets";
import type { Staredown } from "../../src/referee/model/staredown";
import { Referee } from "../../src/referee/server/referee";
import { Tab } from "../../src/referee/tab";
import { SeededChance } from "../simulation/chance";
import { VirtualClock } from "../simulation/clock";
import { Documents } from "../simulation/documents";
import { addFigure } from "../simulation/figures";
import { memorySlot } from "../simulation/server";
import { writerOver } from "../simulation/writer";
import type { User } from "../../src/referee/model/world";

const GM: User = { id: "gm", gm: true };
const BETWEEN_COMMANDS_MS = 1000;

/**
 * A staredown that never ends, in which every participant has a player of their own.
 * Only the GM's tab runs, over documents in memory, so that the time taken is the referee's alone.
 */
export class StandOff {
  readonly #documents = new Documents();
  readonly #records = new Records(this.#documents.store);
  readonly #clock = new VirtualClock();
  readonly #players: User[];
  readonly #tab: Tab;
  #sent = 0;
  #lastReply = "";

  private constructor(size: number) {
    const documents = this.#documents;
    this.#players = Array.from({ length: size }, (_, index) => ({ id: `player${index}`, gm: false }));
    for (const { id } of this.#players) addFigure(id, { owners: [id] })(documents);
    const ports: RefereePorts = {
      user: GM,
      chance: new SeededChance(size),
      clock: this.#clock,
      keys: memorySlot(),
      outbox: memorySlot(),
      world: documents.world(() => [GM, ...this.#players]),
      store: documents.store,
      writer: writerOver(documents, async ({ change }) => change(documents)),
      socket: { emit: (envelope) => this.#emit(JSON.stringify(envelope)) },
      claim: async (term) => void (documents.lease = term),
      fetchMissed: async () => ({ needsReload: false, actors: [] }),
      waitingChanged: () => {},
      alert: (alert, cause) => assert.fail(`${alert}: ${String(cause)}`),
      refused: (refusal) => assert.fail(refusal),
      viewChanged: () => {},
    };
    this.#tab = new Tab(ports, (records, messenger) => new Referee(ports, records, messenger));
  }

  /** Plays until `turn` is about to begin. */
  static async at(turn: number, size: number): Promise<StandOff> {
    const standOff = new StandOff(size);
    await standOff.#tab.start();
    await standOff.#send(GM, {
      kind: "start",
      combat: null,
      entrants: standOff.#players.map(({ id }) => ({ uuid: id })),
    });
    while (standOff.#current.staredown.turn < turn) await standOff.playTurn();
    return standOff;
  }

  get storedBytes(): number {
    return Buffer.byteLength(JSON.stringify([...this.#documents.combats, ...this.#documents.actors]));
  }

  /** Everyone threatens their neighbour and then stays on the defensive. Gives each command's CPU time in milliseconds. */
  async playTurn(): Promise<number[]> {
    const { turn, participants } = this.#current.staredown;
    const neighbour = (index: number): string => participants.at(index - 1)?.id ?? "";
    const times = [
      ...(await this.#declareAll((index) => ({ kind: "threat", target: neighbour(index), throughHostage: false }))),
      ...(await this.#declareAll(() => ({ kind: "action", action: "defensive", line: "Put it down, slowly." }))),
    ];
    assert.equal(this.#current.staredown.turn, turn + 1);
    return times;
  }

  get #current(): { combat: string; staredown: Staredown } {
    return this.#records.staredownOf("player0") ?? assert.fail("The staredown has ended.");
  }

  async #declareAll(choiceOf: (index: number) => Choice): Promise<number[]> {
    const { combat, staredown } = this.#current;
    const at = { combat, staredown: staredown.id, phase: staredown.phase.id };
    const times: number[] = [];
    for (const [index, { id: who, uuid }] of staredown.participants.entries()) {
      times.push(await this.#send({ id: uuid, gm: false }, { kind: "declare", ...at, who, choice: choiceOf(index) }));
    }
    return times;
  }

  async #send(sender: User, command: Command): Promise<number> {
    const id = commandId("t".repeat(TAB_NAME_LENGTH), this.#sent++);
    const message: Message = {
      type: "command",
      id,
      json: JSON.stringify(command),
      term: this.#tab.referee?.term ?? "",
    };
    const before = process.cpuUsage();
    this.#tab.receive({ id, to: [GM.id], message }, sender);
    await this.#clock.advance(BETWEEN_COMMANDS_MS);
    const { user, system } = process.cpuUsage(before);
    assert.deepEqual(JSON.parse(this.#lastReply).message, { type: "reply", user: sender.id, id, result: { ok: true } });
    return (user + system) / 1000;
  }

  #emit(json: string): void {
    if (json.includes('"type":"reply"')) this.#lastReply = json;
  }
}
