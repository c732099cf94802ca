import * as v from "valibot";
import { ATTRIBUTES, SKILLS, TRICKS } from "../../rules/character";
import { ADDEND_KEYS } from "../../rules/exchange/addends";
import { ROLLED_STATUSES, UNROLLED_STATUSES } from "../../rules/exchange/exchange";
import { EXCHANGE_KINDS, STANCES } from "../../rules/exchange/kinds";
import { upshotOf } from "../../rules/exchange/outcome";
import { TRICK_MARKS } from "../../rules/exchange/tricks";
import { CHECKS } from "../../rules/staredown/possible";
import { STAKES } from "../../rules/staredown/stakes";
import * as atom from "./schemas";
import { VISIBILITIES, type Visibility } from "./visibility";
import { byId, Flag, Id, Modifier, ofKind, PerAttribute, Seal, Text, Texts, Weapon, Whole } from "./schemas";
import { PointsLine } from "./points";
import { Helping } from "./staredown-moments";
import { Report } from "./staredown-report";
import { HostHit } from "./host-hits";

// Everything in this file is public, except that a plan stays in the seal until its dice are rolled.

export const Pair = v.tuple([v.picklist(ATTRIBUTES), v.picklist([...SKILLS, ...ATTRIBUTES])]);

export const MAX_SWITCHES = 8;

/** The ids of traits, gear and areas of expertise. */
export const Switches = v.pipe(v.array(v.pipe(Text, v.maxLength(16), v.regex(/^[\w-]+$/))), v.maxLength(MAX_SWITCHES));

/** What a side locks in. Only a GM may set `needs` and `harms`. */
export const Plan = v.object({
  stance: v.picklist(STANCES),
  trick: v.optional(v.picklist(TRICKS)),
  namedTrick: v.optional(atom.Name),
  needs: v.optional(v.picklist([2, 3])),
  harms: v.optional(Flag),
  modifier: v.optional(Modifier),
  extraDice: v.optional(Flag),
  /** By default it is worked out from what they have done this round. */
  extraAction: v.optional(Flag),
  /** What to roll, for a side that may pick. */
  using: v.optional(Pair),
  switchedOn: v.optional(Switches),
});
export type Plan = v.InferOutput<typeof Plan>;

/** Who may read a new card: the sender's visibility mode, applied as if they had posted it. */
export interface Audience {
  readonly user: string;
  readonly visibility: Visibility;
}

export const Harm = v.union([atom.Amount, v.picklist(["lethal", "stun"])]);
export const Standing = v.object({ winner: v.nullable(atom.SideIndex), degree: atom.between(0, 4) });
const StoredHarm = v.union([Whole, v.picklist(["lethal", "stun"])]);
const AddendKey = v.picklist(ADDEND_KEYS);
const Addends = v.array(v.union([v.tuple([AddendKey, Whole, Text]), v.tuple([AddendKey, Whole])]));

const PAID = {
  /** How much of the price came out of each gadget, by item id. The rest was the bearer's own. */
  drained: v.optional(byId(Whole)),
  /** How often their Story Points had been reset when they paid. */
  resets: v.optional(Whole),
};

/** Someone as they were when the dice were rolled. A hidden figure's name and image are empty. */
const Member = v.object({
  id: Text,
  actor: Text,
  name: Text,
  img: Text,
  pc: Flag,
  weapon: Weapon,
  strength: Whole,
  armour: Whole,
  /** The total of their weapon's dice formula. */
  rolled: v.optional(Whole),
  /** They joined as an ally, and so have no say in their side's stance. */
  ally: v.optional(v.object({ switchedOn: v.optional(Texts), waived: v.optional(Flag) })),
  stray: v.optional(Flag),
  /** The gadgets that their roll used, whose Story Points they may spend on it. */
  gadgets: v.optional(Texts),
});
export type Member = v.InferOutput<typeof Member>;

