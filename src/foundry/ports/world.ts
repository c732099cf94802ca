import { figureOf, playersOwning } from "../data/figure";
import { currentSettings } from "../base/settings";
import { activeCombat, combatantsOf } from "../base/combatants";
import { actorOf, documentOf, uuidOf } from "../base/documents";
import { personOf, sceneOf, tokensOf } from "../base/people";
import { spacesBetween, wallBetween } from "./map";
import type { CombatFacts, World } from "../../referee/model/world";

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
