import * as v from "valibot";
import { Flag, Id, ofKind, Text, Texts, Whole } from "./schemas";

// Words, friends and deals. Everything in this file is public.

export const LEVERAGE_SOURCES = ["line", "brought", "friend", "storyPoint"] as const;

export const Leverage = v.object({
  id: Id,
  source: v.picklist(LEVERAGE_SOURCES),
  /** What the GM called it, or the friend who helped. It may be empty. */
  name: Text,
});
export type Leverage = v.InferOutput<typeof Leverage>;

/** What one side wants. */
export const Demand = v.object({ side: Text, words: Text });
export type Demand = v.InferOutput<typeof Demand>;

/** Terms that are on the table. `by` and `accepted` are the ids of participants. */
export const Offer = v.object({ id: Id, by: Text, terms: Text, accepted: Texts });
export type Offer = v.InferOutput<typeof Offer>;

export const Deal = v.pick(Offer, ["by", "terms"]);
export type Deal = v.InferOutput<typeof Deal>;

const Friend = v.object({ uuid: Text, person: Text, name: Text, img: Text });

/** A friend's one try. Its id is also that of its test's card, and of the leverage that it wins. */
export const Help = v.object({
  id: Id,
  friend: Friend,
  /** The id of the participant who is helped. */
  who: Text,
  how: Text,
  /** A card's test decides it. For a friend of another game system, the GM says how it went. */
  tested: Flag,
  state: v.picklist(["trying", "worked", "failed"]),
  /** Its leverage was handed over, and has not been taken back. */
  paidOff: Flag,
});
export type Help = v.InferOutput<typeof Help>;

const COMMON = {
  id: Id,
  turn: Whole,
  /** The participant who speaks, gains or is helped. */
  who: v.object({ id: Text, uuid: Text, name: Text, side: Text }),
};

/** `byGm` says that a GM did it for a player. */
const SPOKEN = { ...COMMON, words: Text, byGm: Flag };

/** Something that happens between two reveals, and that everyone hears of at once. */
export const Moment = v.variant("kind", [
  ofKind("line", SPOKEN),
  /** Empty words drop the demand. */
  ofKind("demand", SPOKEN),
  ofKind("offer", SPOKEN),
  /** Its words are the terms that were refused, or withdrawn by their maker. */
  ofKind("refusal", { ...SPOKEN, withdrawn: Flag }),
  /** There is one as a friend tries, and another when it is known how that went. */
  ofKind("help", { ...COMMON, friend: Friend, how: Text, state: Help.entries.state, help: Id }),
  ofKind("leverage", { ...COMMON, leverage: Leverage }),
]);
export type Moment = v.InferOutput<typeof Moment>;

/** On the card of a friend's test: which try it is, and the name of whom it helps. */
export const Helping = v.object({ combat: Id, staredown: Id, help: Id, name: Text });
export type Helping = v.InferOutput<typeof Helping>;
