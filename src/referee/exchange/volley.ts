import { UNARMED } from "../../rules/character";
import type { WoundValues } from "../../rules/damage";
import { parseDamage } from "../../rules/damage-text";
import { STAKE_RULES } from "../../rules/staredown/stakes";
import type { Figure } from "../model/figure";
import type { Report } from "../model/staredown-report";
import type { Portrait, Staredown } from "../model/staredown";
import type { CardDraft } from "./draft";
import { addHostHit } from "./host-hits";
import { readDice } from "./rolling";
import { weigh } from "./spending";

/** The damage of any weapon when lives are at stake. */
const LETHAL = "L";

/** Gives a volley's card one part for each hit, in firing order, so that each can be escaped and undone. */
export async function addVolleyHits(draft: CardDraft, report: Report): Promise<void> {
  const { context } = draft;
  const { hit } = STAKE_RULES[report.stakes];
  if (hit === "none") return;
  const portrait = (id: string): Portrait | undefined => report.cast.find((who) => who.id === id);
  for (const shot of report.kind === "turn" ? (report.turn.volley?.waves.flat() ?? []) : []) {
    const by = portrait(shot.by);
    const uuid = shot.hitsHostage ? by?.hostage?.uuid : portrait(shot.hits)?.uuid;
    const victim = uuid ? context.figure(uuid) : null;
    const figure = by && context.figure(by.uuid);
    if (!by || !figure || !victim) continue;
    // The weapon is the one recorded on entry. Shots of one wave are simultaneous, so none weakens another.
    const weapon = hit === "lethal" ? { ...by.weapon, damage: LETHAL } : by.weapon;
    const shooter = { ...(context.world.figure(by.uuid) ?? figure), weapon };
    if (victim.stats && parseDamage(shooter.weapon.damage)) await addOwnHit(draft, shooter, asArmoured(victim, report));
    else await addHostHit(draft, by.id, [shooter, victim], woundValuesOf(draft), hit === "lethal");
  }
}

export async function addOwnHit(draft: CardDraft, shooter: Figure, victim: Figure): Promise<void> {
  // A volley's portraits are in its report.
  const lineup = [[{ ...shooter, img: "" }], [{ ...victim, img: "", weapon: UNARMED }]] as const;
  const part = draft.markRolled(draft.newPart({ kind: "volley", woundValues: woundValuesOf(draft) }, lineup));
  // In a combat that has not begun, the round after the volley is the first.
  part.round = staredownOf(draft)?.lastRound ?? part.round;
  part.sides[0].plan = { stance: "attack" };
  part.rolled = readDice(draft, part);
  await weigh(draft, part);
}

function asArmoured(victim: Figure, report: Report): Figure {
  const worn = report.kind === "turn" ? report.armour[victim.actor] : undefined;
  return victim.stats && worn !== undefined ? { ...victim, stats: { ...victim.stats, armour: worn } } : victim;
}

function staredownOf({ encounter, card }: CardDraft): Staredown | undefined {
  return encounter.staredowns.find(({ id }) => id === card.report?.staredown);
}

function woundValuesOf(draft: CardDraft): WoundValues {
  const { woundCodeD, woundCodeL } = staredownOf(draft)?.tuning ?? draft.context.settings.tuning;
  return { woundCodeD, woundCodeL };
}
