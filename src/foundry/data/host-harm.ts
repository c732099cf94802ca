import type { Figure } from "../../referee/model/figure";
import { valueAt } from "../formula/paths";
import { hostPreset, readActor } from "../profile/actor";
import type { Dealer } from "../systems/host-system";
import { hostSystem } from "../systems/systems";

/** The host's own method, unless a profile has put this actor's hit points in a bar that the method knows nothing of. */
export function dealerFor(actor: Actor, bar: string): Dealer | null {
  return hostPreset().rows.hitPoints === `@${bar}` ? hostSystem().dealerFor(actor) : null;
}

/** How another system's actor stands up to a hit, and whether it is down already. Not every host marks that. */
export function hostHarm(actor: Actor): { isDown: boolean; hostArmour: Figure["hostArmour"] } {
  const { values } = readActor(actor);
  const bar = values.hitPoints;
  if (!bar) return { isDown: false, hostArmour: undefined };
  const system = hostSystem();
  // A sheet that has not been filled in has 0 of 0.
  const hasNoneLeft = Number(valueAt(`${bar}.value`, actor)) <= 0 && Number(valueAt(`${bar}.max`, actor)) > 0;
  const isDown = hasNoneLeft && !system.standsAtZero?.(actor);
  if (dealerFor(actor, bar)) return { isDown, hostArmour: undefined };
  if (values.armour !== "") return { isDown, hostArmour: values.armour };
  return { isDown, hostArmour: system.hasNoArmourPoints ? undefined : "unknown" };
}
