import { dataOf } from "./actors";
import { setStatus } from "./status";

export async function readyWeapon(actor: Actor, id: string | null): Promise<void> {
  if (!dataOf(actor)) return;
  await actor.update({ system: { readied: id ?? "" } });
  if (id) await setStatus(actor, "disarmed", false);
}
