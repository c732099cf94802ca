import * as v from "valibot";
import { DEFAULT_STAKES, STAKES } from "../../rules/staredown/stakes";
import { byId, Id, ofKind, Whole } from "./schemas";
import { ArmourWorn, Ending, PastTurn, Portrait } from "./staredown";
import { Deal, Moment } from "./staredown-moments";
import { DemandOutcome, FinalOutcome } from "./staredown-outcomes";

export const NOTICES = [
  "joined",
  "removed",
  "putBack",
  "surrendered",
  "looked",
  "steppedBack",
  "ended",
  "afresh",
] as const;

const COMMON = {
  combat: Id,
  staredown: Id,
  cast: v.array(Portrait),
  stakes: v.optional(v.picklist(STAKES), DEFAULT_STAKES),
  demands: v.optional(v.array(DemandOutcome), () => []),
  /** What was heard before this turn's reveal, or before this ending. */
  moments: v.optional(v.array(Moment), () => []),
  ended: v.nullable(Ending),
  deal: v.optional(v.nullable(Deal), null),
  /** Empty except on the card that closes a staredown. */
  outcomes: v.optional(v.array(FinalOutcome), () => []),
};

/** What a staredown posts to chat. It holds only what is public, and nothing depends on it. */
export const Report = v.variant("kind", [
  ofKind("opening", COMMON),
  ofKind("turn", { ...COMMON, turn: PastTurn, armour: ArmourWorn }),
  ofKind("notice", { ...COMMON, notice: v.picklist(NOTICES), turn: Whole }),
  /** Everyone's Defence at the start of `fromTurn` and after each turn from then on, or null while they were not in. */
  ofKind("course", { ...COMMON, fromTurn: Whole, defences: byId(v.array(v.nullable(Whole))) }),
]);
export type Report = v.InferOutput<typeof Report>;
