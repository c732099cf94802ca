import * as v from "valibot";
import { Flag, Id, ofKind, Text, Texts, Whole } from "../model/schemas";
import { Order } from "../model/commands";
import { StoredCharge } from "../model/journal";
import { STATUSES } from "../model/statuses";
import { HitPointEffect } from "../model/host-hits";

/** Something decided and saved, but still to be done to another document. Each is safe to try twice. */
export const Effect = v.variant("kind", [
  ofKind("charge", { actor: Text, charge: StoredCharge }),
  ofKind("status", { actor: Text, status: v.picklist(STATUSES), active: Flag }),
  ofKind("ready", { actor: Text, weapon: v.nullable(Text) }),
  ofKind("enlist", { combat: Id, figures: Texts, create: Flag }),
  ofKind("damage", { id: Id, roll: Text, by: Text, victim: Text, total: v.optional(Whole) }),
  HitPointEffect,
  ofKind("order", { id: Id, order: Order }),
]);
export type Effect = v.InferOutput<typeof Effect>;
