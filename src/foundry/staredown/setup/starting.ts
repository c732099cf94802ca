import type { StandOff } from "../../../referee/model/prepared";
import { isFigure } from "../../../referee/model/staredown";
import type { Entrant } from "../../../referee/model/staredown-commands";
import { hasGone } from "../../../referee/model/temperaments";
import { combatantsOf } from "../../base/combatants";
import { documentOf } from "../../base/documents";
import { tellRefusal } from "../../base/notify";
import { latestRecords, tab } from "../../session/session";
import { world } from "../../session/world";
import { showTab } from "../../ui/sidebar";
import { heldBy } from "./draft";

/** What can keep someone from the part that was planned for them. The hidden are revealed, and the rest left out. */
export const TROUBLES = ["gone", "busy", "defeated", "mindless", "hidden"] as const;
export type Trouble = (typeof TROUBLES)[number];

/** By uuid, for those who have one. */
export function troublesOf({ entrants }: StandOff): Map<string, Trouble> {
  const troubles = new Map<string, Trouble>();
  for (const entrant of entrants) {
    const [own, held] = [troubleOf(entrant.uuid, false), heldBy(entrant)];
    if (own) troubles.set(entrant.uuid, own);
    const hostages = held && !isLeftOut(own) ? troubleOf(held, true) : undefined;
    if (held && hostages) troubles.set(held, hostages);
  }
  return troubles;
}

function troubleOf(uuid: string, isHostage: boolean): Trouble | undefined {
  const figure = world.figure(uuid);
  if (!figure) return "gone";
  if (latestRecords().staredownOf(uuid)) return "busy";
  if (figure.defeated && !isHostage) return "defeated";
  if (figure.mind === "mindless" && !isHostage) return "mindless";
  return figure.hidden ? "hidden" : undefined;
}

export function isLeftOut(trouble: Trouble | undefined): boolean {
  return trouble !== undefined && trouble !== "hidden";
}

/** Those who would take part if it were started now. The GM plays anyone whose temperament has gone. */
export function entrantsNow(standOff: StandOff): Entrant[] {
  const troubles = troublesOf(standOff);
  return standOff.entrants
    .filter(({ uuid }) => !isLeftOut(troubles.get(uuid)))
    .map((entrant) => (isLeftOut(troubles.get(heldBy(entrant) ?? "")) ? { ...entrant, hostage: null } : entrant))
    .map((entrant) => (hasGone(entrant.temperament) ? { ...entrant, temperament: null } : entrant));
}

/** The id of the encounter in which all of it who can still play are in one staredown. */
export function runningIn({ entrants }: StandOff): string | undefined {
  const able = entrants.map(({ uuid }) => uuid).filter((uuid) => world.figure(uuid)?.defeated === false);
  return able
    .flatMap((uuid) => latestRecords().staredownOf(uuid) ?? [])
    .find(({ staredown: { participants } }) =>
      able.every((uuid) => participants.some((who) => isFigure(who, uuid, world.personOf(uuid)))),
    )?.combat;
}

/** Starts it with whoever can take part. False once the GM has been told why not. */
export async function start(standOff: StandOff): Promise<boolean> {
  const { stakes, pace, hunches } = standOff;
  for (const [uuid, trouble] of troublesOf(standOff)) if (trouble === "hidden") await reveal(uuid);
  const [combat, entrants] = [game.combat?.id ?? null, entrantsNow(standOff)];
  const result = await tab().send({ kind: "start", combat, entrants, stakes, pace, hunches });
  // Every GM's tab hears a trap go off, and the referee obeys the first.
  if (!result.ok && !(result.refusal === "inStaredown" && runningIn(standOff))) {
    tellRefusal(result.refusal);
    return false;
  }
  await goTo(standOff);
  return true;
}

async function reveal(uuid: string): Promise<void> {
  const token = documentOf(uuid);
  if (token instanceof TokenDocument && token.hidden) await token.update({ hidden: false });
  for (const combatant of combatantsOf(uuid)) if (combatant.hidden) await combatant.update({ hidden: false });
}

/** Null if nobody in it has a token. */
export function sceneOfPlan({ entrants }: StandOff): string | null {
  return entrants.map(({ uuid }) => world.sceneOf(uuid)).find(Boolean) ?? null;
}

/** Shows this GM its scene and the tracker. It moves no player. */
export async function goTo(standOff: StandOff): Promise<void> {
  const scene = game.scenes.get(sceneOfPlan(standOff) ?? "");
  if (scene && !scene.isView) await scene.view();
  showTab(ui.combat);
}
