import type { Data } from "../../common/objects";
import { OWNERSHIP } from "../../common/protocol";
import { EmbeddedCollectionField, ForeignDocumentField, number, text, tracked, typed } from "../data/document-fields";
import { BooleanField, NumberField } from "../data/fields";
import type { Schema } from "../data/model";
import type { DocumentCollection } from "../document-collection";
import { game } from "../game";
import { Hooks } from "../hooks";
import { views } from "../views";
import type { Actor } from "./actor";
import { ChatMessage } from "./chat-message";
import type { Combatant } from "./combatant";
import { Document } from "./document";
import type { Scene } from "./scene";
import type { TokenDocument } from "./token";

interface Moment {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

const NO_MOMENT = { round: null, turn: null, combatantId: null, tokenId: null };

export class Combat extends Document {
  static override documentName = "Combat";
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare scene: Scene | null;
  declare combatants: DocumentCollection<Combatant>;
  declare turns: Combatant[];
  declare current: Moment;
  declare previous: Moment;

  static override defineSchema(): Schema {
    return {
      ...tracked(),
      ...typed("Combat", "base"),
      ...(game.release.generation >= 14 && { name: text() }),
      scene: new ForeignDocumentField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: new BooleanField(),
      round: new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 }),
      turn: new NumberField({ required: true, integer: true, min: 0 }),
      sort: number(0),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get started(): boolean {
    return this.round > 0;
  }
  get isActive(): boolean {
    return this.active && (this.scene?.isView ?? true);
  }
  override getUserLevel(): number {
    return OWNERSHIP.OBSERVER;
  }

  private get moment(): Moment {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  /** After this the turns follow only changes that the server announces. */
  override prepareDerivedData(): void {
    if (!this.turns?.length) this.setupTurns();
  }

  setupTurns(): Combatant[] {
    // The comparison is called without `this`.
    this.turns = this.combatants.contents.sort(Reflect.get(this, "_sortCombatants"));
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    if (!("current" in this)) Object.assign(this, { current: Reflect.get(this, "moment"), previous: NO_MOMENT });
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  async activate(options: Data = {}): Promise<this> {
    await Combat.updateDocuments(
      game.combats.map(({ id }) => ({ _id: id, active: id === this.id })),
      options,
    );
    return this;
  }

  private async advance(hook: string, changes: Data, direction: number): Promise<this> {
    const options = { direction };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  startCombat(): Promise<this> {
    return this.advance("combatStart", { round: 1, turn: 0 }, 1);
  }

  nextRound(): Promise<this> {
    return this.advance("combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 }, 1);
  }

  previousRound(): Promise<this> {
    const round = Math.max(this.round - 1, 0);
    const turn = round === 0 || this.turn === null ? null : Math.max(this.turns.length - 1, 0);
    return this.advance("combatRound", { round, turn }, -1);
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    if (this.round === 0 || turn >= this.turns.length) return this.nextRound();
    return this.advance("combatTurn", { round: this.round, turn }, 1);
  }

  previousTurn(): Promise<this> {
    return this.turn
      ? this.advance("combatTurn", { round: this.round, turn: this.turn - 1 }, -1)
      : this.previousRound();
  }

  async endCombat(): Promise<this> {
    if (await views.confirm("End encounter?", "End this encounter and empty the tracker?")) await this.delete();
    return this;
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async resetAll(): Promise<this> {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    );
    return this;
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string | null } = {}): Promise<this> {
    for (const combatant of this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(id))) {
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      await combatant.update({ initiative: roll.total });
      const speaker = ChatMessage.getSpeaker({ actor: combatant.actor, token: combatant.token, alias: combatant.name });
      await roll.toMessage({ speaker, flavor: "Initiative", flags: { core: { initiativeRoll: true } } });
    }
    return this;
  }

  rollAll(options = {}): Promise<this> {
    return this.rollInitiative(
      this.turns.filter((c) => c.initiative === null).map(({ id }) => id),
      options,
    );
  }

  rollNPC(options = {}): Promise<this> {
    return this.rollInitiative(
      this.turns.filter((c) => c.isNPC && c.initiative === null).map(({ id }) => id),
      options,
    );
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (!("round" in changes || "turn" in changes)) return;
    [this.previous, this.current] = [this.current, this.moment];
    if (options.turnEvents !== false) void this._manageTurnEvents();
  }

  async _manageTurnEvents(): Promise<void> {
    const { previous, current, combatant } = this;
    const newRound = current.round > previous.round;
    const forwards = newRound || (current.round === previous.round && (current.turn ?? -1) > (previous.turn ?? -1));
    if (forwards && game.user.isActiveGM) {
      const ended = this.combatants.get(previous.combatantId);
      if (ended) await this._onEndTurn(ended, { round: previous.round, turn: previous.turn, skipped: false });
      if (newRound && previous.round > 0) await this._onEndRound({ round: previous.round, skipped: false });
      if (newRound) await this._onStartRound({ round: current.round, skipped: false });
      if (combatant) await this._onStartTurn(combatant, { round: current.round, turn: current.turn, skipped: false });
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
}
