import { roleOf, rulesOf } from "../../rules/exchange/kinds";
import { SIDES } from "../../rules/exchange/standing";
import type { TooLate } from "../../rules/exchange/story-points";
import { recordOf } from "../../rules/lists";
import { combineHurts, type Hurt, hurtOf, HURTS, isUnhurt, unaccounted, UNHURT } from "../../rules/wounds";
import type { Records } from "./records";
import { type Card, type Injury, isRolled, type Member, type RolledPart } from "../model/card";
import { combatById, roundOf } from "../model/combats";
import { type Vitals, woundsOf } from "../model/vitals";
import type { World } from "../model/world";

interface Facts {
  readonly world: World;
  readonly records: Records;
}

/** The recent rolled parts that someone was in, oldest card first. */
export function recentParts(records: Records, actor: string): RolledPart[] {
  return records.cardsWith(actor).flatMap(({ body }) => body.parts.filter(isRolled));
}

/** An encounter that has not begun has no rounds, unless somebody is already fighting in it. */
export function goesByRounds(world: World, { combat }: Card, part: RolledPart): boolean {
  return combat !== null && (rulesOf(part).enlists || combatById(world, combat)?.round !== 0);
}

/** Why someone can no longer shift a result that held nobody up, if they cannot. */
export function tooLateToShift({ world, records }: Facts, card: Card, part: RolledPart, who: Member): TooLate | null {
  if (goesByRounds(world, card, part)) {
    const combat = combatById(world, card.combat);
    if (!combat || roundOf(combat) !== part.round) return "roundOver";
    // A test can be filed in an old encounter that was never ended, whose round will never end either.
    if (rulesOf(part).enlists || (world.activeCombat() ?? combat).id === combat.id) return null;
  }
  const isLaterRoll = (other: RolledPart): boolean => (other.serial ?? 0) > (part.serial ?? 0) && rolledIn(other, who);
  return recentParts(records, who.actor).some(isLaterRoll) ? "rolledSince" : null;
}

/** What an injury did when it was applied. */
export function hurtBy({ harm, lost }: Pick<Injury, "harm" | "lost">): Hurt {
  return hurtOf({ lost, lethal: Number(harm === "lethal"), stun: Number(harm === "stun") });
}

/** What has not been healed of an injury. One of format 1 has no wound, so it can claim only what no wound does. */
export function leftOf(injury: Injury, vitals: Vitals): Hurt {
  const wounds = woundsOf(vitals);
  if (!injury.wound) return combineHurts(unaccounted(wounds, hurtOf(vitals)), hurtBy(injury), Math.min);
  const own = wounds.find(({ id }) => id === injury.wound) ?? UNHURT;
  // It can be more than was applied, if it was applied after a healing that has since been undone.
  return recordOf(HURTS, (key) => own[key]);
}

/**
 * Why an injury can no longer be spread differently, if it cannot. Nobody can once any of it has healed. A player
 * has until the round ends, or outside combat until their next wound.
 */
export function tooLateToSpread(
  { world, gm }: { world: World; gm: boolean },
  card: Card,
  part: RolledPart,
  vitals: Vitals,
): "closed" | "healed" | "roundOver" | null {
  const { injury } = part;
  if (!injury || typeof injury.harm !== "number") return "closed";
  if (!isUnhurt(combineHurts(hurtBy(injury), leftOf(injury, vitals), (was, left) => was - left))) return "healed";
  if (gm) return null;
  if (!card.combat) return woundsOf(vitals).at(-1)?.id === injury.wound ? null : "closed";
  const combat = combatById(world, card.combat);
  return combat && roundOf(combat) === injury.round ? null : "roundOver";
}

function rolledIn(part: RolledPart, { actor }: Member): boolean {
  return SIDES.some(
    (side) => roleOf(part, side).rolls !== "nothing" && part.sides[side].members.some((one) => one.actor === actor),
  );
}
