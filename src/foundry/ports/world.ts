import type { Figure } from "../../referee/model/figure";
import type { CombatFacts, World } from "../../referee/ports";
import { figureOf, playersOwning } from "../data/figure";
import { currentSettings } from "../settings/world";
import { activeCombat, combatantsOf } from "./combatants";
import { actorOf, documentOf, uuidOf } from "./documents";
import { wasEditedByPlayer } from "./editors";
import { personOf, sceneOf, tokensOf } from "./people";
import { spacesBetween, wallBetween } from "./map";

export const world: World = {
  connectedUsers: () => game.users.filter((user) => user.active).map((user) => ({ id: user.id, gm: user.isGM })),
  figure(uuid) {
    const document = documentOf(uuid);
    return document && figureOf(document);
  },
  ownersOf: (uuid) => playersOwning(actorOf(uuid)),
  personOf,
  tokensOf,
  sceneOf,
  editedByPlayer: wasEditedByPlayer,
  activeCombat() {
    const combat = activeCombat();
    return combat && factsOf(combat);
  },
  combat(id) {
    const combat = game.combats.get(id);
    return combat && factsOf(combat);
  },
  combatsWith: (uuid) => [...new Set(combatantsOf(uuid).flatMap(({ parent }) => parent ?? []))].map(factsOf),
  spacesBetween,
  wallBetween,
  settings: currentSettings,
};

function factsOf(combat: Combat): CombatFacts {
  const members = combat.combatants.contents.flatMap((combatant) => uuidOf(combatant) ?? []);
  const scenes = combat.combatants.contents.flatMap(({ tokenId, sceneId }) => (tokenId && sceneId ? [sceneId] : []));
  return {
    id: combat.id ?? "",
    round: combat.round,
    members,
    scenes: combat.scene?.id ? [combat.scene.id] : [...new Set(scenes)],
  };
}

/** Each once, in order, less those who no longer exist. */
export function figuresOf(uuids: Iterable<string | null | undefined>): Figure[] {
  return [...new Set(uuids)].flatMap((uuid) => world.figure(uuid ?? "") ?? []);
}
