import { STAKE_RULES } from "../../rules/staredown/stakes";
import { combatById } from "./combats";
import { type Encounter, isRunning, type Staredown } from "./staredown";
import type { World } from "./world";

/** While others are fighting, a staredown takes one turn a round, and none in a round gone by. A volley never waits. */
export function waitsForRound(world: World, combatId: string, encounter: Encounter, staredown: Staredown): boolean {
  if (staredown.pace === "free" || staredown.phase.kind === "holdFire" || staredown.interruption === "volley")
    return false;
  const round = combatById(world, combatId)?.round ?? 0;
  if (staredown.lastRound === 0 || round > staredown.lastRound) return false;
  const scenes = staredown.participants.flatMap(({ uuid }) => world.sceneOf(uuid) ?? []);
  const isNear = (scene: string | null): boolean => !scene || scenes.length === 0 || scenes.includes(scene);
  return othersFighting(world, combatId, encounter).some((uuid) => isNear(world.sceneOf(uuid)));
}

/** A combat's members, less the hidden, the defeated, those who surrendered, and everyone caught up in a staredown. */
export function othersFighting(world: World, combatId: string, { staredowns }: Encounter): string[] {
  const apart = staredowns.flatMap((staredown) =>
    staredown.participants.flatMap(({ uuid, person, hostage, out }) => {
      if (isRunning(staredown)) return [uuid, person, hostage?.uuid];
      const gaveUp = out?.how === "yielded" || out?.how === "broken";
      return gaveUp && STAKE_RULES[staredown.stakes].marksSurrender ? [uuid, person] : [];
    }),
  );
  return (combatById(world, combatId)?.members ?? []).filter((uuid) => {
    const figure = apart.includes(uuid) || apart.includes(world.personOf(uuid)) ? null : world.figure(uuid);
    return figure && !figure.hidden && !figure.defeated;
  });
}
