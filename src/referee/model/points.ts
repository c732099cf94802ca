import * as v from "valibot";
import { LIMITS } from "./limits";
import { between, byId, Flag, Id, listOf, ofKind, Text, text, Uuid, Whole } from "./schemas";

export const POINTS_DEEDS = ["awardPoints", "chargePoints", "resetPoints", "spendPoints", "givePoints"] as const;

const PEOPLE = listOf(Uuid, 1);
const FOR_A_REASON = { points: between(1, LIMITS.number), reason: v.optional(text(LIMITS.lineLength)) };

/** Story Points that change hands outside a roll. Each but the last posts a line, whose id is the command's. */
export const POINTS_COMMANDS = [
  ofKind("awardPoints", { who: PEOPLE, ...FOR_A_REASON }),
  ofKind("chargePoints", { who: PEOPLE, ...FOR_A_REASON }),
  ofKind("resetPoints", { who: PEOPLE }),
  ofKind("spendPoints", { who: Uuid, ...FOR_A_REASON }),
  ofKind("givePoints", { who: Uuid, to: Uuid, ...FOR_A_REASON }),
  ofKind("undoPoints", { line: Id }),
] as const;

export type PointsOrder = v.InferOutput<(typeof POINTS_COMMANDS)[number]>;

export function isPointsOrder(order: { readonly kind: string }): order is PointsOrder {
  return POINTS_COMMANDS.some(({ entries }) => entries.kind.literal === order.kind);
}

const Change = v.object({
  id: Text,
  /** Empty for a hidden figure. */
  name: Text,
  points: Whole,
  /** What they had afterwards. It is not told of an NPC. */
  left: v.nullable(Whole),
  /** The points that a reset put back into gadgets, by item id. */
  refilled: byId(Whole),
  /** How often their Story Points had been reset, counting this line. */
  resets: v.optional(Whole),
});
export type PointsChange = v.InferOutput<typeof Change>;

/** What a line in the chat says. A gift lists the giver first. */
export const PointsLine = v.object({
  deed: v.picklist(POINTS_DEEDS),
  changes: v.array(Change),
  reason: Text,
  undone: Flag,
});
export type PointsLine = v.InferOutput<typeof PointsLine>;
