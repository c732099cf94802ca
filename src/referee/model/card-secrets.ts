import * as v from "valibot";
import { Flag, type SealSpec, Whole } from "./schemas";
import { longestJson, roomFor } from "./room";
import { Plan } from "./card";

const LockedPlan = v.object({
  ...Plan.entries,
  namedTrick: roomFor("items", Plan.entries.namedTrick),
  switchedOn: roomFor("items", Plan.entries.switchedOn),
  /** Which member chose the extra dice, by their place in the side. By default the first. */
  paidBy: v.optional(Whole),
  /** A GM set aside what would have barred it. */
  waived: v.optional(Flag),
});

const SideSecret = v.object({
  plan: v.nullable(LockedPlan),
  /** A nerve roll to start or resist a staredown. */
  nerve: roomFor("nerve", v.nullable(v.object({ dice: roomFor(4, v.array(Whole)), mentalStrength: Whole }))),
  /** The hidden Difficulty of a called roll, which holds for all of its parts. */
  difficulty: roomFor("call", v.optional(Whole)),
});
export type SideSecret = v.InferOutput<typeof SideSecret>;

/** The secrets of a card's first part, by side. Its other parts have none. */
const CardSecrets = v.tuple([SideSecret, SideSecret]);
export type CardSecrets = v.InferOutput<typeof CardSecrets>;

/** Each of these is public: whether a plan could name an item or a trick, and whether the card is a start or a call. */
export function cardSealSize({ items, nerve, call }: Record<"items" | "nerve" | "call", boolean>): number {
  return longestJson(CardSecrets, { items: Number(items), nerve: Number(nerve), call: Number(call) });
}

export function noSecrets(): CardSecrets {
  return [
    { plan: null, nerve: null },
    { plan: null, nerve: null },
  ];
}

export function cardSealSpec(id: string): SealSpec<CardSecrets> {
  return { kind: "cardSeal", binding: id, schema: CardSecrets };
}
