import { ATTRIBUTES } from "../../rules/character";
import { memberIn } from "../../rules/exchange/exchange";
import { NO_LOSS, spreadInjury, totalOf } from "../../rules/injury";
import { recordOf } from "../../rules/lists";
import {
  combineHurts,
  combineWounds,
  hurtOf,
  lossIn,
  spreadHealing,
  unaccounted,
  type Wound,
  woundsWithin,
} from "../../rules/wounds";
import { injuryOf, isRolled, type RolledPart } from "../model/card";
import { leftOf } from "../storage/card-deadlines";
import { characterOf, type Stats } from "../model/figure";
import { woundsOf } from "../model/vitals";
import type { CardDraft } from "./draft";
import { hurt, negated, placeOfWound } from "./injuries";

type Healing = Extract<RolledPart, { kind: "healing" }>;

const minus = (a: number, b: number): number => a - b;

export function applyHealing(draft: CardDraft, part: Healing): void {
  const figure = draft.figureOf(part.sides[1].members[0]);
  if (!figure?.stats) return;
  const { vitals } = figure.stats;
  const regained = spreadHealing(vitals.lost, part.points);
  const healed = hurtOf({ lost: regained, lethal: 0, stun: part.wakes ? vitals.stun : 0 });
  const before = woundsOf(vitals);
  const after = woundsWithin(before, combineHurts(hurtOf(vitals), healed, minus));
  part.mended = {
    hurt: healed,
    wounds: combineWounds(before, after, minus),
    left: totalOf(vitals.lost) - totalOf(regained),
  };
  hurt(draft, figure, negated(healed));
}

/** Puts back what was healed, except wounds that have been undone since. Someone since made whole stays so. */
export function reverseHealing(draft: CardDraft, part: Healing): void {
  const { mended } = part;
  const [patient] = part.sides[1].members;
  part.mended = undefined;
  for (const healed of mended?.wounds ?? []) tellUndoneHit(draft, healed, patient?.actor);
  const stats = draft.figureOf(patient)?.stats;
  if (!mended || !stats || (mended.left > 0 && totalOf(stats.vitals.lost) === 0)) return;
  const byHand = { ...unaccounted(mended.wounds, mended.hurt), id: undefined };
  for (const healed of [byHand, ...mended.wounds]) {
    const figure = draft.figureOf(patient);
    if (!figure?.stats) return;
    const wound = healed.id === undefined ? healed : reopened(draft, healed, figure.actor, figure.stats);
    if (!wound) continue;
    const { current } = characterOf(figure.stats);
    const lost = recordOf(ATTRIBUTES, (key) => Math.min(wound[key], current[key]));
    hurt(draft, figure, hurtOf({ ...wound, lost }), wound.id);
  }
}

/** Applied again, a hit that stands undone would otherwise still leave out what was healed of it. */
function tellUndoneHit({ context }: CardDraft, healed: Wound, actor: string | undefined): void {
  const place = placeOfWound(healed.id);
  const hit = context.records.cardOrNull(place.card)?.parts[place.part];
  if (!hit || !isRolled(hit) || hit.injury || !hit.healed || memberIn(hit, hit.healed.victim)?.actor !== actor) return;
  const amounts = { points: totalOf(lossIn(healed)), stun: healed.stun > 0 };
  context.followUp({ kind: "forgetHealing", ...place, phase: hit.phase, ...amounts });
}

/** What comes back of a healed wound. Its hit may have been undone since, or corrected and applied as a new wound. */
function reopened({ context }: CardDraft, healed: Wound, actor: string, stats: Stats): Wound | null {
  const place = placeOfWound(healed.id);
  const card = context.records.cardOrNull(place.card);
  if (!card) return healed;
  const part = card.parts[place.part];
  const injury = part && injuryOf(part);
  if (!part || !injury?.wound || memberIn(part, injury.victim)?.actor !== actor) return null;
  if (injury.wound === healed.id) return healed;

  const left = leftOf(injury, stats.vitals);
  const standing = Math.max(totalOf(injury.lost), totalOf(lossIn(left)));
  const room = typeof injury.harm === "number" ? injury.harm - standing : 0;
  const points = Math.min(room, totalOf(lossIn(healed)));
  const lost = points > 0 ? spreadInjury(characterOf(stats).current, points) : NO_LOSS;
  const stun = injury.harm === "stun" && left.stun === 0 ? healed.stun : 0;
  return { id: injury.wound, ...hurtOf({ lost, lethal: 0, stun }) };
}
