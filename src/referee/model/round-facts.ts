import * as v from "valibot";
import { INTENTS } from "../../rules/exchange/intents";
import { EXCHANGE_KINDS, STANCES } from "../../rules/exchange/kinds";
import { SPEND_KINDS } from "../../rules/exchange/story-points";
import { Amount, Flag, Id, ofKind, PerAttribute, SideIndex, Text, Texts, Uuid, Whole } from "./schemas";

const TracedSide = v.object({
  members: v.array(v.object({ id: Text, actor: Text, stray: v.optional(Flag) })),
  plan: v.nullable(v.object({ stance: v.picklist(STANCES), needs: v.optional(Whole) })),
});

/** The rules' `Trace`. Parsing a card's part with it leaves the rest behind. */
export const Trace = v.object({
  kind: v.picklist(EXCHANGE_KINDS),
  round: Whole,
  sides: v.tuple([TracedSide, TracedSide]),
  rolled: v.object({ winner: v.nullable(SideIndex), degree: Whole }),
  spends: v.array(v.object({ by: Text, kind: v.picklist(SPEND_KINDS), points: Whole })),
  advantage: v.optional(v.picklist(["edge", "breakAway"])),
  injury: v.optional(v.object({ victim: Text, lost: PerAttribute })),
  start: v.optional(v.object({ joins: v.nullable(v.object({})) })),
});
export type Trace = v.InferOutput<typeof Trace>;

/** What a deleted card leaves with its encounter. */
const KeptCard = v.object({
  id: Id,
  traces: v.array(Trace),
  /** The turn whose volley it told of, if none of that volley's damage stood. */
  harmlessVolley: v.optional(Id),
});
export type KeptCard = v.InferOutput<typeof KeptCard>;

/** What an encounter keeps about its round. All else about it is read off the cards. */
export const RoundFacts = v.object({
  evading: Texts,
  intents: v.optional(v.array(v.object({ who: v.string(), round: Whole, intent: v.picklist(INTENTS) })), () => []),
  covered: v.optional(v.array(v.object({ who: v.string(), cover: Whole })), () => []),
  /** Oldest first. */
  kept: v.optional(v.array(KeptCard)),
});
export type RoundFacts = v.InferOutput<typeof RoundFacts>;

/** `combat` is the one that the sender is looking at. */
const FOR = { combat: v.nullable(Id), who: Uuid };

export const ROUND_COMMANDS = [
  ofKind("evade", { ...FOR, on: Flag, waive: v.optional(Flag) }),
  ofKind("intend", { ...FOR, intent: v.picklist(INTENTS) }),
  /** It lasts until it is changed. */
  ofKind("takeCover", { ...FOR, cover: Amount }),
] as const;
export type RoundOrder = v.InferOutput<(typeof ROUND_COMMANDS)[number]>;

/** Sent by the browser of a GM who has deleted these cards. */
export const KeepCards = ofKind("keepCards", { combat: Id, cards: v.array(KeptCard) });

export function isRoundOrder(order: { readonly kind: string }): order is RoundOrder {
  return ROUND_COMMANDS.some(({ entries }) => entries.kind.literal === order.kind);
}

export function coverOf({ covered }: RoundFacts, who: string): number {
  return covered.find((one) => one.who === who)?.cover ?? 0;
}
