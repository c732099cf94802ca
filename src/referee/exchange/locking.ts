import { membersOf } from "../../rules/exchange/exchange";
import { type Role, roleOf, rulesOf, type Stance } from "../../rules/exchange/kinds";
import { carriedInto } from "../../rules/exchange/round";
import { barToStance, joinableSides, stancesFor, type Target, unaskedStance } from "../../rules/exchange/stances";
import type { SideIndex } from "../../rules/exchange/standing";
import type { Member, Part, Plan, UnrolledPart } from "../model/card";
import type { OrderOf } from "../model/commands";
import type { Figure } from "../model/figure";
import { LIMITS } from "../model/limits";
import { ensure, type Refusal, refuseIf } from "../model/refusal";
import { type CardDraft, memberOf } from "./draft";
import { fitted, placeOfPayer } from "./plans";

export function lockPlan(draft: CardDraft, part: UnrolledPart, index: SideIndex, given: Plan, waive = false): void {
  const { context } = draft;
  const side = part.sides[index];
  const canFight = (uuid: string): boolean => Boolean(draft.figureIn(part, uuid)?.stats);
  ensure(stancesFor(part, index, canFight).includes(given.stance), "badStance");
  if (given.needs !== undefined || given.harms !== undefined) context.ensureGm();
  if (!waive) for (const { id } of side.members) refuseIf(barTo(draft, part, index, id, given.stance));

  rearm(draft, part, side.members);
  const canShoot = side.members.every(({ weapon }) => weapon.ranged);
  ensure(waive || canShoot || !roleOf(part, index).shoots, "noRangedWeapon");
  const plan = fitted(draft, part, index, given);
  const paidBy = plan.extraDice ? placeOfPayer(draft, part, index, plan) : 0;
  draft.openSecrets()[index].plan = { ...plan, paidBy: paidBy || undefined, waived: waive || undefined };
  if (index === 0 && roleOf(part, 1).rolls === "inAnswer") side.announced = plan.using;
  side.locked = true;
  side.byGm = side.members.some(({ id }) => context.actsForPlayer(id)) || undefined;
}

/** Gives each the weapon that they hold now, as this kind of exchange counts it. */
export function rearm(draft: CardDraft, part: Part, members: readonly Member[]): void {
  for (const member of members) {
    const figure = draft.figureOf(member);
    if (figure) member.weapon = memberOf(figure, part.kind).weapon;
  }
}

export function answerUnasked(draft: CardDraft, part: UnrolledPart): void {
  const targets = part.sides[1].members.flatMap((member) => targetOf(draft, part, member) ?? []);
  const bySurrendered = part.sides[0].members.some((member) => draft.figureOf(member)?.surrendered);
  const stance = unaskedStance(part.kind, targets, bySurrendered);
  if (!stance) return;
  draft.openSecrets()[1].plan = { stance };
  part.sides[1].locked = true;
}

export function ally(
  draft: CardDraft,
  part: Part,
  order: Pick<OrderOf<"ally">, "side" | "who" | "switchedOn" | "waive">,
): void {
  ensure(joinableSides(part).includes(order.side), "closed");
  const role = roleOf(part, order.side);
  for (const uuid of order.who) {
    const figure = draft.context.need(uuid);
    ensure(draft.context.owns(uuid), "notYours");
    ensure(figure.stats, "needsSheet");
    ensure(!membersOf(part).some(({ actor }) => actor === figure.actor), "twice");
    ensure(membersOf(part).length < LIMITS.participants, "tooMany");
    if (!order.waive) {
      ensure(isAble(draft, figure, role), "defeated");
      // Judged as an attack whatever the group's stance is, since a refusal must not give that away.
      refuseIf(barTo(draft, part, order.side, uuid, role.stances[0] ?? "attack"));
      ensure(!role.shoots || figure.weapon.ranged, "noRangedWeapon");
    }
    part.sides[order.side].members.push({
      ...memberOf(figure, part.kind),
      ally: { switchedOn: order.switchedOn, waived: order.waive || undefined },
    });
  }
  if (draft.card.combat && rulesOf(part).enlists)
    draft.context.add({ kind: "enlist", combat: draft.card.combat, figures: order.who, create: false });
}

/** Someone who has just been shot down may still have a simultaneous shot of their own. */
export function isAble(draft: CardDraft, figure: Figure, { shoots }: Role): boolean {
  return !figure.defeated || (shoots && draft.simultaneousHits(figure).length > 0);
}

function barTo(draft: CardDraft, { kind }: Part, side: SideIndex, uuid: string, stance: Stance): Refusal | null {
  const state = draft.stateOf(uuid);
  if (stance === "evade" && state.evasionFixed && !draft.isEvading(uuid)) return "evasionFixed";
  return barToStance({ kind, side, stance }, { ...state, inStaredown: draft.isInStaredown(uuid) });
}

function targetOf(draft: CardDraft, part: Part, member: Member): Target | null {
  const figure = draft.figureOf(member);
  if (!figure?.stats) return null;
  const state = draft.stateOf(figure.uuid);
  return {
    pc: figure.stats.pc,
    stance: figure.stats.stance,
    defeated: figure.defeated,
    surrendered: figure.surrendered,
    inStaredown: draft.isInStaredown(figure.uuid),
    mustDefend: carriedInto(part.kind, state).mustDefend,
    evading: draft.isEvading(figure.uuid),
    mayStartEvading: !state.evasionFixed && !("unaware" in part && part.unaware),
  };
}
