import * as v from "valibot";
import { Texts, Whole } from "./atoms";
import { Effect } from "./effects";
import { Card } from "./exchange/card";
import { Encounter } from "./staredown/state";

export const FORMAT = 1;

const FRAME = { format: v.literal(FORMAT), revision: Whole, seen: Texts, pending: v.array(Effect) };

const StoredEncounter = v.object({ ...FRAME, body: Encounter });
const StoredCard = v.object({ ...FRAME, body: Card });

/** A record as it is kept in a flag: one JSON string, replaced whole. */
export interface Stored<Body> {
  readonly format: number;
  readonly revision: number;
  readonly seen: readonly string[];
  readonly pending: readonly Effect[];
  readonly body: Body;
}

/** A record that cannot be read is never written over. */
export type Reading<Body> =
  ({ readonly state: "ok" } & Stored<Body>) | { readonly state: "gone" | "damaged" | "newer" };

export function decodeEncounter(text: string | null): Reading<Encounter> {
  return decode(text, StoredEncounter);
}

export function decodeCard(text: string | null): Reading<Card> {
  return decode(text, StoredCard);
}

export function encode<Body>({ revision, seen, pending, body }: Omit<Stored<Body>, "format">): string {
  return JSON.stringify({ format: FORMAT, revision, seen, pending, body });
}

function decode<Body>(text: string | null, schema: v.GenericSchema<unknown, Stored<Body>>): Reading<Body> {
  if (text === null) return { state: "gone" };
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return { state: "damaged" };
  }
  if (v.is(v.object({ format: Whole }), data) && data.format > FORMAT) return { state: "newer" };
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  return parsed.success ? { state: "ok", ...parsed.output } : { state: "damaged" };
}
