import * as v from "valibot";
import { ACTIONS, MANOEUVRES } from "../../rules/staredown/actions";
import { recordOf } from "../../rules/lists";
import { EXITS } from "../../rules/staredown/fates";
import { DEFAULT_STAKES, STAKES } from "../../rules/staredown/stakes";
import { DEFAULT_TUNING, TUNING_KEYS } from "../../rules/tuning";
import { RoundFacts } from "./round-facts";
import { byId, Flag, Hostage, Id, ofKind, Seal, Text, Texts, Weapon, Whole } from "./schemas";
import { Deal, Demand, Help, Leverage, Moment, Offer } from "./staredown-moments";

// Everything in this file is public: it is stored in the clear and reaches every browser.

export const Portrait = v.object({
  /** Short, and unique within its staredown. */
  id: Text,
  uuid: Text,
  name: Text,
  img: Text,
  side: Text,
  hostage: v.nullable(Hostage),
  weapon: Weapon,
  /** It has no words, so its remarks are stage direction. */
  animal: v.optional(Flag, false),
});
export type Portrait = v.InferOutput<typeof Portrait>;

/** What, outside a staredown, suggests that someone in it is gone. The GM is asked whether they are. */
export const ABSENCES = ["deleted", "injured", "marked", "surrendered", "offTracker", "hostage"] as const;
export type Absence = (typeof ABSENCES)[number];

const Participant = v.object({
  ...Portrait.entries,
  /** The same for all tokens of one linked actor. */
  person: Text,
  /** Their hostage's `person`. */
  heldPerson: Text,
  /** Later than the current turn for a joiner who is waiting to enter. */
  firstTurn: Whole,
  mayLeave: Flag,
  /** The absences that the GM has let stand, for as long as they last. */
  excused: v.optional(v.array(v.picklist(ABSENCES)), () => []),
  /** Asks to be prompted for a threat even with only one opponent. */
  choosesThreat: Flag,
  out: v.nullable(v.object({ how: v.picklist(EXITS), turn: Whole })),
  /** How many lines the GM has given them. The lines are secret until spoken, and the seal needs room for them. */
  linesGiven: v.optional(Whole, 0),
  /** The one that they have shown this turn. */
  tell: v.optional(v.nullable(v.picklist(MANOEUVRES)), null),
  /** Its words, where they are a temperament's own and not from the stock. */
  tellLine: v.optional(Text),
  /** What they hold. The first is played first. */
  leverage: v.optional(v.array(Leverage), () => []),
  /** They have spent their one Story Point on it. */
  boughtLeverage: v.optional(Flag, false),
});
export type Participant = v.InferOutput<typeof Participant>;

/** A threat's `hostage` is the name of the one whom its maker holds. */
const ThreatsMade = byId(v.object({ target: Text, hostage: v.nullable(Text) }));

const REVEALED = {
  threats: ThreatsMade,
  actions: byId(v.picklist(ACTIONS)),
  lines: byId(Text),
  /** The keys of NPCs' stock remarks. */
  remarks: v.optional(byId(Text), () => ({})),
  tells: v.optional(byId(v.picklist(MANOEUVRES)), () => ({})),
  tellLines: v.optional(byId(Text), () => ({})),
  /** Those who play leverage. A past turn names only those who spent it, so after a volley nobody. */
  leverage: v.optional(Texts, () => []),
};

/** By actor, as a volley began. What someone adds to their sheet while it waits does not stop a revealed shot. */
export const ArmourWorn = v.optional(byId(Whole), () => ({}));

const Shot = v.object({ by: Text, hits: Text, hitsHostage: Flag, atRisk: v.nullable(Text) });

