/** The keys that code and templates put together: each prefix, with every ending that it can be given. */
import { PROBLEM_KINDS } from "../../src/foundry/formula/problem";
import { STOCK_PRESETS } from "../../src/foundry/profile/presets";
import { ROW_NAMES, ROWS } from "../../src/foundry/profile/rows";
import { EDITS } from "../../src/referee/model/card";
import { ENGAGED_KINDS, EXCHANGE_KINDS, KINDS, STANCES } from "../../src/rules/exchange/kinds";
import { NOTICES } from "../../src/referee/model/staredown-report";
import { Ending } from "../../src/referee/model/staredown";
import {
  ATTRIBUTES,
  MOVES,
  SKILLS,
  TRAIT_GRADES,
  TRAIT_KINDS,
  TRAITS,
  STANDING_STANCES,
} from "../../src/rules/character";
import { ACTIONS } from "../../src/rules/staredown/actions";
import { MANOEUVRE_OUTCOMES } from "../../src/rules/staredown/account";
import { FINAL_FATES, FIRINGS, HOSTAGE_FATES, VERDICTS } from "../../src/rules/staredown/fates";
import { DEFAULT_STAKES, STAKES } from "../../src/rules/staredown/stakes";
import { HUNCH_ANSWERS } from "../../src/rules/staredown/hunch";
import { everyRemarkKey } from "../../src/rules/staredown/stock-remarks";
import { everyTellKey } from "../../src/rules/staredown/tells";
import { DEFENCE_PARTS } from "../../src/rules/staredown/defence";
import { NUMBER_FAULTS } from "../../src/rules/number-text";
import { CHECKS, MINDS } from "../../src/rules/staredown/possible";
import { FATES } from "../../src/rules/staredown/stand-off";
import { TEMPERAMENTS } from "../../src/rules/staredown/sight";
import { TRICK_MARKS } from "../../src/rules/exchange/tricks";
import { ADDEND_KEYS } from "../../src/rules/exchange/addends";
import { TUNING_KEYS } from "../../src/rules/tuning";
import { SHEET_FAMILIES } from "./sheets";
import { declared, keysOf } from "./source";

const each = (firsts, seconds) => firsts.flatMap((first) => seconds.map((second) => `${first}.${second}`));
const except = (all, ...some) => all.filter((one) => !some.includes(one));

const kindsWith = (has) => EXCHANGE_KINDS.filter((kind) => KINDS[kind].roles.some(has));
const HARMS = ["lethal", "stun"];
const TRICK_STATES = ["waiting", "settled", "undone", "fails"];
const DEGREES = [1, 2, 3, -1, -2, -3];
const SIDES = [0, 1];
const STEPS = [1, 2, 3, 4];
const DECLARATIONS = [...ACTIONS, "keep", "hold", "fire"];
const SELF_CHECKS = keysOf("runChecks");
const ACTOR_TYPES = keysOf("ACTOR_MODELS");
const ITEM_TYPES = keysOf("ITEM_MODELS");
const TYPES = { Actor: ACTOR_TYPES, Item: ITEM_TYPES };

/** Foundry looks these up itself. A module's types carry its id. */
export const TYPE_KEYS = Object.entries(TYPES).flatMap(([name, types]) =>
  each([`TYPES.${name}`, `TYPES.${name}.staredown`], types),
);