const Side = v.object({
  members: v.array(Member),
  locked: Flag,
  /** A GM locked it for a player. */
  byGm: v.optional(Flag),
  plan: v.nullable(Plan),
  /** The pair that opens a contest is no secret, since the other side picks theirs in answer. */
  announced: v.optional(Pair),
  terms: Addends,
  /** Empty for a side that did not roll, and for a nerve roll, whose dice are in the seal. */
  dice: v.array(Whole),
  difficulty: Addends,
  /** Who paid for extra dice. */
  payer: v.optional(Text),
  ...PAID,
  /** They had locked something else, and could only defend by the time that the dice fell. */
  forced: v.optional(Flag),
});
export type Side = v.InferOutput<typeof Side>;

export const EDITS = [
  "modifiers",
  "pairs",
  "cover",
  "harder",
  "difficulty",
  "standing",
  "harm",
  "victim",
  "needs",
  "harms",
] as const;

const Checks = v.object({
  /** As the map and the sheets suggest, and then as the GM ruled. */
  unmet: v.array(v.picklist(CHECKS)),
  /** The opponent is an animal, so the card's second part must be a passed Survival roll. */
  animal: Flag,
  /** The opponent is already in this staredown, which is joined without a roll. */
  joins: v.nullable(v.object({ combat: Id, staredown: Id })),
  /** It began as a melee attack by the other side, which goes ahead if no staredown is possible. */
  fromMelee: Flag,
  /** Whom or what the initiator holds, unless the GM has ruled it out. */
  hostage: v.optional(atom.Hostage),
  /** By default Wounds. Someone who joins plays for what is already at stake. */
  stakes: v.optional(v.picklist(STAKES)),
  begun: Flag,
  /** The staredown that it began. */
  staredown: v.optional(Id),
  /** Why none could begin, though the initiator won. */
  failed: v.optional(v.picklist(["unknownFigure", "hiddenFigure", "defeated", "inStaredown", "ended"])),
  /** The win was taken back too late to stop the staredown. */
  runsOn: v.optional(Flag),
});
export type Checks = v.InferOutput<typeof Checks>;

/** What a part holds because of its kind. */
const OfKind = v.variant("kind", [
  ofKind("start", { start: Checks }),
  /** It has a `start` if its target answered with a staredown that was ruled out. */
  ofKind("melee", { start: v.optional(Checks) }),
  ofKind("shot", { unaware: v.optional(Flag) }),
  ofKind("volley", { woundValues: v.object({ woundCodeD: Whole, woundCodeL: Whole }) }),
  ofKind("harm", { steps: Whole }),
  ofKind("healing", {
    points: Whole,
    /** It also ends a Stun. */
    wakes: Flag,
    /** What has been healed, the wounds that this came out of, and how many lost points that left. */
    mended: v.optional(v.object({ hurt: v.omit(atom.Wound, ["id"]), wounds: v.array(atom.Wound), left: Whole })),
  }),
  v.object({
    kind: v.picklist(
      EXCHANGE_KINDS.filter(
        (kind) =>
          kind !== "start" &&
          kind !== "melee" &&
          kind !== "shot" &&
          kind !== "volley" &&
          kind !== "harm" &&
          kind !== "healing",
      ),
    ),
  }),
]);
export type OfKind = v.InferOutput<typeof OfKind>;

const Injury = v.object({
  victim: Text,
  harm: StoredHarm,
  lost: PerAttribute,
  out: v.optional(Flag),
  /** Its id among the victim's wounds. A card of format 1 has none, and no step can add one to its victim. */
  wound: v.optional(Text),
  /** The round in which it was applied. */
  round: Whole,
});
export type Injury = v.InferOutput<typeof Injury>;

