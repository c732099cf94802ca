import { dataOf } from "./actors";

/** The game system's Actor. The module leaves the host's class alone. */
export class StaredownActor extends Actor {
  /** Adds short names to `system`, so that `/r 2d6 + @coordination + @marksman` rolls what the sheet would. */
  override getRollData(): Record<string, unknown> {
    const data = dataOf(this);
    if (!data) return super.getRollData();
    const { mentalStrength, woundLines } = data.nerve;
    return { ...super.getRollData(), ...data.body.current, ...data.skills, mentalStrength, woundLines };
  }
}