export const FAMILIES = {
  Attribute: ATTRIBUTES,
  Skill: SKILLS,
  Trait: ["none", ...TRAITS],
  Move: MOVES,
  Stance: STANDING_STANCES,
  Mind: MINDS,
  Temperament: ["none", ...TEMPERAMENTS],
  Harm: HARMS,
  Number: NUMBER_FAULTS,
  TraitKind: ["none", ...TRAIT_KINDS],
  TraitGrade: ["none", ...TRAIT_GRADES],
  Refusal: declared("Refusal", "src/referee"),
  Alert: declared("Alert", "src/referee"),
  Keybinding: ["open", ...DECLARATIONS],
  Choice: each(except(DECLARATIONS, "keep"), ["label", "hint"]),
  "Tracker.declare": DECLARATIONS,
  "Scene.Action": ACTIONS,

  Act: ENGAGED_KINDS.flatMap((kind) => each([kind], KINDS[kind].roles[0].stances)),
  "Act.join": kindsWith(({ joinable }) => joinable),

  "Card.Kind": EXCHANGE_KINDS,
  "Card.Status": ["checks", "impossible", "open", "void"],
  "Card.Ruling": ["checks", "impossible", "open"],
  "Card.Hit": ["waiting", "settled", "undone"],
  "Card.Close": ["waiting", "undone"],
  "Card.Term": except(ADDEND_KEYS, ...ATTRIBUTES, ...SKILLS).concat("mentalStrength"),
  "Card.Stance": STANCES,
  "Card.Ask": each(
    kindsWith(({ stances }) => stances.length > 0),
    SIDES,
  ),
  "Card.Check": each(CHECKS, ["met", "unmet"]),
  "Card.Rung": DEGREES,
  "Card.Degree": DEGREES,
  "Card.Answer": DEGREES,
  "Card.Verdict": declared("VERDICTS", "src/foundry/words"),
  "Card.Advantage": ["edge", "clashEdge", "breakAway"],
  "Card.Trick": TRICK_STATES,
  "Card.NamedTrick": TRICK_STATES,
  "Card.Marked": TRICK_MARKS,
  "Card.Lapsed": declared("lapsed", "src/referee/model"),
  Mark: TRICK_MARKS,
  "Card.Harm": [...HARMS, "points", "none"],
  "Card.Spent": ["shift", "escape"],
  "Card.Spend": [...kindsWith(({ rolls }) => rolls !== "nothing"), "lower", "lift", "escape"],
  "Card.Edit": EDITS,

  Report: [
    ...each(["stakes"], except(STAKES, DEFAULT_STAKES)),
    ...each(["action"], [...ACTIONS, "none"]),
    ...each(["harm"], [...HARMS, "points"]),
    ...each(["ended"], Ending.options),
    ...each(["notice"], except(NOTICES, "surrendered")),
  ],

  Remark: everyRemarkKey(),
  TellLine: everyTellKey(),
  "Host.To": ["total", "armour", "apply", "undo"],
  "Host.From": ["total", "armour", "apply", "undo"],
  "Host.Unknown": ["applying", "undoing"],
  "Host.Answer": each(["applying", "undoing"], ["yes", "no"]),
  AbsenceQuestion: declared("ABSENCES", "src/referee"),
  Absence: ["hidden", ...declared("ABSENCES", "src/referee")],
  ClearAway: ["label"],
  "Told.outcome": MANOEUVRE_OUTCOMES,
  "Told.hunch": HUNCH_ANSWERS,
  "Told.fate": FINAL_FATES,
  "Told.shot": FIRINGS,
  "Told.unhurt": except(FIRINGS, "tooSlow"),
  "Told.hostage": HOSTAGE_FATES,
  "Told.demand": each(["made", "bargained", ...VERDICTS], ["person", "side"]),

  "Panel.Phase": ["threats", "actions", "holdFire"],
  "Panel.Hunch": HUNCH_ANSWERS,
  "Panel.Stamp": FINAL_FATES,
  "Prompt.Need": declared("need", "src/foundry/staredown"),
  "Panel.Part": DEFENCE_PARTS,
  "Panel.Status": keysOf("STATUS_ICONS", "src/foundry/staredown"),
  "Panel.Out": except(declared("EXITS", "src/rules"), "removed"),
  "Panel.Ended": Ending.options,
  "Panel.Tool": declared("ToolName", "src/foundry/staredown"),
  Setup: declared("CAMPS", "src/foundry/staredown"),
  "Setup.Stakes": each(STAKES, ["label", "hint"]),
  "Setup.Trouble": declared("TROUBLES", "src/foundry/staredown"),
  "Setup.Mark": [...declared("TROUBLES", "src/foundry/staredown"), "outOfReach"],
  Prepared: ["damaged", "newer"],
  Rehearsal: [...FATES, "hostageHit"],
  "Guard.part": declared("OPTIONAL_PARTS", "src/foundry/base/guard"),

  ...SHEET_FAMILIES,
  ItemType: ITEM_TYPES,
  "Sheet.Group": ITEM_TYPES,
  "Sheet.Add": ITEM_TYPES,
  "Sheet.Step": STEPS,
  "Sheet.Rolled": STEPS,
  "Sheet.Rule": TRAITS,

  Profile: ["damaged", "newer"],
  "Profile.preset": Object.keys(STOCK_PRESETS),
  "Profile.row": ROW_NAMES,
  "Profile.word": ["none", ...ROWS.cool.words, ...ROWS.mind.words],
  "Profile.problem": PROBLEM_KINDS,
  SelfCheck: [
    "name",
    "label",
    "hint",
    ...["passed", "failed", "notRun"].flatMap((word) => [word, `summary.${word}`]),
    ...each(SELF_CHECKS, ["name", "failed"]),
    ...each(except(SELF_CHECKS, "tracker", "trackerMenu"), ["notRun"]),
  ],

  Welcome: ["name", "label", "hint"],
  "Welcome.scene": each(declared("SCENES", "src/foundry/welcome"), ["blurb", "start"]),
  Recovery: ["name", "label", "hint", ...declared("Outcome", "src/foundry/settings/recovery")],
  Tuning: ["name", "label", "hint", ...declared("outcome", "src/foundry/settings/tuning")],
  "Tuning.key": TUNING_KEYS,
};
