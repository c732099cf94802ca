import { withAddend } from "../../rules/exchange/addends";
import { isUnopposed, memberIn, membersOf, sideOf } from "../../rules/exchange/exchange";
import { rulesOf } from "../../rules/exchange/kinds";
import { blowOf, outcomeOf, standingOf, sufferer } from "../../rules/exchange/outcome";
import { isBought, repriced, withoutSoftening } from "../../rules/exchange/repricing";
import { isPossibleStanding } from "../../rules/exchange/roll";
import { NOBODY, otherSide, SIDES, type Standing } from "../../rules/exchange/standing";
import { EDITS, type RolledPart, type Side } from "../model/card";
import type { OrderOf } from "../model/commands";
import { cutTo } from "../model/purse";
import { ensure } from "../model/refusal";
import { chargeAll, reverseOutcome } from "./consequences";
import { type CardDraft, memberOf } from "./draft";
import { changePair, readDice } from "./rolling";
import { isReadyToSettle, rollDamage, settle, weigh } from "./spending";

export type Correction = Pick<OrderOf<"correct">, (typeof EDITS)[number]>;

/** Works the result out again from the same dice. No spender is left worse off than if they had waited for it. */
export async function correct(draft: CardDraft, part: RolledPart, order: Correction): Promise<void> {
  ensure(!isUnopposed(part), "closed");
  const before = structuredClone(part);
  for (const index of SIDES) {
    const pair = order.pairs?.[index];
    if (pair) changePair(draft, part, index, pair);
    editSide(part.sides[index], order, order.modifiers?.[index]);
  }
  if (order.victim) setVictim(draft, part, order.victim);
  if (order.standing) setStanding(part, order.standing);
  else if (order.standing === null || !part.edits.includes("standing")) part.rolled = readDice(draft, part);
  // A result that the GM names is the result, so nothing that was bought is played on top of it.
  part.spends = order.standing ? [] : repriced(before, part);

  // Damage that was set for one side's blow does not pass to the other's.
  const turned = standingOf(before).winner !== standingOf(part).winner;
  const changes = { ...order, harm: order.harm === undefined && turned ? null : order.harm };
  if (changes.harm !== undefined) part.harmSetByGm = changes.harm ?? undefined;
  const isRedirected = !turned && sufferer(before)?.id !== sufferer(part)?.id && order.victim !== undefined;
  if (isRedirected || (part.harmSetByGm !== undefined && blowOf(part)))
    part.spends = withoutSoftening(part, part.spends);
  // A bought hit that goes to someone else, or does nothing, stands as the GM's result, and nobody pays for it.
  if (isBought(part) && (isRedirected || (part.harmSetByGm === 0 && blowOf(part)))) {
    changes.standing = part.rolled = standingOf(part);
    part.spends = [];
  }
  part.edits = EDITS.filter((edit) =>
    changes[edit] === undefined ? part.edits.includes(edit) : changes[edit] !== null,
  );

  settleUp(draft, before, part);
  // Those who had won have had no chance to spend on losing.
  const { winner: formerWinner } = standingOf(before);
  if (turned && formerWinner !== null)
    reopenFor(
      part,
      part.sides[formerWinner].members.map(({ id }) => id),
    );
  await rework(draft, before, part);
}

export async function aim(draft: CardDraft, part: RolledPart, { victim }: OrderOf<"aim">): Promise<void> {
  const { winner } = standingOf(part);
  ensure(part.status !== "undone" && winner !== null, "closed");
  ensure(draft.ownsOneOf(part.sides[winner].members), "notYours");
  ensure(sideOf(part, victim) === otherSide(winner), "notInExchange");
  ensure(draft.context.sender.gm || !part.edits.includes("victim"), "closed");
  ensure(!part.spends.some(({ kind }) => kind === "escape"), "alreadyEscaped");
  ensure(part.status === "waiting" || (part.injury?.round ?? part.round) === draft.round, "roundOver");
  const before = structuredClone(part);
  part.victim = victim;
  await rework(draft, before, part);
}

/** Gives back what was paid, and takes what the spends that stand cost now. Both go into one write. */
function settleUp(draft: CardDraft, before: RolledPart, part: RolledPart): void {
  part.spends = part.spends.map((spend) => ({ ...spend, ...cutTo(spend, spend.points) }));
  chargeAll(draft, part, before.spends, "refund");
  chargeAll(draft, part, part.spends, "pay");
  const countFor = ({ spends }: RolledPart, id: string): number => spends.filter(({ by }) => by === id).length;
  const refunded = before.spends.map(({ by }) => by).filter((id) => countFor(part, id) < countFor(before, id));
  reopenFor(part, refunded);
}

async function rework(draft: CardDraft, before: RolledPart, part: RolledPart): Promise<void> {
  const resultOf = (one: RolledPart): string =>
    JSON.stringify([outcomeOf({ ...one, injury: undefined }, draft.context.settings.tuning), one.victim]);
  draft.renew(part);
  // The same result keeps its injury as it was spread, and nobody is asked again.
  if (resultOf(before) === resultOf(part)) {
    if (isReadyToSettle(draft, part)) await settle(draft, part);
    return;
  }
  reverseOutcome(draft, part);
  part.sides[1].members = part.sides[1].members.filter(({ id, stray }) => !stray || id === part.victim);
  part.passed = [];
  if (part.status !== "undone") return weigh(draft, part);
  // What was undone stays so until the GM applies it again.
  await rollDamage(draft, part);
  reopenFor(
    part,
    membersOf(part).map(({ id }) => id),
  );
}

function reopenFor(part: RolledPart, ids: readonly string[]): void {
  if (ids.length > 0) part.reopenedFor = [...new Set([...(part.reopenedFor ?? []), ...ids])];
}

function setVictim(draft: CardDraft, part: RolledPart, uuid: string): void {
  part.victim = uuid;
  if (memberIn(part, uuid)) return;
  ensure(rulesOf(part).strays, "notInExchange");
  const figure = draft.context.need(uuid);
  ensure(figure.stats, "needsSheet");
  part.sides[1].members.push({ ...memberOf(figure, part.kind), stray: true });
}

function setStanding(part: RolledPart, standing: Standing): void {
  ensure(isPossibleStanding(part, standing), "malformed");
  part.rolled = standing.winner === null ? NOBODY : standing;
}

function editSide(side: Side, order: Correction, modifier: number | undefined): void {
  if (side.plan?.stance === "trick") {
    side.plan = { ...side.plan, needs: order.needs ?? side.plan.needs, harms: order.harms ?? side.plan.harms };
  }
  if (modifier !== undefined) side.terms = withAddend(side.terms, "modifier", modifier);
  if (side.difficulty.length === 0) return;
  for (const key of ["difficulty", "cover", "harder"] as const) {
    const value = order[key];
    if (value !== undefined) side.difficulty = withAddend(side.difficulty, key, value);
  }
}
