import * as v from "valibot";
import { ATTRIBUTES } from "../../rules/character";
import { hasNumberAbove, MAX_DAMAGE_LENGTH } from "../../rules/damage-text";
import { ENGAGED_KINDS } from "../../rules/exchange/kinds";
import { recordOf } from "../../rules/lists";
import { CHECKS } from "../../rules/staredown/possible";
import { STAKES } from "../../rules/staredown/stakes";
import { Amount, between, Flag, Id, listOf, Modifier, NamedHostage, ofKind, SideIndex, text, Uuid } from "./schemas";
import { LIMITS } from "./limits";
import { Helping } from "./staredown-moments";
import { Report } from "./staredown-report";
import { Harm, Pair, Plan, Standing, Switches } from "./card";
import { VISIBILITIES } from "./visibility";
import { HOST_HIT_COMMANDS } from "./host-hits";

/** `combat` is the one that the sender is looking at. With `waive` a GM sets aside what the rules would refuse. */
const AIMED = {
  combat: v.nullable(Id),
  targets: listOf(Uuid, 1),
  waive: v.optional(Flag),
  visibility: v.optional(v.picklist(VISIBILITIES)),
};

const EVENT = { who: listOf(Uuid, 1), reason: v.optional(text(LIMITS.lineLength)), visibility: AIMED.visibility };

/** Each makes a new card, whose id is the command's. */
export const OPENING_COMMANDS = [
  ofKind("test", {
    who: Uuid,
    using: Pair,
    difficulty: v.optional(Amount),
    modifier: Plan.entries.modifier,
    extraDice: Plan.entries.extraDice,
    extraAction: Plan.entries.extraAction,
    switchedOn: Plan.entries.switchedOn,
    visibility: v.picklist(VISIBILITIES),
  }),
  ofKind("engage", {
    ...AIMED,
    how: v.picklist(ENGAGED_KINDS),
    who: listOf(Uuid, 1),
    plan: Plan,
    /** Hold the roll so that allies can join. */
    gather: v.optional(Flag),
    /** It only repeats their last action, so it is refused where a person would have thought twice. */
    again: v.optional(Flag),
    cover: v.optional(Amount),
    harder: v.optional(Modifier),
    unaware: v.optional(Flag),
  }),
  /** "Is a staredown possible?" With a `plan` it also commits to starting one if so. */
  ofKind("propose", {
    ...AIMED,
    who: Uuid,
    plan: v.optional(Plan),
    hostage: v.optional(NamedHostage),
    stakes: v.optional(v.picklist(STAKES)),
  }),
  /** The GM asks each of these for a test. */
  ofKind("call", { ...EVENT, using: Pair, difficulty: v.optional(Amount), hidden: v.optional(Flag) }),
  /** Harm from outside a fight. `damage` is written like a weapon's, and by default lands with two steps. */
  ofKind("harm", {
    ...EVENT,
    damage: v.pipe(
      text(MAX_DAMAGE_LENGTH),
      v.check((damage) => !hasNumberAbove(damage, LIMITS.number)),
    ),
    steps: v.optional(between(1, 3)),
    armour: v.optional(Flag),
  }),
  ofKind("heal", { ...EVENT, points: Amount, wakes: v.optional(Flag) }),
] as const;

const ON = { card: Id, part: between(0, LIMITS.participants), phase: Id };

export const CARD_COMMANDS = [
  /** `allies` join the side first. */
  ofKind("lock", { ...ON, side: SideIndex, plan: Plan, allies: v.optional(listOf(Uuid, 0)), waive: v.optional(Flag) }),
  ofKind("ally", {
    ...ON,
    side: SideIndex,
    who: listOf(Uuid, 1),
    switchedOn: v.optional(Switches),
    waive: v.optional(Flag),
  }),
  /** Stops gathering allies. */
  ofKind("roll", ON),
  ofKind("lookAtStances", ON),
  /** The GM's word on the checks, and on whether an animal needs its roll. `noHostage` only rules the hostage out. */
  ofKind("rule", {
    ...ON,
    unmet: v.array(v.picklist(CHECKS)),
    animal: Flag,
    noHostage: v.optional(Flag),
    stakes: v.optional(v.picklist(STAKES)),
  }),
  ofKind("animalRoll", { ...ON, extraDice: v.optional(Flag) }),
  ofKind("answerCall", {
    ...ON,
    ...v.pick(Plan, ["modifier", "extraDice", "switchedOn"]).entries,
    visibility: AIMED.visibility,
  }),
  /** The GM rolls for everyone who has not answered a call. */
  ofKind("rollForRest", { card: Id, visibility: AIMED.visibility }),
  ofKind("showDifficulty", { card: Id }),
  ofKind("spend", { ...ON, who: Uuid, spend: v.picklist(["shift", "escape"]), points: Amount }),
  ofKind("pass", { ...ON, who: listOf(Uuid, 1) }),
  /** The winner's pick from a losing group. */
  ofKind("aim", { ...ON, victim: Uuid }),
  ofKind("advantage", { ...ON, choice: v.picklist(["edge", "breakAway"]) }),
  ofKind("spread", { ...ON, lost: v.object(recordOf(ATTRIBUTES, () => Amount)) }),
  /** Ends the window and applies the result. It also applies again what was undone. */
  ofKind("close", ON),
  ofKind("undo", ON),
  ofKind("correct", {
    ...ON,
    modifiers: v.optional(v.tuple([Modifier, Modifier])),
    /** What each side rolls, where sides may pick. */
    pairs: v.optional(v.tuple([v.nullable(Pair), v.nullable(Pair)])),
    cover: v.optional(Amount),
    harder: v.optional(Modifier),
    difficulty: v.optional(Amount),
    /** Null goes back to the dice. */
    standing: v.optional(v.nullable(Standing)),
    /** Null goes back to the weapon. */
    harm: v.optional(v.nullable(Harm)),
    victim: v.optional(Uuid),
    needs: Plan.entries.needs,
    harms: Plan.entries.harms,
  }),
  ofKind("void", { card: Id }),
  ...HOST_HIT_COMMANDS,
] as const;

export const PostReport = ofKind("post", { report: Report });

export const TestHelp = ofKind("testHelp", {
  helping: Helping,
  how: text(LIMITS.lineLength),
  who: Uuid,
  using: Pair,
  ...v.pick(Plan, ["modifier", "extraDice", "switchedOn"]).entries,
  /** It covers the roll alone. The card is public, as the offer of help was. */
  rollMode: AIMED.visibility,
});

/** Tells a turn's card that the GM has stepped back over it. */
export const TakeBack = ofKind("takeBack", { card: Id });

/** Tells a hit that stands undone that a healing of it has been undone too. */
export const ForgetHealing = ofKind("forgetHealing", { ...ON, points: Amount, stun: Flag });
