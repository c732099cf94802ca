import * as v from "valibot";
import { WEAPON_KINDS, weaponKindOf } from "../../rules/staredown/arms";
import { FINAL_FATES, finalFate, FIRINGS, HOSTAGE_FATES, verdictOn, VERDICTS } from "../../rules/staredown/fates";
import { Hostage, Texts } from "./schemas";
import { isRunning, isSamePerson, type Participant, Portrait, type Staredown } from "./staredown";
import { type Deal, Demand } from "./staredown-moments";

/** How a staredown ended for one participant, and for their hostage. */
export const FinalOutcome = v.object({
  ...v.pick(Portrait, ["id", "uuid", "name", "img", "side"]).entries,
  /** Null where it was not recorded. */
  weaponKind: v.optional(v.nullable(v.picklist(WEAPON_KINDS)), null),
  fate: v.picklist(FINAL_FATES),
  shot: v.nullable(v.picklist(FIRINGS)),
  hitBy: Texts,
  hostage: v.nullable(v.object({ ...Hostage.entries, fate: v.picklist(HOSTAGE_FATES) })),
});
export type FinalOutcome = v.InferOutput<typeof FinalOutcome>;

/** A demand and how it came out. Its verdict is null while the staredown runs. */
export const DemandOutcome = v.object({ ...Demand.entries, verdict: v.nullable(v.picklist(VERDICTS)) });
export type DemandOutcome = v.InferOutput<typeof DemandOutcome>;

export function demandsOf(staredown: Staredown): DemandOutcome[] {
  const outcomes = outcomesOf(staredown);
  return staredown.demands
    .filter(({ side }) => staredown.participants.some((who) => who.side === side))
    .map((demand) => ({ ...demand, verdict: isRunning(staredown) ? null : verdictOn(demand.side, outcomes) }));
}

/** The terms that it ended on, if it ended in a deal. */
export function dealOf({ phase }: Staredown): Deal | null {
  return (phase.kind === "ended" && phase.deal) || null;
}

/** Empty while it runs. Someone who went and came again appears once, and so does a hostage who changed hands. */
export function outcomesOf(staredown: Staredown): FinalOutcome[] {
  if (isRunning(staredown)) return [];
  const volley = staredown.history.at(-1)?.volley ?? null;
  const played = tookPart(staredown);
  const cast = played.filter((who) => played.findLast((other) => isSamePerson(other, who)) === who);
  const lastTurn = ({ out }: Participant): number => out?.turn ?? Infinity;
  const heldLast = (who: Participant): boolean => {
    const uuid = who.hostage?.uuid;
    const claims = (other: Participant): boolean => other.hostage?.uuid === uuid && lastTurn(other) > lastTurn(who);
    return !uuid || !cast.some((other) => other.uuid === uuid || claims(other));
  };
  return cast.map((who) => {
    const { id, uuid, name, img, side, out } = who;
    const { hostageFate, ...fate } = finalFate(id, out?.how ?? null, volley);
    const isBargained = hostageFate === "held" && dealOf(staredown) !== null;
    const held = heldLast(who) ? who.hostage : null;
    const hostage: FinalOutcome["hostage"] = held && { ...held, fate: isBargained ? "bargained" : hostageFate };
    return { id, uuid, name, img, side, weaponKind: weaponKindOf(who), ...fate, hostage };
  });
}

/** Everyone but the joiners whose first turn never came. */
export function tookPart({ participants, turn }: Staredown): Participant[] {
  return participants.filter(({ firstTurn, out }) => firstTurn <= (out?.turn ?? turn));
}
