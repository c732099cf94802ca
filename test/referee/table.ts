import { expect } from "vitest";
import type { Command } from "../../src/referee/model/commands";
import type { BrowserSlot } from "../../src/referee/ports/ports";
import { Records } from "../../src/referee/storage/records";
import type { Result } from "../../src/referee/model/refusal";
import type { Choice } from "../../src/referee/model/staredown-secrets";
import { characterOf } from "../../src/referee/model/figure";
import type { Browser } from "../../tools/simulation/browser";
import type { Change } from "../../tools/simulation/documents";
import { addFigure, type Traits } from "../../tools/simulation/figures";
import { Server } from "../../tools/simulation/server";
import type { Settings } from "../../src/referee/model/world";

export const OK = { ok: true };
export const refusal = (why: string) => ({ ok: false, refusal: why });

interface Setup {
  /** By uuid, which is also the name. */
  figures?: Record<string, Traits>;
  /** A name that starts with "gm" is a GM's. The last GM to arrive referees. */
  users?: string[];
  settings?: Partial<Settings>;
  seed?: number;
}

/** The real referee and players' tabs over documents in memory. Every call returns once all that it set off is done. */
export async function openTable({ figures = {}, users = ["gm", "ana", "ben", "cy"], settings, seed = 1 }: Setup = {}) {
  const table = new Table(new Server(seed));
  const { documents } = table.server;
  documents.settings = { ...documents.settings, ...settings };
  for (const [uuid, traits] of Object.entries(figures)) addFigure(uuid, traits)(documents);
  for (const user of users) await table.join(user);
  return table;
}

export class Table {
  readonly records: Records;
  readonly #tabs = new Map<string, UserTab>();

  constructor(readonly server: Server) {
    this.records = new Records(server.documents.store);
  }

  /** Opens a tab, which `as` gives from then on. */
  async join(id: string, storage?: { keys?: BrowserSlot }) {
    const tab = new UserTab(this, this.server.open({ id, gm: id.startsWith("gm") }, storage));
    this.#tabs.set(id, tab);
    await this.wait();
    return tab;
  }

  as(user: string) {
    return this.#tabs.get(user)!;
  }

  get gm() {
    return this.as("gm");
  }

  wait(milliseconds = 100) {
    return this.server.clock.advance(milliseconds);
  }

  /** The faces of the next dice that the referee rolls in secret. */
  secretDice(...faces: number[]) {
    this.server.chance.secretFaces.push(...faces);
  }

  publicDice(...faces: number[]) {
    this.server.chance.publicFaces.push(...faces);
  }

  /** An edit by someone's own hand, such as deleting a token. */
  async change(change: Change) {
    this.server.change(change);
    await this.wait();
  }

  add(uuid: string, traits?: Traits) {
    return this.change(addFigure(uuid, traits));
  }

  async addCombat(members: string[], round = 1) {
    const id = `combat${this.server.documents.combats.size}`.padEnd(16, "x");
    await this.change(({ combats }) => combats.set(id, { round, members, text: null }));
    return id;
  }

  nextRound(id = this.combat) {
    const round = this.server.documents.combats.get(id)!.round + 1;
    return this.change((documents) => documents.update("combats", id, { round }));
  }

  /** The newest Combat's id. */
  get combat() {
    return [...this.server.documents.combats.keys()].at(-1)!;
  }

  figure(uuid: string) {
    return this.server.documents.figure(uuid)!;
  }

  /** With `current` attributes and `storyPoints`. */
  character(uuid: string) {
    return characterOf(this.figure(uuid).stats!);
  }

  statuses(uuid: string) {
    return this.server.documents.actors.get(this.figure(uuid).actor)!.statuses;
  }

  /** The newest staredown, or the newest that this figure has been in. */
  staredown(uuid?: string) {
    return this.records
      .encounters()
      .flatMap(({ id, body }) => body.staredowns.map((staredown) => ({ ...staredown, combat: id })))
      .findLast(({ participants }) => !uuid || participants.some((who) => who.uuid === uuid))!;
  }

  /** A figure's participant id. */
  idOf(uuid: string) {
    return this.staredown(uuid).participants.findLast((who) => who.uuid === uuid)!.id;
  }

  /** The fields that aim a command at a staredown's current phase, and at one participant. */
  at(uuid?: string) {
    const { combat, id, phase } = this.staredown(uuid);
    return { combat, staredown: id, phase: phase.id, who: uuid ? this.idOf(uuid) : "" };
  }

  /** Oldest first. */
  cards() {
    return this.records.cards().map(({ id, body }) => ({ ...body, id }));
  }

  /** By default the newest card that has an exchange on it. */
  card(id?: string) {
    return this.cards().findLast((card) => (id ? card.id === id : card.parts.length > 0))!;
  }

  /** The fields that aim a command at a part of a card as it is now. */
  on(id?: string, part = 0) {
    const card = this.card(id);
    return { card: card.id, part, phase: card.parts[part]!.phase };
  }
}

export class UserTab {
  constructor(
    private readonly table: Table,
    public browser: Browser,
  ) {}

  get views() {
    return this.browser.tab.views;
  }

  get alerts() {
    return this.browser.alerts.map(({ alert }) => alert);
  }

  /** Gives "unanswered" if no answer comes at once. A fault in the referee's code is thrown. */
  async send(command: Command) {
    let answer = "unanswered" as Result | "unanswered";
    void this.browser.tab.send(command).then((result) => (answer = result));
    await this.table.wait();
    if (answer !== "unanswered" && !answer.ok && answer.refusal === "broken") {
      throw [...this.table.server.browsers].flatMap(({ alerts }) => alerts).at(-1)?.cause;
    }
    return answer;
  }

  /** Sends a command that must be accepted. */
  async does(command: Command) {
    expect(await this.send(command)).toEqual(OK);
  }

  start(...uuids: string[]) {
    return this.does({ kind: "start", combat: null, entrants: uuids.map((uuid) => ({ uuid, situation: 0 })) });
  }

  declare(uuid: string, choice: Choice) {
    return this.send({ kind: "declare", ...this.table.at(uuid), choice });
  }

  threaten(uuid: string, target: string, throughHostage = false) {
    return this.declare(uuid, { kind: "threat", target: this.table.idOf(target), throughHostage });
  }

  act(uuid: string, action: Extract<Choice, { kind: "action" }>["action"], line = "") {
    return this.declare(uuid, { kind: "action", action, line });
  }

  /** What this user privately knows of a participant. */
  knows(uuid: string) {
    const staredown = this.table.staredown(uuid);
    return this.views.ofStaredown(staredown.combat, staredown).own[this.table.idOf(uuid)];
  }

  cardView() {
    return this.views.privateView({ kind: "card", id: this.table.card().id });
  }

  async reload() {
    this.browser = this.table.server.reload(this.browser);
    await this.table.wait();
  }

  async leave() {
    this.browser.close();
    await this.table.wait();
  }
}
