import * as v from "valibot";
import { Text, Texts, Whole } from "../model/schemas";
import { WITHDRAWN } from "./copies";
import { Effect } from "./effects";
import { Card } from "../model/card";
import { FORMAT, upgrade } from "./migrations";
import { Encounter } from "../model/staredown";
import type { Address } from "../model/world";

const FRAME = {
  revision: Whole,
  origin: v.optional(Text),
  inherited: v.optional(Texts),
  seen: Texts,
  pending: v.array(Effect),
};

const StoredEncounter = v.object({ ...FRAME, body: Encounter });
const StoredCard = v.object({ ...FRAME, body: Card });

/** A record as it is kept in a flag: one JSON string, replaced whole. */
export interface Stored<Body> {
  readonly revision: number;
  /** The id of the order that its document was made for, if a referee made it. */
  readonly origin?: string | undefined;
  /** The latest orders that it obeyed for which an earlier referee may have made a new document. */
  readonly inherited?: readonly string[] | undefined;
  readonly seen: readonly string[];
  readonly pending: readonly Effect[];
  readonly body: Body;
}

/** A record that cannot be read is never written over. */
export type Decoded<Body> =
  ({ readonly state: "ok" } & Stored<Body>) | { readonly state: "gone" | "damaged" | "newer" };

export function decodeEncounter(text: string | null): Decoded<Encounter> {
  return decode(text, "encounter", StoredEncounter);
}

export function decodeCard(text: string | null): Decoded<Card> {
  return decode(text, "card", StoredCard);
}

export function encode<Body>({ revision, origin, inherited, seen, pending, body }: Stored<Body>): string {
  return JSON.stringify({ format: FORMAT, revision, origin, inherited, seen, pending, body });
}

function decode<Body>(
  text: string | null,
  kind: Address["kind"],
  schema: v.GenericSchema<unknown, Stored<Body>>,
): Decoded<Body> {
  if (text === null || text === WITHDRAWN) return { state: "gone" };
  const upgraded = upgrade(kind, text);
  if (upgraded.state !== "ok") return upgraded;
  const parsed = v.safeParse(schema, upgraded.data, { abortEarly: true });
  return parsed.success ? { state: "ok", ...parsed.output } : { state: "damaged" };
}
