import * as v from "valibot";
import { Flag, type SealSpec, Whole } from "./schemas";
import { Plan } from "./card";

const LockedPlan = v.object({
  ...Plan.entries,
  /** Which member chose the extra dice, by their place in the side. By default the first. */
  paidBy: v.optional(Whole),
  /** A GM set aside what would have barred it. */
  waived: v.optional(Flag),
});

const SideSecret = v.object({
  plan: v.nullable(LockedPlan),
  /** A nerve roll to start or resist a staredown. */
  nerve: v.nullable(v.object({ dice: v.array(Whole), mentalStrength: Whole })),
  /** The hidden Difficulty of a called roll, which holds for all of its parts. */
  difficulty: v.optional(Whole),
});
export type SideSecret = v.InferOutput<typeof SideSecret>;

/** The secrets of a card's first part, by side. Its other parts have none. */
const CardSecrets = v.tuple([SideSecret, SideSecret]);
export type CardSecrets = v.InferOutput<typeof CardSecrets>;

export const CARD_SEAL_SIZE = 480;

/** For a card on which someone has things to switch on or named tricks, which anyone can see on their sheet. */
export const ROOMY_CARD_SEAL_SIZE = 1400;

export function noSecrets(): CardSecrets {
  return [
    { plan: null, nerve: null },
    { plan: null, nerve: null },
  ];
}

export function cardSealSpec(id: string): SealSpec<CardSecrets> {
  return { binding: id, schema: CardSecrets };
}
