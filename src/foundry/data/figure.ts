import type { Figure } from "../../referee/model/figure";
import { LIMITS } from "../../referee/model/limits";
import { UNARMED } from "../../rules/character";
import { TRICK_MARKS } from "../../rules/exchange/tricks";
import { hostTraits } from "../profile/actor";
import type { Profile } from "../profile/work-out";
import { activeCombat, combatantsIn } from "../base/combatants";
import { type ActorData, dataOf, NpcData } from "./actors";
import { hostHarm } from "./host-harm";
import { nameOf, nameOfActor } from "./names";
import { pictureOf } from "./picture";
import { hasStatus } from "./status";
import { isNewer } from "./upgrade";

/** Null for a token whose actor has been deleted. */
export function figureOf(document: TokenDocument | Actor): Figure | null {
  const actor = document instanceof Actor ? document : document.actor;
  if (!actor) return null;
  const token = document instanceof Actor ? document.token : document;
  const combatants = combatantsInPlay((token ?? actor).uuid);
  const data = dataOf(actor);
  const name = (token && nameOf(token)) || nameOfActor(actor);
  const profile = data ? ownProfile(data) : hostTraits(actor);
  const owners = playersOwning(actor);
  const harm = data ? null : hostHarm(actor);
  return {
    uuid: (token ?? actor).uuid,
    actor: actor.uuid,
    name,
    img: pictureOf(actor, token, name, profile.mind),
    owners,
    ...(!token && !actor.prototypeToken.actorLink && owners.length === 0 && { original: true }),
    ...(isNewer(actor) && { newer: true }),
    hidden: token?.hidden || combatants.some((combatant) => combatant.hidden),
    defeated:
      harm?.isDown ||
      hasStatus(actor, "defeated") ||
      hasStatus(actor, "stunned") ||
      combatants.some((combatant) => combatant.defeated),
    ...(harm && { hostArmour: harm.hostArmour }),
    surrendered: hasStatus(actor, "surrendered"),
    marks: data ? TRICK_MARKS.filter((mark) => hasStatus(actor, mark)) : [],
    ...profile,
  };
}

export function playersOwning(actor: Actor | null): string[] {
  if (!actor) return [];
  return game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER")).map((user) => user.id);
}

/** The skull or the closed eye in an old encounter that was never ended says nothing about today's. */
function combatantsInPlay(uuid: string): Combatant[] {
  return combatantsIn(activeCombat() ?? game.combat, uuid);
}

function ownProfile(data: ActorData): Profile & Pick<Figure, "stats" | "lines" | "leverage"> {
  const npc = data instanceof NpcData ? data : null;
  const { weapon } = data;
  return {
    mind: npc?.mind ?? "person",
    nerve: data.nerve,
    leverage: data.leverage,
    weapon: weapon
      ? {
          name: weapon.parent.name.slice(0, LIMITS.nameLength),
          damage: weapon.damage,
          ranged: weapon.ranged,
          imprecise: weapon.imprecise,
        }
      : UNARMED,
    temperament: npc && npc.temperament !== "none" ? npc.temperament : null,
    lines: npc?.lines.slice(0, LIMITS.npcLines) ?? [],
    stats: {
      pc: !npc,
      full: data.body.full,
      skills: { ...data.skills },
      armour: data.armour,
      expertise: data.expertise,
      bonuses: data.bonuses,
      usualStoryPoints: data.usualStoryPoints,
      vitals: data.vitals,
      mentalStrengthOverride: data.mentalStrengthOverride,
      stance: npc?.stance ?? "ask",
      readied: weapon?.parent.id ?? null,
    },
  };
}
