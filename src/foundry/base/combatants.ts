/** The ids of the Combats that each figure is in, by its uuid. It is made when first asked for. */
let combatsByFigure: Map<string, Set<string>> | undefined;
let lastActive = "";

/** A figure's combatant in each Combat that it is in. The cost does not grow with the number of other Combats. */
export function combatantsOf(uuid: string): Combatant[] {
  const ids = (combatsByFigure ?? indexCombats()).get(uuid) ?? [];
  return [...ids].flatMap((id) => combatantsIn(game.combats.get(id), uuid));
}

export function combatantsIn(combat: Combat.Stored | null | undefined, uuid: string): Combatant[] {
  return combat?.combatants.filter((one) => figureNamedBy(one) === uuid) ?? [];
}

/** Only one Combat is active, so the last one found is looked at first. */
export function activeCombat(): Combat.Stored | undefined {
  const last = game.combats.get(lastActive);
  const combat = last?.active ? last : game.combats.find(({ active }) => active);
  lastActive = combat?.id ?? "";
  return combat;
}

/** An entry is only a place to look, so one that is out of date does no harm and none need be taken out. */
function reindexCombat(combat: Combat | null): void {
  if (!combat?.id || !combatsByFigure) return;
  for (const uuid of combat.combatants.map(figureNamedBy)) {
    combatsByFigure.set(uuid, (combatsByFigure.get(uuid) ?? new Set<string>()).add(combat.id));
  }
}

function indexCombats(): Map<string, Set<string>> {
  combatsByFigure = new Map();
  for (const combat of game.combats) reindexCombat(combat);
  Hooks.on("createCombat", reindexCombat);
  Hooks.on("updateCombat", (combat, changes) => void ("combatants" in changes && reindexCombat(combat)));
  Hooks.on("createCombatant", ({ parent }) => reindexCombat(parent));
  Hooks.on("updateCombatant", ({ parent }) => reindexCombat(parent));
  return combatsByFigure;
}

/** From the stored ids, so that no token or actor is looked up. */
function figureNamedBy({ sceneId, tokenId, actorId }: Combatant): string {
  return (tokenId ? ["Scene", sceneId, "Token", tokenId] : ["Actor", actorId]).join(".");
}