/** What a part holds because of how far it has got. */
const AtStage = v.variant("status", [
  v.object({
    status: v.picklist(UNROLLED_STATUSES),
    /** The opener is holding the roll for allies to join. */
    gathering: v.optional(Flag),
  }),
  v.object({
    status: v.picklist(ROLLED_STATUSES),
    /** Players' characters for whom a GM spent or passed. */
    actedFor: v.optional(Texts),
    /** Player characters for whom the window did not wait, as they had nothing to spend. */
    outOfPoints: v.optional(Texts),
    victim: v.optional(Text),
    advantage: v.optional(v.picklist(["edge", "breakAway"])),
    harmSetByGm: v.optional(StoredHarm),
    /** What has been applied, so that exactly this can be reversed. */
    injury: v.optional(Injury),
    disarmed: v.optional(v.object({ actor: Text, weapon: Text })),
    /** The lasting mark of a trick. With `again` the victim bore it already. */
    marked: v.optional(v.object({ actor: Text, mark: v.picklist(TRICK_MARKS), again: v.optional(Flag) })),
    /** What had been healed of its injury when that was taken back. Applying it again does not reopen this. */
    healed: v.optional(v.object({ victim: Text, points: Whole, fate: v.optional(Flag) })),
    reopenedFor: v.optional(Texts),
    /** Higher than that of any earlier roll by those in it. */
    serial: v.optional(Whole),
    /** The roll mode of whoever answered a call or helped a friend, if it was not public. */
    visibility: v.optional(v.picklist(VISIBILITIES)),
  }),
  v.object({
    status: v.literal("void"),
    /** Its opener could no longer do it by the time that the dice were to fall, or its victim had gone. */
    lapsed: v.optional(v.picklist(["defeated", "mustDefend", "inStaredown", "victimGone"])),
  }),
]);

/** One exchange on a card. The rules read it as an `Exchange`. */
const Part = v.intersect([
  OfKind,
  AtStage,
  v.object({
    phase: Id,
    round: Whole,
    sides: v.tuple([Side, Side]),
    rolled: Standing,
    spends: v.array(v.object({ by: Text, kind: v.picklist(["shift", "escape"]), points: Whole, ...PAID })),
    passed: Texts,
    /** By member: points that were not refunded, because a reset had already made them good. */
    madeGood: v.optional(byId(Whole)),
    /** What the GM has corrected. */
    edits: v.array(v.picklist(EDITS)),
  }),
]);
export type Part = v.InferOutput<typeof Part>;
export type UnrolledPart = Extract<Part, { status: (typeof UNROLLED_STATUSES)[number] }>;
export type RolledPart = Extract<Part, { status: (typeof ROLLED_STATUSES)[number] }>;

/** A chat card: an exchange, or a staredown's report with one part for each hit of its volley. */
export const Card = v.object({
  combat: v.nullable(Id),
  parts: v.array(Part),
  report: v.nullable(Report),
  /** Story Points that changed hands outside a roll. Such a card has no parts. */
  points: v.optional(PointsLine),
  hostHits: v.optional(v.array(HostHit)),
  /** Why the GM called for a roll, or what harmed or healed. Such a card has a part for each of those concerned. */
  reason: v.optional(Text),
  /** It is the test of a friend who helps someone in a staredown. Its `reason` says how. */
  helping: v.optional(Helping),
  /** What a called roll is made with. While its Difficulty is hidden, that is in the seal and not in the parts. */
  call: v.optional(v.object({ using: Pair, hidden: Flag })),
  /** The user who asked for it and their roll mode, if it is not public. */
  by: v.optional(Text),
  visibility: v.optional(v.picklist(VISIBILITIES)),
  /** The GM has stepped back over the turn that it reports. */
  takenBack: v.optional(Flag),
  /** A GM has asked to see the locked stances. */
  looked: v.optional(Flag),
  seal: v.nullable(Seal),
});
export type Card = v.InferOutput<typeof Card>;

export function isRolled(part: Part): part is RolledPart {
  return ROLLED_STATUSES.some((status) => status === part.status);
}

export function isUnrolled(part: Part): part is UnrolledPart {
  return UNROLLED_STATUSES.some((status) => status === part.status);
}

/** What a part has done to its victim, if that still stands. */
export function injuryOf(part: Part): RolledPart["injury"] {
  return isRolled(part) ? part.injury : undefined;
}

/** Who may lock a side's stance. It is the opener's, or that of anyone who was attacked. The first may change it. */
export function choosersOf({ sides }: Part, side: 0 | 1): Member[] {
  const { members, locked } = sides[side];
  const own = members.filter(({ ally }) => !ally);
  return side === 0 || locked ? own.slice(0, 1) : own;
}

export function canBeUndone(part: Part): boolean {
  if (part.status !== "settled") return false;
  return part.kind === "healing" || part.injury !== undefined || upshotOf(part) === "trickWorks";
}
