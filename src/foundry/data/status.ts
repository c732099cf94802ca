import type { Status } from "../../referee/model/vitals";
import { isTrickMark } from "../../rules/exchange/tricks";
import { isSystem, PACKAGE_ID, packagePath } from "../base/package";
import { shownOnToken } from "../base/version";
import { setTrickMark, TRICK_STATUSES } from "./trick-marks";

export const SURRENDERED = {
  id: "surrendered",
  name: "STAREDOWN.surrendered",
  img: packagePath("icons/surrendered.svg"),
};

const WHITE_FLAG: string = `flags.${PACKAGE_ID}.surrendered`;

/** Foundry would float a new status's name over its token at once, ahead of the staged reveal. */
export const UNANNOUNCED = { animate: false };

/** A host system's list of statuses is its own, so only our system puts ours in the token menu. */
export function registerStatus(): void {
  if (isSystem) CONFIG.statusEffects.push(SURRENDERED, TRICK_STATUSES.disarmed, TRICK_STATUSES.held);
}

export function statusId(status: Status): string {
  if (isTrickMark(status)) return status;
  return { defeated: CONFIG.specialStatusEffects.DEFEATED, stunned: "unconscious", surrendered: SURRENDERED.id }[
    status
  ];
}

export function hasStatus(actor: Actor, status: Status): boolean {
  return actor.statuses.has(statusId(status)) || (status === "surrendered" && hasWhiteFlag(actor));
}

/** The tracker's skull marks the combatant as well as its actor, and either may be there without the other. */
export function isMarkedDefeated(actor: Actor): boolean {
  return hasStatus(actor, "defeated") || skullsOf(actor).some(({ parent }) => parent === game.combat);
}

function skullsOf(actor: Actor): Combatant[] {
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  return combatants.filter((combatant) => combatant.defeated && combatant.actor?.uuid === actor.uuid);
}

async function clearSkulls(actor: Actor): Promise<void> {
  for (const combatant of skullsOf(actor)) await combatant.update({ defeated: false });
}

/** A player who heals their own character may not be allowed to change its combatant, so a GM's browser follows. */
export function followDefeat(actor: Actor, removed: ActiveEffect): void {
  if (game.user.isActiveGM && removed.statuses.has(statusId("defeated"))) void clearSkulls(actor);
}

export async function setStatus(actor: Actor, status: Status, active: boolean): Promise<void> {
  if (isTrickMark(status)) return setTrickMark(actor, status, active);
  if (status === "defeated" && !active && game.user.isGM) await clearSkulls(actor);
  if (hasStatus(actor, status) === active) return;
  if (status === "surrendered") return active ? markSurrendered(actor) : clearSurrender(actor);
  if (!active) return void (await actor.toggleStatusEffect(statusId(status), { active }));
  const effect = await ActiveEffect.implementation.fromStatusEffect(statusId(status));
  if (status === "defeated") effect.updateSource({ flags: { core: { overlay: true } } });
  await actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()], UNANNOUNCED);
}

/** Some host systems take no effect that is not their own. A flag stands in for it, and we draw that ourselves. */
export function hasWhiteFlag(actor: Actor): boolean {
  return foundry.utils.getProperty(actor, WHITE_FLAG) === true;
}

async function markSurrendered(actor: Actor): Promise<void> {
  // toggleStatusEffect knows only the statuses in CONFIG, where the module does not put ours.
  const effect = { name: game.i18n.localize(SURRENDERED.name), img: SURRENDERED.img, statuses: [SURRENDERED.id] };
  await actor
    .createEmbeddedDocuments("ActiveEffect", [{ ...effect, ...shownOnToken() }], UNANNOUNCED)
    .catch((error: unknown) => {
      if (isSystem) throw error;
    });
  if (!isSystem && !hasStatus(actor, "surrendered")) await actor.update({ [WHITE_FLAG]: true });
}

async function clearSurrender(actor: Actor): Promise<void> {
  const ids = actor.effects.filter(({ statuses }) => statuses.has(SURRENDERED.id)).flatMap(({ id }) => id ?? []);
  if (ids.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", ids);
  if (hasWhiteFlag(actor)) await actor.update({ [WHITE_FLAG]: false });
}
