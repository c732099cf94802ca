import * as v from "valibot";
import { ATTRIBUTES } from "../../rules/character";
import { recordOf } from "../../rules/lists";
import { HURTS } from "../../rules/wounds";
import { LIMITS } from "./limits";

export function between(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** One line of someone's text. Control characters go, which also bounds its size once encoded. */
export function text(maxLength: number): v.GenericSchema<string> {
  const tidy = (typed: string): string => typed.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim();
  return v.pipe(v.string(), v.maxLength(maxLength), v.transform(tidy));
}

export function listOf<Item extends v.GenericSchema>(
  item: Item,
  min: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.minLength(min), v.maxLength(LIMITS.participants));
}

export function byId<Value extends v.GenericSchema>(value: Value): v.RecordSchema<typeof Text, Value, undefined> {
  return v.record(Text, value);
}

export const Text = v.string();
export const Texts = v.array(Text);
export const Flag = v.boolean();
export const Whole = v.pipe(v.number(), v.integer());
export const Id = v.pipe(Text, v.regex(/^[a-z\d]{16}$/i));
export const Uuid = v.pipe(Text, v.regex(/^[\w.-]{1,200}$/));
export const Name = v.pipe(text(LIMITS.nameLength), v.nonEmpty());
export const Modifier = between(-LIMITS.number, LIMITS.number);
export const Amount = between(0, LIMITS.number);
export const SideIndex = v.picklist([0, 1]);
export const PerAttribute = v.object(recordOf(ATTRIBUTES, () => Whole));
export const Weapon = v.object({ name: Text, damage: Text, ranged: Flag, imprecise: Flag });
/** A hostage or object. An object has only a name. */
export const Hostage = v.object({ uuid: v.nullable(Text), name: Text, img: Text });
export type Hostage = v.InferOutput<typeof Hostage>;
/** How a command names one. */
export const NamedHostage = v.nullable(v.union([v.object({ uuid: Uuid }), v.object({ name: Name })]));
export type NamedHostage = v.InferOutput<typeof NamedHostage>;
export const Address = v.object({ kind: v.picklist(["encounter", "card"]), id: Id });
export const Seal = v.object({ key: Text, format: Whole, box: Text });
export type Seal = v.InferOutput<typeof Seal>;

/** One case of a union that is told apart by its `kind`. */
export function ofKind<Kind extends string, const Entries extends v.ObjectEntries>(
  kind: Kind,
  entries: Entries,
): v.ObjectSchema<{ kind: v.LiteralSchema<Kind, undefined> } & Entries, undefined> {
  return v.object({ kind: v.literal(kind), ...entries });
}

/** Where a seal belongs and what it holds. One copied to another document does not open there. */
export interface SealSpec<Secrets> {
  readonly kind: "staredownSeal" | "cardSeal" | "preparedSeal";
  readonly binding: string;
  readonly schema: v.GenericSchema<unknown, Secrets>;
}

export const Wound = v.object({ id: Text, ...recordOf(HURTS, () => Whole) });

/** Stored data may hold any such id, whether or not it is registered today. A sheet says "none" for no temperament. */
export const TemperamentId = v.pipe(
  Text,
  v.maxLength(LIMITS.temperamentLength),
  v.regex(/^[a-z][a-z\d-]*$/, "Use small letters, digits and hyphens"),
  v.notValue("none"),
);
