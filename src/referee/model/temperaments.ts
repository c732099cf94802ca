import * as v from "valibot";
import { recordOf, sum } from "../../rules/lists";
import { ACTIONS, MANOEUVRES } from "../../rules/staredown/actions";
import { CIRCUMSTANCES, HABITS, VOICES } from "../../rules/staredown/habits";
import { type Temperament, TEMPERAMENTS } from "../../rules/staredown/sight";
import { HAPPENINGS } from "../../rules/staredown/stock-remarks";
import { BadEntry, readEntry } from "./entries";
import { LIMITS } from "./limits";
import { between, Flag, Name, TemperamentId, text, Text } from "./schemas";

const Chance = between(0, 100);

const Habits = v.strictObject({
  mix: v.pipe(
    v.strictObject(recordOf(MANOEUVRES, () => Chance)),
    v.check((mix) => sum(Object.values(mix)) === 100, "The three chances must add up to 100"),
  ),
  punishes: Chance,
  baits: Chance,
  steady: v.strictObject({ atFirst: Chance, later: Chance }),
  changes: v.strictObject({ toBaiting: Chance, toOpen: Chance }),
  playsLeverage: Chance,
  threatens: v.array(v.picklist(["menace", "weakest"])),
  usesHostage: Flag,
  holdsFire: v.strictObject({ usually: Chance, coveringAlly: Chance }),
  urges: v.array(
    v.strictObject({
      action: v.picklist(["attack", "leave", "yield"]),
      when: v.array(v.picklist(CIRCUMSTANCES)),
      chance: Chance,
    }),
  ),
  voices: v.pipe(v.array(v.picklist(VOICES)), v.nonEmpty()),
});

const Lines = v.optional(v.array(v.pipe(text(LIMITS.lineLength), v.nonEmpty())), []);

/** docs/api.md describes each field. */
const Entry = v.strictObject({
  id: TemperamentId,
  label: Name,
  habits: Habits,
  remarks: v.optional(v.strictObject(recordOf([...ACTIONS, ...HAPPENINGS], () => Lines)), {}),
  tells: v.optional(v.strictObject(recordOf(MANOEUVRES, () => Lines)), {}),
});
export type Registered = v.InferOutput<typeof Entry>;

/** What is read first, since an entry need only give the habits in which it differs from another. */
const Likeness = v.looseObject({ like: v.optional(Text), habits: v.optional(v.looseObject({})) });

const registered = new Map<Temperament, Registered>();

/** It throws a BadEntry. */
export function registerTemperament(given: unknown): void {
  const { like, habits, ...rest } = readEntry(Likeness, given);
  const model = like === undefined ? undefined : registered.get(like);
  if (like !== undefined && !model) throw new BadEntry("like", "like", like);
  const entry = readEntry(Entry, { ...rest, habits: { ...model?.habits, ...habits } });
  if (registered.has(entry.id)) throw new BadEntry("taken", "id", entry.id);
  registered.set(entry.id, entry);
}

for (const id of TEMPERAMENTS) registerTemperament({ id, label: `STAREDOWN.Temperament.${id}`, habits: HABITS[id] });

export function temperaments(): Temperament[] {
  return [...registered.keys()];
}

/** Undefined for whoever does not play themselves: they have no temperament, or theirs has gone. */
export function temperamentCalled(id: Temperament | null | undefined): Registered | undefined {
  return registered.get(id ?? "");
}

export function hasGone(id: Temperament | null | undefined): boolean {
  return Boolean(id) && !temperamentCalled(id);
}
