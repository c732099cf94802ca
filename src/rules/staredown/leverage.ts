import { clamp } from "../lists";
import type { Tuning } from "../tuning";
import { type Action, isManoeuvre, type Reveal } from "./actions";

export type LeverageBar = "noLeverage" | "notAManoeuvre";

/** Why someone who holds this much may not play one with this action, or null. */
export function barToLeverage(action: Action, held: number): LeverageBar | null {
  if (!isManoeuvre(action)) return "notAManoeuvre";
  return held > 0 ? null : "noLeverage";
}

export function playsLeverage(id: string, { actions, leverage = [] }: Reveal): boolean {
  return leverage.includes(id) && isManoeuvre(actions[id]);
}

export function hasRoomForLeverage(held: number, tuning: Tuning): boolean {
  return held < tuning.leverageLimit;
}

/** How much someone holds, of what their traits and the GM give them at the start. */
export function openingLeverage(brought: number, tuning: Tuning): number {
  return clamp(brought, 0, tuning.leverageLimit);
}
