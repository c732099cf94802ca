import { combatById } from "./combats";
import type { Figure } from "./figure";
import { type Absence, ABSENCES, type Participant } from "./staredown";
import { conditionOf } from "./vitals";
import type { World } from "./world";

export function absencesOf(world: World, combat: string, who: Participant, figure: Figure | null): Absence[] {
  if (!figure) return ["deleted"];
  const condition = figure.stats && conditionOf(figure.stats.full, figure.stats.vitals);
  const members = combatById(world, combat)?.members ?? [];
  const held = who.hostage?.uuid;
  const holds: Record<Absence, boolean> = {
    deleted: false,
    injured: Boolean(condition?.defeated) || Boolean(condition?.stunned),
    marked: figure.defeated,
    surrendered: figure.surrendered,
    offTracker: !members.includes(who.uuid) && !members.some((uuid) => world.personOf(uuid) === who.person),
    hostage: typeof held === "string" && !world.figure(held),
  };
  return ABSENCES.filter((absence) => holds[absence]);
}

/** What the GM has yet to be asked about someone, if anything. */
export function absenceInQuestion(world: World, combat: string, who: Participant): Absence | undefined {
  return absencesOf(world, combat, who, world.figure(who.uuid)).find((absence) => !who.excused.includes(absence));
}
