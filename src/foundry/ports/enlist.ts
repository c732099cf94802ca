import { documentOf, uuidOf } from "../base/documents";
import { personOf } from "../base/people";

/** The combatants to make for those who are not yet in a combat, under any of their tokens. */
export function newCombatants(combat: Combat | undefined, figures: readonly string[]): Combatant.CreateData[] {
  const members = combat?.combatants.contents.flatMap((combatant) => uuidOf(combatant) ?? []).map(personOf) ?? [];
  const taken = new Set(combat?.combatants.keys());
  const missing = figures.filter((uuid) => !members.includes(personOf(uuid))).flatMap(combatantData);
  // Each takes its token's or actor's id where that is free, so that a write that lands late cannot add them twice.
  return missing.map((data) => {
    const own = String(data.tokenId ?? data.actorId);
    const _id = taken.has(own) ? foundry.utils.randomID() : own;
    taken.add(_id);
    return { ...data, _id };
  });
}

/** A host system may refuse some combatants, with or without an error. They play from the staredown's own window. */
export async function addCombatants(combat: Combat, combatants: readonly Combatant.CreateData[]): Promise<void> {
  try {
    await combat.createEmbeddedDocuments("Combatant", [...combatants], { keepId: true });
  } catch (error) {
    if (combatants.length === 1) return console.warn("Staredown: the encounter refused a combatant.", error);
    for (const one of combatants) {
      const isIn = combat.combatants.some(
        ({ tokenId, actorId }) => tokenId === (one.tokenId ?? null) && actorId === one.actorId,
      );
      if (!isIn) await addCombatants(combat, [one]);
    }
  }
}

function combatantData(uuid: string): Combatant.CreateData[] {
  const document = documentOf(uuid);
  if (!document) return [];
  if (document instanceof Actor) return [{ actorId: document.id }];
  return [{ tokenId: document.id, sceneId: document.parent?.id, actorId: document.actorId, hidden: document.hidden }];
}
