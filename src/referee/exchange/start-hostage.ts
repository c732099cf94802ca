import { ensure } from "../model/refusal";
import type { Hostage, NamedHostage } from "../model/schemas";
import { isRunning, stillIn } from "../model/staredown";
import type { Context } from "../handling/context";
import type { Lineup } from "./draft";

/** The hostage or object that an initiator names, for the GM to confirm. */
export function hostageOf(context: Context, named: NonNullable<NamedHostage>, lineup: Lineup): Hostage {
  if ("name" in named) return { uuid: null, name: named.name, img: "" };
  const { uuid, actor, name, img, hidden } = context.need(named.uuid);
  ensure(!hidden, "hiddenFigure");
  ensure(!lineup.flat().some((figure) => figure.actor === actor) && isFree(context, uuid), "badHostage");
  return { uuid, name, img };
}

/** A hostage who has gone, or been caught up in another staredown, does not stop this one from beginning. */
export function stillHeld(context: Context, { uuid, name }: Hostage): NamedHostage {
  if (!uuid) return { name };
  return context.figure(uuid)?.hidden === false && isFree(context, uuid) ? { uuid } : null;
}

function isFree({ records, world }: Context, uuid: string): boolean {
  const holders = records.runningEncounters().flatMap(({ body }) => body.staredowns.filter(isRunning).flatMap(stillIn));
  return !records.staredownOf(uuid) && !holders.some(({ heldPerson }) => heldPerson === world.personOf(uuid));
}
