import type { Status } from "../../referee/model/statuses";
import { isSystem, PACKAGE_ID, packagePath } from "../base/package";
import { shownOnToken } from "../base/version";

export const SURRENDERED = {
  id: "surrendered",
  name: "STAREDOWN.surrendered",
  img: packagePath("icons/surrendered.svg"),
};

/** The statuses that we make ourselves, since `toggleStatusEffect` knows only those in CONFIG. Foundry has a Prone too. */
const OURS: Partial<Record<Status, typeof SURRENDERED>> = {
  surrendered: SURRENDERED,
  disarmed: { id: "disarmed", name: "STAREDOWN.Mark.disarmed", img: packagePath("icons/disarmed.svg") },
  held: { id: "held", name: "STAREDOWN.Mark.held", img: packagePath("icons/held.svg") },
  prone: { id: "prone", name: "STAREDOWN.Mark.prone", img: "icons/svg/falling.svg" },
};

const WHITE_FLAG: string = `flags.${PACKAGE_ID}.surrendered`;

/** Foundry would float a new status's name over its token at once, ahead of the staged reveal. */
const UNANNOUNCED = { animate: false };

/** A host system's list of statuses is its own, so only our system puts ours in the token menu. */
export function registerStatus(): void {
  if (isSystem) CONFIG.statusEffects.push(...Object.values(OURS).filter(({ id }) => id !== "prone"));
}

export function statusId(status: Status): string {
  if (status === "defeated") return CONFIG.specialStatusEffects.DEFEATED;
  return status === "stunned" ? "unconscious" : status;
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
  if (status === "defeated" && !active && game.user.isGM) await clearSkulls(actor);
  if (hasStatus(actor, status) === active) return;
  const own = OURS[status];
  if (own) return active ? addOwn(actor, own) : clearOwn(actor, own);
  if (!active) return void (await actor.toggleStatusEffect(statusId(status), { active }));
  const effect = await ActiveEffect.implementation.fromStatusEffect(statusId(status));
  if (status === "defeated") effect.updateSource({ flags: { core: { overlay: true } } });
  // Some hosts give each status a fixed id, and look for it by that.
  await actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()], { ...UNANNOUNCED, keepId: true });
}

/** Some host systems take no effect that is not their own. A flag stands in for it, and we draw that ourselves. */
export function hasWhiteFlag(actor: Actor): boolean {
  return foundry.utils.getProperty(actor, WHITE_FLAG) === true;
}

async function addOwn(actor: Actor, { id, name, img }: typeof SURRENDERED): Promise<void> {
  const mayUseFlag = id === SURRENDERED.id && !isSystem;
  const effect = { name: game.i18n.localize(name), img, statuses: [id], ...shownOnToken() };
  await actor.createEmbeddedDocuments("ActiveEffect", [effect], { ...UNANNOUNCED }).catch((error: unknown) => {
    if (!mayUseFlag) throw error;
  });
  if (mayUseFlag && !actor.statuses.has(id)) await actor.update({ [WHITE_FLAG]: true });
}

async function clearOwn(actor: Actor, { id: status }: typeof SURRENDERED): Promise<void> {
  const ids = actor.effects.filter(({ statuses }) => statuses.has(status)).flatMap(({ id }) => id ?? []);
  if (ids.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", ids);
  if (status === SURRENDERED.id && hasWhiteFlag(actor)) await actor.update({ [WHITE_FLAG]: false });
}
