import { combatById } from "./combats";
import { type Absence, ABSENCES } from "./editors";
import type { Figure } from "./figure";
import type { Participant } from "./staredown";
import { conditionOf } from "./vitals";
import type { World } from "./world";

export function absencesOf(world: World, combat: string, who: Participant, figure: Figure | null): Absence[] {
  if (!figure) return [...ABSENCES];
  const condition = figure.stats && conditionOf(figure.stats.full, figure.stats.vitals);
  const members = combatById(world, combat)?.members ?? [];
  const holds: Record<Absence, boolean> = {
    deleted: false,
    injured: Boolean(condition?.defeated) || Boolean(condition?.stunned),
    marked: figure.defeated,
    offTracker: !members.includes(who.uuid) && !members.some((uuid) => world.personOf(uuid) === who.person),
  };
  return ABSENCES.filter((absence) => holds[absence]);
}

/** With no edit heard of, a player may have made one unheard if any of them owns the figure. */
export function mayBePlayers(world: World, uuid: string, absence: Absence): boolean {
  return world.editedByPlayer(uuid, absence) ?? world.ownersOf(uuid).length > 0;
}
