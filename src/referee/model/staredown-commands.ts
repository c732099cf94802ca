import * as v from "valibot";
import { MANOEUVRES } from "../../rules/staredown/actions";
import { STAKES } from "../../rules/staredown/stakes";
import { Pair, Plan } from "./card";
import { VISIBILITIES } from "./visibility";
import {
  Amount,
  between,
  byId,
  Flag,
  Id,
  listOf,
  Modifier,
  Name,
  NamedHostage,
  ofKind,
  text,
  Uuid,
  TemperamentId,
} from "./schemas";
import { LIMITS } from "./limits";
import { Choice } from "./staredown-secrets";
import { PACES } from "./staredown";

const Temperament = v.nullable(TemperamentId);
const Lines = v.pipe(v.array(text(LIMITS.lineLength)), v.maxLength(LIMITS.npcLines));

export const Entrant = v.object({
  uuid: Uuid,
  /** By default a side of their own. */
  side: v.optional(Name),
  /** The GM's secret modifier, or "roll". By default it is rolled wherever the rules call for one. */
  situation: v.optional(v.union([Modifier, v.literal("roll")])),
  hostage: v.optional(NamedHostage),
  /** By default the figure's own. With null the GM plays them. */
  temperament: v.optional(Temperament),
  /** What they say when they play themselves. By default the figure's own. */
  lines: v.optional(Lines),
  mayLeave: v.optional(Flag),
  /** What they hold besides any from their traits: how much, or the name of each. */
  leverage: v.optional(v.union([Amount, listOf(text(LIMITS.nameLength), 0)])),
  /** What their side wants. */
  demand: v.optional(text(LIMITS.lineLength)),
});
export type Entrant = v.InferOutput<typeof Entrant>;

/** `combat` is the one that the sender is looking at. The referee finds or creates the right one. */
export const ENCOUNTER_COMMANDS = [
  ofKind("start", {
    combat: v.nullable(Id),
    entrants: listOf(Entrant, 2),
    /** A card names the staredown that it begins, to find it again. */
    id: v.optional(Id),
    pace: v.optional(v.picklist(PACES)),
    stakes: v.optional(v.picklist(STAKES)),
    /** By default as the world's setting says. */
    hunches: v.optional(Flag),
    /** Starting it took this round's action, so while others fight its first turn comes next round. */
    nextRound: v.optional(Flag),
  }),
] as const;

const AT = { combat: Id, staredown: Id };
const IN_PHASE = { ...AT, phase: Id };
const ABOUT = { ...IN_PHASE, who: text(8) };

/** These name no phase, so that nothing that is said is ever too late for one. */
const BY = { ...AT, who: text(8) };

const TALK_COMMANDS = [
  ofKind("say", { ...BY, line: text(LIMITS.speechLength) }),
  ofKind("tell", { ...ABOUT, manoeuvre: v.picklist(MANOEUVRES) }),
  /** For the whole of their side. Empty words drop it. */
  ofKind("demand", { ...BY, words: text(LIMITS.lineLength) }),
  ofKind("offer", { ...BY, terms: text(LIMITS.speechLength) }),
  /** Its maker withdraws an offer by refusing it. */
  ofKind("answerOffer", { ...BY, offer: Id, accept: Flag }),
  /** "That landed". `line` is the id of the line that did, if it was typed. */
  ofKind("giveLeverage", { ...BY, name: v.optional(text(LIMITS.nameLength)), line: v.optional(text(32)) }),
  ofKind("buyLeverage", BY),
  /** `helps` is a participant's id. A friend with one of our own sheets makes a test of the pair `using`. */
  ofKind("help", {
    ...AT,
    friend: Uuid,
    helps: text(8),
    how: text(LIMITS.lineLength),
    using: v.optional(Pair),
    ...v.pick(Plan, ["modifier", "extraDice", "switchedOn"]).entries,
    visibility: v.optional(v.picklist(VISIBILITIES)),
  }),
  ofKind("judgeHelp", { ...AT, help: Id, worked: Flag }),
] as const;

export const STAREDOWN_COMMANDS = [
  ...TALK_COMMANDS,
  ofKind("declare", { ...ABOUT, choice: Choice, waive: v.optional(Flag) }),
  ofKind("chooseThreats", { ...ABOUT, on: Flag }),
  ofKind("hunch", { ...ABOUT, about: text(8) }),
  ofKind("arrange", {
    ...ABOUT,
    side: v.optional(Name),
    hostage: v.optional(NamedHostage),
    temperament: v.optional(Temperament),
    mayLeave: v.optional(Flag),
    imprecise: v.optional(Flag),
    lines: v.optional(Lines),
  }),
  ofKind("adjust", { ...ABOUT, by: Modifier }),
  ofKind("remove", ABOUT),
  /** The GM's word that someone plays on, whatever their token or sheet now says. */
  ofKind("keepIn", ABOUT),
  /** Returns someone who was taken out, as they were. */
  ofKind("putBack", ABOUT),
  ofKind("look", IN_PHASE),
  ofKind("stepBack", IN_PHASE),
  /** Resolves a turn in which everyone plays themselves. */
  ofKind("proceed", IN_PHASE),
  /** The GM's answer to an outside attack. */
  ofKind("resume", { ...IN_PHASE, volley: Flag }),
  ofKind("pace", { ...AT, pace: v.picklist(PACES) }),
  ofKind("hunches", { ...AT, on: Flag }),
  ofKind("join", { ...AT, entrant: Entrant }),
  ofKind("end", AT),
  /** Once it is over, posts everyone's Defence by turn. */
  ofKind("showCourse", IN_PHASE),
  /** For a staredown whose key is lost: the Defence of those whose Defence the GM knows. */
  ofKind("afresh", { ...IN_PHASE, defences: byId(between(1, LIMITS.number)) }),
] as const;

export const Interrupt = ofKind("interrupt", AT);

/** How a friend's test stands on its card. Null once that is void. */
export const HelpTested = ofKind("helpTested", { ...AT, help: Id, worked: v.nullable(Flag) });
