import type { Attributes } from "../../rules/character";
import type { Harm } from "../../rules/damage-text";
import type { Hit } from "../../rules/exchange/outcome";
import { firstToGo } from "../../rules/exchange/wounding";
import { isFairSpread, NO_LOSS, spreadInjury, totalOf } from "../../rules/injury";
import { combineHurts, type Hurt, lossIn, UNHURT } from "../../rules/wounds";
import type { RolledPart } from "../model/card";
import type { OrderOf } from "../model/commands";
import { hurtBy, leftOf, tooLateToSpread } from "../storage/card-deadlines";
import { characterOf, type Figure } from "../model/figure";
import { ensure, refuseIf } from "../model/refusal";
import { conditionOf } from "../model/vitals";
import type { CardDraft } from "./draft";

export function applyHit(draft: CardDraft, part: RolledPart, { victim, harm }: Hit): void {
  const stats = draft.figureIn(part, victim)?.stats;
  const healed = part.healed?.victim === victim ? part.healed : undefined;
  const points = typeof harm === "number" ? Math.max(0, harm - (healed?.points ?? 0)) : 0;
  const lost = stats ? spreadInjury(characterOf(stats).current, points, firstToGo(part.kind)) : NO_LOSS;
  injure(draft, part, { victim, harm, lost }, healed?.fate);
}

/** Takes back what is left of this part's injury, and no other, whatever has happened to the victim since. */
export function reverseHit(draft: CardDraft, part: RolledPart): void {
  const { injury } = part;
  part.injury = undefined;
  const figure = injury && draft.figureIn(part, injury.victim);
  if (!injury || !figure?.stats) return;
  const left = leftOf(injury, figure.stats.vitals);
  hurt(draft, figure, negated(left), injury.wound);

  const earlier = part.healed?.victim === injury.victim ? part.healed.points : 0;
  const [applied, unhealed] = [totalOf(injury.lost), totalOf(lossIn(left))];
  // More is left than was applied only if the earlier healing has been undone.
  const points = (unhealed > applied && typeof injury.harm === "number" ? injury.harm : earlier + applied) - unhealed;
  const fate = typeof injury.harm === "string" && left.lethal + left.stun === 0;
  part.healed = points > 0 || fate ? { victim: injury.victim, points, fate } : undefined;
}

export function forgetHealing(part: RolledPart, { points, stun }: OrderOf<"forgetHealing">): void {
  const { healed } = part;
  ensure(healed && !part.injury, "closed");
  const rest = { ...healed, points: Math.max(0, healed.points - points), fate: healed.fate && !stun };
  part.healed = rest.points > 0 || rest.fate ? rest : undefined;
}

export function spread(draft: CardDraft, part: RolledPart, { lost }: OrderOf<"spread">): void {
  const { injury } = part;
  ensure(injury, "closed");
  const victim = draft.ownMember(part, injury.victim);
  const stats = draft.figureOf(victim)?.stats;
  ensure(stats, "unknownFigure");
  const { world, sender } = draft.context;
  refuseIf(tooLateToSpread({ world, gm: sender.gm }, draft.card, part, stats.vitals));
  reverseHit(draft, part);
  const current = draft.characterOf(victim)?.current;
  ensure(current && isFairSpread(current, totalOf(injury.lost), lost), "badSpread");
  injure(draft, part, { ...injury, lost });
  draft.renew(part);
}

/** Adds to a figure's hurt, as part of the wound with this id if there is one. */
export function hurt({ context }: CardDraft, figure: Figure, amounts: Hurt, wound?: string): void {
  const { lethal, stun } = amounts;
  context.charge(figure, { lost: lossIn(amounts), lethal, stun, wounds: wound ? [{ ...amounts, id: wound }] : [] });
}

/** A wound is named after the card, the revision and the part that made it. */
export function placeOfWound(wound: string): { card: string; part: number } {
  const [card = "", , part] = wound.split(".");
  return { card, part: Number(part) };
}

export function negated(amounts: Hurt): Hurt {
  return combineHurts(UNHURT, amounts, (none, amount) => none - amount);
}

/** A Lethal or a Stun that `isLifted` has been cleared since it was first applied, and stays so. */
function injure(
  draft: CardDraft,
  part: RolledPart,
  { victim, harm, lost, ...earlier }: { victim: string; harm: Harm; lost: Attributes; wound?: string; round?: number },
  isLifted = false,
): void {
  const { wound = `${draft.context.stamp}.${draft.card.parts.indexOf(part)}`, round = draft.round } = earlier;
  part.injury = { victim, harm, lost, wound, round };
  const figure = draft.figureIn(part, victim);
  if (figure) hurt(draft, figure, hurtBy({ harm: isLifted ? 0 : harm, lost }), wound);
  const stats = draft.figureIn(part, victim)?.stats;
  if (stats && Object.values(conditionOf(stats.full, stats.vitals)).includes(true)) part.injury.out = true;
}
