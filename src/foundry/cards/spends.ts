import type { Member, RolledPart } from "../../referee/model/card";
import { isKeptPristine } from "../../referee/model/figure";
import { goesByRounds, tooLateToShift } from "../../referee/storage/card-deadlines";
import { membersOf } from "../../rules/exchange/exchange";
import { outcomeOf, victimAmong } from "../../rules/exchange/outcome";
import { otherSide } from "../../rules/exchange/standing";
import {
  canAffordAny,
  couldSpend,
  pricesFor,
  refuseSpend,
  SPEND_KINDS,
  type TooLate,
  usefulPoints,
  withSpend,
} from "../../rules/exchange/story-points";
import { t } from "../base/i18n";
import { refusalText } from "../base/notify";
import { purseOfMember, world } from "../session/world";
import { records } from "../session/session";
import { currentTuning } from "../base/settings";
import type { Button } from "../ui/button";
import { owns, type PartContext, standsIn } from "./context";
import { degreeKey, harmText, nameList, namesOf } from "../words/members";

export interface SpendingView {
  readonly choices: readonly Button[];
  readonly spenders: readonly Spender[];
  readonly waiting: string | null;
  /** Until when a result that holds nobody up can be shifted. */
  readonly deadline: string | null;
  /** What it offers can still change with the round, or with someone's Story Points. */
  readonly live: boolean;
}

interface Spender {
  readonly key: string;
  readonly heading: string;
  readonly folded: boolean;
  /** Why they are offered no shift. */
  readonly hint: string | null;
  readonly buttons: readonly Button[];
}

/** The Story Point window, and the winner's choices. */
export function spendingView(context: PartContext, part: RolledPart): SpendingView {
  const isWaiting = part.status === "waiting";
  const isOpenTo = (member: Member): boolean =>
    isWaiting || Boolean(part.reopenedFor?.includes(member.id)) || lateness(context, part, member) === null;
  const ids = isWaiting || part.status === "rolled" ? couldSpend(part, currentTuning()) : [];
  const able = membersOf(part).filter((member) => ids.includes(member.id) && isOpenTo(member));
  const isCurrent = isWaiting || ((part.injury?.round ?? part.round) === context.round && part.status !== "undone");
  const spenders = able
    .filter((member) => owns(member) && (member.pc || purseOfMember(member) > 0))
    .map((member) => spenderView(context, part, member));
  const choices = isCurrent ? winnersChoices(context, part) : [];
  const awaited = able.filter((member) => canAffordAny(part, member.id, purseOfMember(member), currentTuning()));
  const waiting = awaited.length > 0 ? t("Card.awaited", { names: nameList(awaited) }) : awaitsGmText(part);
  return {
    choices,
    spenders,
    waiting: isWaiting ? waiting : null,
    deadline: isWaiting || spenders.length === 0 ? null : deadlineText(context, part),
    live: isWaiting || able.some(owns) || choices.length > 0,
  };
}

function awaitsGmText(part: RolledPart): string {
  const victim = world.figure(outcomeOf(part, currentTuning()).hit?.victim ?? "");
  const isOriginal = game.user.isGM && victim && isKeptPristine(victim);
  return isOriginal ? t("Card.woundsOriginal", { name: victim.name }) : t("Card.awaitsGm");
}

function lateness({ card }: PartContext, part: RolledPart, member: Member): TooLate | null {
  return tooLateToShift({ world, records: records() }, card, part, member);
}

function deadlineText({ card }: PartContext, part: RolledPart): string {
  if (part.reopenedFor?.length) return t("Card.Deadline.reopened");
  return goesByRounds(world, card, part) ? t("Card.Deadline.round") : t("Card.Deadline.nextRoll");
}

function spenderView(context: PartContext, part: RolledPart, member: Member): Spender {
  const { id } = member;
  const words = { name: namesOf([member]), pool: purseOfMember(member) };
  const noShift = usefulPoints(part, id, "shift");
  const buttons = spendButtons(context, part, member);
  if (part.status === "waiting") buttons.push(context.offer(`pass.${id}`, t("Card.pass"), { kind: "pass", who: [id] }));
  return {
    key: `${context.index}.spends.${id}`,
    heading: standsIn(member) ? t("Card.spendFor", words) : t("Card.pool", words),
    folded: standsIn(member),
    hint: noShift === "alreadyShifted" || noShift === "shiftingClosed" ? refusalText(noShift) : null,
    buttons,
  };
}

function spendButtons(context: PartContext, part: RolledPart, member: Member): Button[] {
  const tuning = currentTuning();
  const { winner } = outcomeOf(part, tuning);
  return SPEND_KINDS.flatMap((kind) =>
    pricesFor(part, member.id, kind, tuning).map((points) => {
      const spend = { by: member.id, kind, points };
      const after = outcomeOf(withSpend(part, spend), tuning);
      const degree = degreeKey(part, after);
      const shift = after.winner !== winner ? part.kind : degree < 0 ? "lift" : "lower";
      const words = { count: points, degree: t(`Card.Degree.${degree}`), harm: harmText(after.hit?.harm ?? 0) };
      return context.offer(
        `${kind}.${member.id}.${points}`,
        t(`Card.Spend.${kind === "escape" ? kind : shift}`, words),
        { kind: "spend", who: member.id, spend: kind, points },
        { refusal: refuseSpend(part, spend, purseOfMember(member), lateness(context, part, member)) },
      );
    }),
  );
}

function winnersChoices({ offer }: PartContext, part: RolledPart): Button[] {
  const { winner, upshot, hit } = outcomeOf(part, currentTuning());
  if (winner === null || !part.sides[winner].members.some(owns)) return [];
  if (upshot === "advantage") {
    const advantage = (choice: "edge" | "breakAway", label: string): Button =>
      offer(choice, label, { kind: "advantage", choice }, { pressed: choice === (part.advantage ?? "edge") });
    return [advantage("edge", t("Card.edge")), advantage("breakAway", t("Card.breakAway"))];
  }
  const losers = part.sides[otherSide(winner)].members;
  const isFixed = part.edits.includes("victim") || part.spends.some(({ kind }) => kind === "escape");
  if (losers.length < 2 || isFixed || !(hit ?? upshot === "trickWorks")) return [];
  const victim = victimAmong(losers, part.victim);
  return losers.map((loser) =>
    offer(
      `aim.${loser.id}`,
      t("Card.aim", { name: namesOf([loser]) }),
      { kind: "aim", victim: loser.id },
      { pressed: loser === victim },
    ),
  );
}
