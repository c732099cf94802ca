import { dataOf } from "./actors";
import { setTrickMark } from "./trick-marks";

export async function readyWeapon(actor: Actor, id: string | null): Promise<void> {
  if (!dataOf(actor)) return;
  await actor.update({ system: { readied: id ?? "" } });
  if (id) await setTrickMark(actor, "disarmed", false);
}
