import type { Chance, Clock, BrowserSlot } from "../../referee/ports/ports";
import { PACKAGE_ID } from "../base/package";

export const chance: Chance = {
  bytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
  async roll(formula) {
    // The referee rolls for everyone, so it must never wait on its own user's manual dice.
    const roll = await new Roll(formula).evaluate({ allowInteractive: false });
    const faces = roll.dice.flatMap((die) => die.results.map(({ result }) => result));
    return { total: roll.total, faces, stored: JSON.stringify(roll) };
  },
};

export const clock: Clock = {
  now: () => performance.timeOrigin + performance.now(),
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** Browser storage belongs to the address, which many worlds and users may share. */
export function slot(storage: Storage, name: string): BrowserSlot {
  const key = `${PACKAGE_ID}.${game.world.id}.${game.user.id}.${name}`;
  return { load: () => storage.getItem(key), save: (text) => storage.setItem(key, text) };
}
