import * as v from "valibot";
import { Flag, Id, PerAttribute, Text, Texts, Whole } from "./atoms";
import { Order } from "./commands";
import { STATUSES } from "./vitals";

/** Something decided and saved, but still to be done to another document. Each is safe to do twice. */
export const Effect = v.variant("kind", [
  v.object({
    kind: v.literal("charge"),
    actor: Text,
    charge: v.object({ id: Text, lost: PerAttribute, lethal: Whole, stun: Whole, storyPoints: Whole }),
  }),
  v.object({ kind: v.literal("status"), actor: Text, status: v.picklist(STATUSES), active: Flag }),
  v.object({ kind: v.literal("ready"), actor: Text, weapon: v.nullable(Text) }),
  v.object({ kind: v.literal("enlist"), combat: Id, figures: Texts, create: Flag }),
  v.object({ kind: v.literal("damage"), id: Id, roll: Text, by: Text, victim: Text }),
  v.object({ kind: v.literal("order"), id: Id, order: Order }),
]);
export type Effect = v.InferOutput<typeof Effect>;
