import * as v from "valibot";
import { Id, Whole } from "../atoms";
import { Ending, PastTurn, Portrait } from "./state";

export const NOTICES = ["joined", "removed", "surrendered", "looked", "steppedBack", "ended", "afresh"] as const;

const COMMON = { combat: Id, staredown: Id, cast: v.array(Portrait), ended: v.nullable(Ending) };

/** What a staredown posts to chat. It holds only what is public, and nothing depends on it. */
export const Report = v.variant("kind", [
  v.object({ kind: v.literal("opening"), ...COMMON }),
  v.object({ kind: v.literal("turn"), ...COMMON, turn: PastTurn }),
  v.object({ kind: v.literal("notice"), ...COMMON, notice: v.picklist(NOTICES), turn: Whole }),
]);
export type Report = v.InferOutput<typeof Report>;