export const PastTurn = v.object({
  /** Also the id of the turn's card, and of its private lines. */
  id: Id,
  turn: Whole,
  /** `actions` is empty when the GM called the volley. */
  ...REVEALED,
  /** The leverage that each of those spent. */
  spent: v.optional(byId(Leverage), () => ({})),
  /** The staredown's `lastRound` before this turn, to which stepping back returns it. */
  roundBefore: v.optional(Whole, 0),
  /** Players for whom the GM chose. */
  actedFor: Texts,
  /** Those whose Defence fell to 0. */
  broken: Texts,
  volley: v.nullable(v.object({ defences: byId(Whole), heldFire: Texts, waves: v.array(v.array(Shot)) })),
});
export type PastTurn = v.InferOutput<typeof PastTurn>;

/** The choices of one turn, once everyone may know them. */
export type Revealed = Pick<PastTurn, keyof typeof REVEALED>;

export const Ending = v.picklist(["volley", "oneSide", "deal", "gm"]);

const Phase = v.variant("kind", [
  /** `threats` were revealed before someone came or went, and stand. They are `automatic` if no person chose any. */
  ofKind("threats", { id: Id, threats: v.optional(ThreatsMade, () => ({})), automatic: v.optional(Flag, true) }),
  ofKind("actions", { id: Id, threats: ThreatsMade, automatic: Flag }),
  ofKind("holdFire", { id: Id, ...REVEALED, defences: byId(Whole), armour: ArmourWorn }),
  ofKind("ended", { id: Id, by: Ending, deal: v.optional(Deal) }),
]);
export type Phase = v.InferOutput<typeof Phase>;

/** How a turn stood before the GM or an injury broke into it, so that a slip can be taken back. */
const RestorePoint = v.object({
  /** Those who were taken out. */
  who: Texts,
  /** The side of everyone who was in the turn. */
  sides: byId(Text),
  phase: Phase,
});
export type RestorePoint = v.InferOutput<typeof RestorePoint>;

export const PACES = ["rounds", "free"] as const;

const Staredown = v.object({
  id: Id,
  tuning: v.object(recordOf(TUNING_KEYS, (key) => v.optional(Whole, DEFAULT_TUNING[key]))),
  hunches: v.optional(Flag, false),
  stakes: v.optional(v.picklist(STAKES), DEFAULT_STAKES),
  pace: v.picklist(PACES),
  turn: Whole,
  /** The latest combat round that has had its turn. Once a turn has ended it, the round in which that was. */
  lastRound: Whole,
  phase: Phase,
  /** Who has locked in this phase, and who made the choice: an owner, a GM for a player, or the referee. */
  locked: byId(v.picklist(["own", "gm", "auto"])),
  actedFor: Texts,
  /** A GM has asked to see this phase's locked choices. */
  looked: Flag,
  /** After an outside attack it is "asking" the GM, who may call a "volley". */
  interruption: v.nullable(v.picklist(["asking", "volley"])),
  /** How many have ever entered. The next participant's id comes from it. */
  entered: Whole,
  participants: v.array(Participant),
  history: v.array(PastTurn),
  /** The remarks made so far, a stock one by its key, so that none is made twice. */
  remarksMade: v.optional(Texts, () => []),
  /** Those of this turn, oldest first. */
  restorePoints: v.array(RestorePoint),
  /** What has been heard since the last reveal. It goes on this turn's card, or on the one that ends the staredown. */
  moments: v.optional(v.array(Moment), () => []),
  /** What went on the latest of those cards. Anything older is in the chat alone. */
  lastMoments: v.optional(v.array(Moment), () => []),
  /** The lines that have won leverage. */
  landed: v.optional(Texts, () => []),
  helps: v.optional(v.array(Help), () => []),
  demands: v.optional(v.array(Demand), () => []),
  offer: v.optional(v.nullable(Offer), null),
  seal: Seal,
});
export type Staredown = v.InferOutput<typeof Staredown>;

export const Encounter = v.object({
  ...RoundFacts.entries,
  staredowns: v.array(Staredown),
  /** Its Combat did not exist until a staredown needed one. */
  madeForStaredown: v.optional(Flag),
});
export type Encounter = v.InferOutput<typeof Encounter>;
