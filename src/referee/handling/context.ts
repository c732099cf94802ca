import type { Die } from "../../rules/dice";
import { NO_LOSS } from "../../rules/injury";
import { randomId, secretDie } from "../ports/chance";
import type { Order } from "../model/commands";
import type { Effect } from "../storage/effects";
import type { Figure } from "../model/figure";
import { LIMITS } from "../model/limits";
import type { Chance, PublicRoll } from "../ports/ports";
import type { Records } from "../storage/records";
import { ensure, Unsaved } from "../model/refusal";
import type { Vault } from "../secrets/vault";
import { INJURY_STATUSES } from "../model/statuses";
import { addTolls, applyCharge, type Charge, conditionOf, type Toll } from "../model/vitals";
import type { Address, Settings, User, World } from "../model/world";

const NO_TOLL: Toll = { lost: NO_LOSS, lethal: 0, stun: 0, storyPoints: 0 };

export interface Services {
  readonly world: World;
  readonly records: Records;
  readonly vault: Vault;
  readonly chance: Chance;
}

/** What one command may consult, and a collector for what it decides. It writes nothing. */
export class Context {
  readonly world: World;
  readonly records: Records;
  readonly vault: Vault;
  readonly chance: Chance;
  readonly settings: Settings;
  readonly die: Die;
  /** Names the record and its revision, for the ids of what is decided here. */
  readonly stamp: string;
  /** The record's stored text as the decision began. */
  readonly basis: string | null;
  /** The public dice rolled so far, as the host stores them. */
  readonly rolls: string[] = [];
  /** Effects that are saved but perhaps not yet done. */
  readonly #outstanding: readonly Effect[];
  readonly #effects: Effect[] = [];
  readonly #charges = new Map<string, { figure: Figure; charge: Charge }>();
  readonly #figures = new Map<string, Figure | null>();

  constructor(
    services: Services,
    readonly sender: User,
    readonly address: Address,
    /** The revision of the record that is being decided. */
    readonly revision: number,
  ) {
    ({ world: this.world, records: this.records, vault: this.vault, chance: this.chance } = services);
    this.stamp = `${address.id}.${revision}`;
    this.basis = this.records.textOf(address);
    this.#outstanding = this.records.pendingEffects();
    this.settings = this.world.settings();
    this.die = secretDie(services.chance);
  }

  newId(): string {
    return randomId(this.chance);
  }

  async roll(formula: string): Promise<PublicRoll> {
    const roll = await this.chance.roll(formula);
    this.rolls.push(roll.stored);
    return roll;
  }

  /** A figure as it will be once everything decided so far is done, so that no point is spent or lost twice. */
  figure(uuid: string): Figure | null {
    if (!this.#figures.has(uuid)) this.#figures.set(uuid, this.#withOutstanding(this.world.figure(uuid)));
    const figure = this.#figures.get(uuid) ?? null;
    const charge = figure && this.#charges.get(figure.actor)?.charge;
    return charge ? charged(figure, charge) : figure;
  }

  /** A figure that the sender may know of. */
  need(uuid: string): Figure {
    const figure = this.figure(uuid);
    ensure(figure && (!figure.hidden || this.owns(uuid)), "unknownFigure");
    ensure(!figure.newer, "newer");
    return figure;
  }

  owns(uuid: string): boolean {
    return this.sender.gm || (this.figure(uuid)?.owners.includes(this.sender.id) ?? false);
  }

  /** The table is told when a GM chooses for a player. */
  actsForPlayer(uuid: string): boolean {
    return this.sender.gm && (this.figure(uuid)?.owners.length ?? 0) > 0;
  }

  /** For a part of a command that only a GM may use. Whole commands are listed in `SENDERS`. */
  ensureGm(): void {
    ensure(this.sender.gm, "gmOnly");
  }

  add(effect: Exclude<Effect, { kind: "charge" | "order" }>): void {
    this.#effects.push(effect);
  }

  /** An order for another record, carried out after this one is saved. A new card takes `id` as its own. */
  followUp(order: Order, id = this.newId()): void {
    this.#effects.push({ kind: "order", id, order });
  }

  /** All of a command's charges to one actor are gathered into one write. */
  charge(figure: Figure, toll: Partial<Toll>): void {
    // Amounts stop at 0 and statuses follow them, so a charge must not overtake one that is still to be done.
    if (this.#outstanding.some((effect) => effect.kind === "charge" && effect.actor === figure.actor))
      throw new Unsaved();
    const earlier = this.#charges.get(figure.actor);
    // A card and the encounter that was made for it have the same id, and a sheet counts each charge's id once.
    const id = earlier?.charge.id ?? `${this.address.kind}.${this.stamp}.${this.#charges.size}`;
    const total = addTolls(earlier?.charge ?? NO_TOLL, { ...NO_TOLL, ...toll }, (a, b) => a + b);
    this.#charges.set(figure.actor, { figure: earlier?.figure ?? figure, charge: { id, ...total } });
  }

  effects(): Effect[] {
    return [
      ...[...this.#charges.values()].flatMap(({ figure, charge }) => chargeEffects(figure, charge)),
      ...this.#effects,
    ];
  }

  #withOutstanding(figure: Figure | null): Figure | null {
    if (!figure) return null;
    return this.#outstanding.reduce(
      (folded, effect) =>
        effect.kind === "charge" && effect.actor === figure.actor ? charged(folded, effect.charge) : folded,
      { ...figure, name: figure.name.slice(0, LIMITS.nameLength) },
    );
  }
}

function charged(figure: Figure, charge: Charge): Figure {
  const { stats } = figure;
  return stats ? { ...figure, stats: { ...stats, vitals: applyCharge(stats.vitals, charge) } } : figure;
}

/** Statuses are touched only when the charge changes them, so one that the GM set by hand stays. */
function chargeEffects({ actor, stats }: Figure, charge: Charge): Effect[] {
  const { lethal, stun, storyPoints, lost, drained = {} } = charge;
  const amounts = [lethal, stun, storyPoints, charge.resets, ...Object.values(lost), ...Object.values(drained)];
  if (!stats || !(amounts.some(Boolean) || charge.wounds)) return [];
  const before = conditionOf(stats.full, stats.vitals);
  const after = conditionOf(stats.full, applyCharge(stats.vitals, charge));
  const changed = INJURY_STATUSES.filter((status) => before[status] !== after[status]);
  return [
    { kind: "charge", actor, charge },
    ...changed.map((status): Effect => ({ kind: "status", actor, status, active: after[status] })),
  ];
}
