import assert from "node:assert/strict";
import { isRolled } from "../../src/referee/model/card";
import type { Message } from "../../src/referee/client/messenger";
import { decodeCard, decodeEncounter } from "../../src/referee/storage/encoding";
import type { PrivateView } from "../../src/referee/secrets/view";
import { playerOwns as owns } from "./cast";
import { LINE_MARK } from "./staredown-moves";
import type { Address } from "../../src/referee/model/world";

/** The fields of secrets, also as they look in JSON within JSON, and the shape of a key. */
export const SECRET =
  /"(?:defence|ceiling|mentalStrength|nerve|situation|adjustment|temperament|manoeuvre|choice|hunch|pressure|feint|baits)\\?":|[\da-f]{64}/;
const LINE = new RegExp(`${LINE_MARK}\\w+`, "g");

/** Reads whole payloads for anything that their recipients may not know. */
export class Secrecy {
  /** Lines that have been spoken at a reveal. */
  readonly #spoken = new Set<string>();
  /** Figures by staredown and participant, or by card, revision and side. */
  readonly #figures = new Map<string, readonly string[]>();

  constructor(private readonly isGm: (user: string) => boolean) {}

  /** Every browser receives every document. */
  stored(address: Address, text: string): void {
    const record = address.kind === "card" ? decodeCard(text) : decodeEncounter(text);
    if (record.state !== "ok") return;
    const { body, revision } = record;
    if ("parts" in body) {
      body.parts[0]?.sides.forEach(({ members }, side) =>
        this.#figures.set(
          `${address.id}.${revision}.${side}`,
          members.map(({ id }) => id),
        ),
      );
      const shown = body.parts.flatMap(({ sides }) => sides[0].difficulty);
      assert(!body.call?.hidden || shown.length === 0, "A hidden Difficulty was stored in the clear.");
      const early = body.parts.filter((part) => !isRolled(part) && part.status !== "void");
      assert(
        early.every(({ sides }) => sides.every(({ plan }) => !plan)),
        "A stance was stored before its reveal.",
      );
    } else {
      for (const { id, participants, history, phase } of body.staredowns) {
        for (const who of participants) this.#figures.set(`${id}.${who.id}`, [who.uuid]);
        const reveals = phase.kind === "holdFire" ? [...history, phase] : history;
        for (const line of reveals.flatMap(({ lines }) => Object.values(lines))) this.#spoken.add(line);
      }
    }
    this.#assertPublic(text);
  }

  emitted(message: Message, recipients: readonly string[]): void {
    assert(recipients.length > 0, "An emit had no recipients, which may mean everyone.");
    const players = recipients.filter((user) => !this.isGm(user));
    if (players.length === 0) return;
    assert(message.type !== "command" && message.type !== "keys", `A player was sent ${message.type}.`);
    this.#assertPublic(JSON.stringify({ ...message, view: null }));
    if (message.type !== "view" || !message.view) return;
    for (const user of players) this.#assertOwn(user, message.view, `${message.address.id}.${message.revision}`);
  }

  #assertOwn(user: string, { staredowns, sides }: PrivateView, card: string): void {
    const figures = (key: string): readonly string[] => this.#figures.get(key) ?? [];
    for (const [staredown, { own }] of Object.entries(staredowns)) {
      for (const [who, { temperament, baits, hunch, lines }] of Object.entries(own)) {
        assert(owns(user, figures(`${staredown}.${who}`)[0]), `${user} was sent another's Defence.`);
        assert(
          !temperament && baits === null && !hunch?.die && lines.length === 0,
          `${user} was sent what only a GM may know.`,
        );
      }
    }
    sides.forEach((secret, side) => {
      const members = figures(`${card}.${side}`);
      assert(!secret || members.some((uuid) => owns(user, uuid)), `${user} was sent another's stance.`);
      assert(secret?.difficulty === undefined, `${user} was sent a hidden Difficulty.`);
      assert(!secret?.nerve || owns(user, members[0]), `${user} was sent another's nerve roll.`);
    });
  }

  #assertPublic(json: string): void {
    assert.doesNotMatch(json.replace(/"box\\?":\\?"[^"]*/g, ""), SECRET, "A secret was stored or sent in the clear.");
    for (const [line] of json.matchAll(LINE)) assert(this.#spoken.has(line), "A line got out before its reveal.");
  }
}
