import type { Character } from "../../rules/character";
import { memberIn, membersOf } from "../../rules/exchange/exchange";
import type { ExchangeKind } from "../../rules/exchange/kinds";
import type { RoundState } from "../../rules/exchange/round";
import { simultaneousHits } from "../../rules/exchange/speed";
import { NOBODY } from "../../rules/exchange/standing";
import { armsOf } from "../../rules/exchange/wounding";
import type { Card, Member, OfKind, Part, RolledPart, Side, UnrolledPart } from "../model/card";
import type { CardSecrets } from "../model/card-secrets";
import { combatById, roundOf } from "../model/combats";
import { recentParts } from "../storage/card-deadlines";
import { characterOf, type Figure } from "../model/figure";
import { type Payment, paymentBy, purseOf, tollOf } from "../model/purse";
import { ensure } from "../model/refusal";
import type { Trace } from "../model/round-facts";
import { isEvading, rolledParts, roundStateOf, shooterOf } from "../storage/round-queries";
import type { Encounter } from "../model/staredown";
import type { Context } from "../handling/context";

export type Lineup = readonly [readonly Figure[], readonly Figure[]];

/** A card as one command changes it. `secrets` is null when their key is missing. */
export class CardDraft {
  /** The weapons that this command gives back, by actor. Their figures do not show them yet. */
  readonly handedBack = new Map<string, string>();
  #earlier?: Trace[];

  constructor(
    readonly context: Context,
    readonly card: Card,
    readonly secrets: CardSecrets | null,
  ) {}

  get round(): number {
    return roundOf(combatById(this.context.world, this.card.combat));
  }

  /** What has been rolled in this card's combat. */
  get earlier(): Trace[] {
    return (this.#earlier ??= rolledParts(this.context.records, this.card.combat));
  }

  get encounter(): Encounter {
    return this.context.records.encounterOrEmpty(this.card.combat ?? "");
  }

  openSecrets(): CardSecrets {
    ensure(this.secrets, "locked");
    return this.secrets;
  }

  stateOf(uuid: string): RoundState {
    return roundStateOf(this.context.world, this.earlier, uuid, this.round);
  }

  isEvading(uuid: string): boolean {
    return isEvading(this.context.world, this.encounter, uuid);
  }

  isInStaredown(uuid: string): boolean {
    return this.context.records.staredownOf(uuid) !== null;
  }

  /** The hits that neither stop nor weaken the shot that someone has yet to take this round. */
  simultaneousHits(figure: Figure): ReturnType<typeof simultaneousHits> {
    const shooter = shooterOf(figure);
    if (!shooter || this.stateOf(figure.uuid).acted) return [];
    return simultaneousHits(shooter, this.earlier, this.round, (uuid) => shooterOf(this.context.figure(uuid)));
  }

  /** A linked actor outlives its token, and can still be hurt and refunded. */
  figureOf(member: Member | undefined): Figure | null {
    return member ? (this.context.figure(member.id) ?? this.context.figure(member.actor)) : null;
  }

  figureIn(part: Part, uuid: string): Figure | null {
    return this.figureOf(memberIn(part, uuid));
  }

  characterOf(member: Member | undefined): Character | null {
    const stats = this.figureOf(member)?.stats;
    return stats ? characterOf(stats) : null;
  }

  /** What a member can spend on a roll that they have made. */
  purseOf(member: Member | undefined): number {
    return purseOf(this.characterOf(member), member?.gadgets);
  }

  /** Takes Story Points from a member, and says where they came from. */
  pay(member: Member, points: number): Payment {
    const [figure, character] = [this.figureOf(member), this.characterOf(member)];
    ensure(figure && character, "unknownFigure");
    const payment = paymentBy(character, member.gadgets, points);
    this.context.charge(figure, tollOf(payment, "pay"));
    return { ...payment, resets: figure.stats?.vitals.resets || undefined };
  }

  ownsOneOf(members: readonly Member[]): boolean {
    return this.context.sender.gm || members.some((member) => this.context.owns(this.figureOf(member)?.uuid ?? ""));
  }

  /** A member of the part whom the sender may act for. */
  ownMember(part: Part, uuid: string): Member {
    const member = memberIn(part, uuid);
    ensure(member, "notInExchange");
    ensure(this.ownsOneOf([member]), "notYours");
    return member;
  }

  /** Clicks made before this point are late from now on. */
  renew(part: Part): void {
    part.phase = this.context.newId();
  }

  newPart(ofKind: OfKind, lineup: Lineup): UnrolledPart {
    const side = (figures: readonly Figure[]): Side => ({
      members: figures.map((figure) => memberOf(figure, ofKind.kind)),
      locked: false,
      plan: null,
      terms: [],
      dice: [],
      difficulty: [],
    });
    const part: UnrolledPart = {
      ...ofKind,
      phase: this.context.newId(),
      status: "open",
      round: this.round,
      sides: [side(lineup[0]), side(lineup[1])],
      rolled: NOBODY,
      spends: [],
      passed: [],
      edits: [],
    };
    this.card.parts.push(part);
    return part;
  }

  /** Puts a part of another kind or stage in this one's place. Go on with the one that is returned. */
  replace<Next extends Part>(part: Part, next: Next): Next {
    this.card.parts[this.card.parts.indexOf(part)] = next;
    this.renew(next);
    return next;
  }

  markRolled(part: UnrolledPart): RolledPart {
    const { gathering, ...rest } = part;
    const earlier = membersOf(part).flatMap(({ actor }) => recentParts(this.context.records, actor));
    const serial = Math.max(0, ...earlier.map((one) => one.serial ?? 0)) + 1;
    return this.replace(part, { ...rest, status: "rolled", round: this.round, serial });
  }
}

export function memberOf(figure: Figure, kind: ExchangeKind): Member {
  const character = figure.stats && characterOf(figure.stats);
  return {
    id: figure.uuid,
    actor: figure.actor,
    name: figure.hidden ? "" : figure.name,
    img: figure.hidden ? "" : figure.img,
    pc: character?.pc ?? false,
    ...armsOf(kind, figure.weapon, character),
  };
}
