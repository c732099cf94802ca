import { combatDefence, type Weapon } from "../../rules/character";
import { membersOf } from "../../rules/exchange/exchange";
import { wonLastExchange } from "../../rules/exchange/round";
import { type Check, checksFor, reachAt, unmetChecks } from "../../rules/staredown/possible";
import { DEFAULT_STAKES } from "../../rules/staredown/stakes";
import type { OrderOf } from "../model/commands";
import { characterOf, type Figure } from "../model/figure";
import { ensure } from "../model/refusal";
import { coverOf } from "../model/round-facts";
import { othersFighting } from "../model/staredown-pace";
import type { Checks, Part, UnrolledPart } from "../model/card";
import type { Hostage } from "../model/schemas";
import { hostageOf } from "./start-hostage";
import type { CardDraft, Lineup } from "./draft";
import { rearm } from "./locking";

/** The answers that the map and the sheets suggest, for the GM to rule on. */
export function suggestChecks(
  draft: CardDraft,
  lineup: Lineup,
  fromMelee: boolean,
  asked: Pick<OrderOf<"propose">, "hostage" | "stakes"> = {},
): Checks {
  const [[initiator], [opponent]] = lineup;
  ensure(initiator && opponent, "unknownFigure");
  const running = draft.context.records.staredownOf(opponent.uuid);
  const hostage = asked.hostage ? hostageOf(draft.context, asked.hostage, lineup) : undefined;
  return {
    unmet: suggestUnmet(draft, lineup, initiator, opponent, hostage),
    animal: opponent.mind === "animal",
    hostage,
    joins: running && { combat: running.combat, staredown: running.staredown.id },
    fromMelee,
    stakes: running?.staredown.stakes ?? asked.stakes,
    begun: false,
  };
}

/**
 * The checks are those of the weapon in hand. A ruling stands unless the new weapon fails a check that the old one
 * passed, and then the GM is asked again. True if anything changed.
 */
export function checkStartAgain(draft: CardDraft, part: Extract<UnrolledPart, { kind: "start" }>): boolean {
  const [member] = part.sides[0].members;
  const lineup = [figuresOn(draft, part, 0), figuresOn(draft, part, 1)] as const;
  const [[initiator], [opponent]] = lineup;
  if (!member || !initiator || !opponent || member.weapon.ranged === initiator.weapon.ranged) return false;
  const unmetWith = (weapon: Weapon): Check[] =>
    suggestUnmet(draft, lineup, { ...initiator, weapon }, opponent, part.start.hostage);
  const [before, now] = [unmetWith(member.weapon), unmetWith(initiator.weapon)];
  member.weapon = initiator.weapon;
  if (part.status === "open" && now.every((check) => before.includes(check))) return true;
  part.start.unmet = now;
  part.status = "checks";
  draft.renew(part);
  return true;
}

function figuresOn(draft: CardDraft, part: Part, side: 0 | 1): Figure[] {
  return part.sides[side].members.flatMap((member) => draft.figureOf(member) ?? []);
}

/** The target of a melee attack answers with a staredown, and so becomes the initiator of one. */
export function answerWithStaredown(draft: CardDraft, melee: UnrolledPart): void {
  const start = suggestChecks(draft, [figuresOn(draft, melee, 1), figuresOn(draft, melee, 0)], true);
  const part = draft.replace(melee, { ...melee, kind: "start", start, status: "checks", gathering: undefined });
  swapSides(draft, part);
  // The attacker is offered the choice too. Their first plan is kept in case no staredown is possible.
  part.sides[1].locked = false;
}

export function rule(draft: CardDraft, part: UnrolledPart, order: OrderOf<"rule">): void {
  const { animal, noHostage } = order;
  ensure(part.kind === "start", "closed");
  if (noHostage) {
    part.start.hostage = undefined;
    return;
  }
  const stakes = part.start.joins ? part.start.stakes : (order.stakes ?? part.start.stakes);
  const unmet = checksFor(stakes ?? DEFAULT_STAKES).filter((check) => order.unmet.includes(check));
  part.start = { ...part.start, unmet, animal, stakes };
  part.status = unmet.length > 0 ? "impossible" : "open";
  draft.renew(part);
  if (part.status === "impossible" && part.start.fromMelee) backToMelee(draft, part);
}

/** The attacker's first plan stands, unless they have replaced it since. Their target chooses again. */
function backToMelee(draft: CardDraft, start: UnrolledPart): void {
  const part = draft.replace(start, { ...start, kind: "melee", status: "open" });
  swapSides(draft, part);
  const [attackers, targets] = part.sides;
  const [attack, answer] = draft.openSecrets();
  if (attackers.locked) attack.plan = null;
  attackers.locked = attack.plan !== null;
  answer.plan = null;
  targets.locked = false;
}

function swapSides(draft: CardDraft, part: Part): void {
  part.sides.reverse();
  draft.openSecrets().reverse();
  rearm(draft, part, membersOf(part));
}

function suggestUnmet(
  draft: CardDraft,
  lineup: Lineup,
  initiator: Figure,
  opponent: Figure,
  hostage?: Hostage,
): Check[] {
  const { world, settings } = draft.context;
  const spaces = world.spacesBetween(initiator.uuid, opponent.uuid);
  const defenceOf = ({ stats, uuid }: Figure): number =>
    stats && initiator.stats && opponent.stats ? combatDefence(characterOf(stats), draft.stateOf(uuid).edge) : 0;
  const intrudes = (uuid: string): boolean =>
    uuid !== hostage?.uuid &&
    !lineup.flat().some((figure) => figure.uuid === uuid) &&
    [initiator, opponent].some(
      (one) => (world.spacesBetween(uuid, one.uuid) ?? Infinity) <= settings.tuning.isolationSpaces,
    );
  const isCovered = coverOf(draft.encounter, opponent.uuid) > 0 || world.wallBetween(initiator.uuid, opponent.uuid);
  return unmetChecks({
    ranged: initiator.weapon.ranged,
    reach: spaces === null ? "close" : reachAt(spaces, settings.tuning),
    initiatorDefence: defenceOf(initiator),
    opponentDefence: defenceOf(opponent),
    wonLastExchange: wonLastExchange(draft.earlier, initiator.uuid, opponent.uuid),
    cover: isCovered ? "cover" : "none",
    isolated: !othersFighting(world, draft.card.combat ?? "", draft.encounter).some(intrudes),
    // Only the GM can say that a threat is not credible.
    threat: true,
    mind: opponent.mind,
    // The Survival roll comes after the GM's word, and is checked then.
    animalRollPassed: true,
  });
}
