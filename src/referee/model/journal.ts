import * as v from "valibot";
import { ATTRIBUTES } from "../../rules/character";
import { pick, recordOf } from "../../rules/lists";
import { byId, PerAttribute, Text, Texts, Whole, Wound } from "./schemas";
import { applyCharge, type Vitals, woundsOf } from "./vitals";

// Play never overwrites an actor's totals. Each change is an entry under a key of its own, and the totals are worked out
// from the entries in the order of their keys. So an entry that lands late takes its old place, and hides nothing newer.

/** Once there are twice as many entries, all but these are rolled into one. */
const ENTRIES_KEPT = 10;
const PLACE_LENGTH = 6;
const KEY = /^\d{6}/;

/** All that an actor's journal decides. */
export interface Totals extends Vitals {
  /** The readied weapon's item id. */
  readonly readied: string | null;
}

export const StoredCharge = v.object({
  id: Text,
  lost: PerAttribute,
  lethal: Whole,
  stun: Whole,
  storyPoints: Whole,
  resets: v.optional(Whole),
  drained: v.optional(byId(Whole)),
  wounds: v.optional(v.array(Wound)),
});

const Count = v.exactOptional(v.pipe(Whole, v.minValue(0)));

/** The totals that it names become these. */
const NewTotals = v.object({
  lost: v.exactOptional(v.object(recordOf(ATTRIBUTES, () => Count))),
  lethal: Count,
  stun: Count,
  storyPoints: Count,
  resets: v.optional(Whole),
  drained: v.optional(byId(Whole)),
  wounds: v.optional(v.array(Wound)),
  ledger: v.exactOptional(v.pipe(Texts, v.readonly())),
  readied: v.exactOptional(v.nullable(Text)),
});
export type NewTotals = v.InferOutput<typeof NewTotals>;

const Entry = v.union([v.object({ charge: StoredCharge }), v.object({ set: NewTotals })]);
export type Entry = v.InferOutput<typeof Entry>;

/** By key. An actor's owner can put anything there, and what is no entry is passed over. */
export type Journal = Readonly<Record<string, unknown>>;

/** One write to a journal. */
export interface JournalChange {
  readonly added: Readonly<Record<string, Entry>>;
  readonly dropped: readonly string[];
}

export function totalsOf(opening: Totals, journal: Journal): Totals {
  return entriesOf(journal).reduce((totals, { entry }) => after(totals, entry), opening);
}

/** The write that adds an entry after all of these. `id` tells it from any that is made at the same moment. */
export function append(opening: Totals, journal: Journal, entry: Entry, id: string): JournalChange {
  const entries = entriesOf(journal);
  const place = Number(entries.at(-1)?.key.slice(0, PLACE_LENGTH) ?? 0) + 1;
  // Of two that take one place, a charge comes last, so that an edit which had not seen it does not wipe it out.
  const added = { [`${String(place).padStart(PLACE_LENGTH, "0")}${"set" in entry ? "a" : "b"}${id}`]: entry };
  const old = entries.slice(0, -ENTRIES_KEPT);
  const last = old.at(-1)?.key;
  if (!last || old.length < ENTRIES_KEPT) return { added, dropped: [] };

  const summary = summaryOf(old.reduce((sum, one) => after(sum, one.entry), opening));
  return { added: { ...added, [`${last}z`]: summary }, dropped: Object.keys(journal).filter((key) => key <= last) };
}

/** An edit by hand as an entry. It notes which wounds are left, so that a new injury reopens none that has healed. */
export function editOf(totals: Totals, set: NewTotals): Entry {
  const changesHurt = "lost" in set || "lethal" in set || "stun" in set;
  return { set: changesHurt ? { wounds: woundsOf(totals), ...set } : set };
}

/**
 * A macro may copy an actor's stored data, change something and write it all back. Only what differs from `opening` is
 * then meant. The copy also replaces the opening, so the entry sets every total. Null if it changes none.
 */
export function editByCopy(totals: Totals, opening: Totals, copy: NewTotals): Entry | null {
  const differing = (now: object, stored: object): object =>
    pick({ ...now }, (name, value) => JSON.stringify(value) !== JSON.stringify(Reflect.get(stored, name)));
  const edits = differing(copy, opening);
  if (Object.keys(edits).length === 0) return null;
  return summaryOf(after(totals, editOf(totals, { ...edits, lost: differing(copy.lost ?? {}, opening.lost) })));
}

/** The entry that gives these totals, whatever came before it. */
export function summaryOf(totals: Totals): Entry {
  return { set: { ...totals, resets: totals.resets ?? 0, drained: totals.drained ?? {}, wounds: woundsOf(totals) } };
}

function after(totals: Totals, entry: Entry): Totals {
  if ("charge" in entry) return { ...applyCharge(totals, entry.charge), readied: totals.readied };
  return { ...totals, ...entry.set, lost: { ...totals.lost, ...entry.set.lost } };
}

/** Two referees may both enter one charge. The deposed one saw less of the journal, so it is the last that counts. */
function entriesOf(journal: Journal): { key: string; entry: Entry }[] {
  const keys = Object.keys(journal).filter((key) => KEY.test(key));
  const entries = keys.sort().flatMap((key) => {
    const parsed = v.safeParse(Entry, journal[key]);
    return parsed.success ? [{ key, entry: parsed.output }] : [];
  });
  const ids = entries.map(({ key, entry }) => ("charge" in entry ? entry.charge.id : key));
  return entries.filter((_, index) => ids.lastIndexOf(ids[index] ?? "") === index);
}
