import { best } from "../../rules/lists";
import type { CombatFacts, World } from "./world";

export function combatById(world: World, id: string | null): CombatFacts | undefined {
  return id === null ? undefined : world.combat(id);
}

/**
 * The combat that these figures belong in, or none if they need a new one. Only those on the figures' own scene count,
 * and the one that the sender is looking at comes first, so that an old one that was never ended claims nobody.
 */
export function combatFor(world: World, figures: readonly string[], viewed: string | null): CombatFacts | undefined {
  const isHere = (combat: CombatFacts | undefined): combat is CombatFacts => isOnSceneOf(world, figures, combat);
  const own = combatById(world, viewed);
  if (isHere(own)) return own;

  const count = ({ members }: CombatFacts): number => figures.filter((uuid) => members.includes(uuid)).length;
  const fullest = best(figures.flatMap((uuid) => world.combatsWith(uuid)).filter(isHere), count);
  const active = world.activeCombat();
  if (!fullest || !isHere(active)) return fullest;
  const isAFightOfItsOwn = count(active) === 0 && count(fullest) === figures.length;
  return isAFightOfItsOwn ? fullest : active;
}

/** A combat or a figure that is on no scene fits any. */
export function isOnSceneOf(world: World, figures: readonly string[], combat: CombatFacts | undefined): boolean {
  if (!combat) return false;
  const scenes = figures.flatMap((uuid) => world.sceneOf(uuid) ?? []);
  return scenes.length === 0 || combat.scenes.length === 0 || combat.scenes.some((scene) => scenes.includes(scene));
}

/** A combat that has not been begun counts as being in its first round. */
export function roundOf(combat: CombatFacts | undefined): number {
  return Math.max(1, combat?.round ?? 1);
}
