import { combatById } from "../combats";
import type { World } from "../ports";
import { type Encounter, isRunning, type Staredown } from "./state";

/** While others are fighting, a staredown takes one turn a round. A volley never waits. */
export function waitsForRound(world: World, combatId: string, encounter: Encounter, staredown: Staredown): boolean {
  if (staredown.phase.kind === "holdFire" || staredown.interruption === "volley") return false;
  const combat = combatById(world, combatId);
  if (!combat?.round || staredown.pace === "free" || combat.round !== staredown.lastRound) return false;
  const involved = new Set(
    encounter.staredowns
      .filter(isRunning)
      .flatMap(({ participants }) => participants.flatMap(({ uuid, hostage }) => [uuid, hostage?.uuid])),
  );
  return combat.members.some((uuid) => {
    const outsider = involved.has(uuid) ? null : world.figure(uuid);
    return outsider !== null && !outsider.hidden && !outsider.defeated;
  });
}
