import { ensure } from "../model/refusal";
import { inStaredown, type Participant, stillIn } from "../model/staredown";
import type { Entrant } from "../model/staredown-commands";
import type { StaredownDraft } from "./draft";

export function hostageFrom(draft: StaredownDraft, holder: string, given: Entrant["hostage"]): Participant["hostage"] {
  if (!given) return null;
  if ("name" in given) return { uuid: null, name: given.name, img: "" };
  const { uuid, name, img, hidden } = draft.context.need(given.uuid);
  ensure(!hidden, "hiddenFigure");
  ensure(canHold(draft, holder, uuid), "badHostage");
  return { uuid, name, img };
}

/** A hostage is no participant, and is held by one person. */
export function canHold(draft: StaredownDraft, holder: string, uuid: string): boolean {
  const { world } = draft.context;
  const person = world.personOf(uuid);
  const isAnothers = holdersOf(draft, uuid).some((who) => who.uuid !== holder);
  return person !== world.personOf(holder) && !isAnothers && !inStaredown(draft.staredown, uuid, person);
}

export function holdersOf({ staredown, context: { world } }: StaredownDraft, uuid: string): Participant[] {
  const person = world.personOf(uuid);
  return stillIn(staredown).filter(({ hostage }) => hostage?.uuid && world.personOf(hostage.uuid) === person);
}

/** A revealed threat that ran through the old hostage runs through the new one, or falls on the one that it names. */
export function holdHostage(
  { staredown, context }: StaredownDraft,
  who: Participant,
  hostage: Participant["hostage"],
): void {
  who.hostage = hostage;
  who.heldPerson = hostage?.uuid ? context.world.personOf(hostage.uuid) : "";
  for (const { phase } of [staredown, ...staredown.restorePoints]) {
    const threat = "threats" in phase ? phase.threats[who.id] : undefined;
    if (threat?.hostage) threat.hostage = hostage?.name ?? null;
  }
}
