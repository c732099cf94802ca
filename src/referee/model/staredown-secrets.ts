import * as v from "valibot";
import { TRAITS } from "../../rules/character";
import { sum } from "../../rules/lists";
import { ACTIONS, MANOEUVRES } from "../../rules/staredown/actions";
import { HUNCH_ANSWERS } from "../../rules/staredown/hunch";
import { REMEMBERED_TURNS } from "../../rules/staredown/sight";
import { byId, Flag, Id, ofKind, type SealSpec, Text, text, Whole, TemperamentId } from "./schemas";
import { longestJson, roomFor } from "./room";
import { LIMITS } from "./limits";
import { oldestTurn, type Staredown } from "./staredown";

/** The id of a participant. */
const Who = text(8);

export const Choice = v.variant("kind", [
  ofKind("threat", { target: Who, throughHostage: Flag }),
  ofKind("action", { action: v.picklist(ACTIONS), line: text(LIMITS.speechLength), leverage: v.optional(Flag) }),
  ofKind("holdFire", { hold: Flag }),
]);
export type Choice = v.InferOutput<typeof Choice>;

const NERVE_ROLL = { dice: roomFor(4, v.array(Whole)), degree: Whole };

const ManoeuvreResult = v.object({
  ...NERVE_ROLL,
  cancelled: Flag,
  gained: Whole,
  lost: Whole,
  rattled: v.optional(Whole, 0),
  rattledByAlly: v.optional(Whole, 0),
  defence: Whole,
});

/** What one turn did to one participant. */
const PrivateLine = v.object({
  /** The id of the past turn. */
  id: roomFor(16, Id),
  before: v.object({ defence: Whole, ceiling: Whole }),
  manoeuvre: v.nullable(ManoeuvreResult),
  holdRoll: v.nullable(v.object(NERVE_ROLL)),
});
export type PrivateLine = v.InferOutput<typeof PrivateLine>;

const Hunch = v.object({ about: Who, answer: v.picklist(HUNCH_ANSWERS), turn: Whole, die: Whole });
export type Hunch = v.InferOutput<typeof Hunch>;

export const EARLIER_TURNS = LIMITS.chartedTurns - REMEMBERED_TURNS;

/** What is kept of the turns that are too old to step back to. */
const Earlier = v.object({
  /** The pressure put on each opponent. */
  pressure: roomFor("opponents", v.record(Who, Whole)),
  /** Defence at the start of each turn, up to the last of those turns. */
  defences: roomFor("earlierTurns", v.array(v.nullable(Whole))),
});

const Noticed = v.object({
  wounds: v.object({ onSheet: Whole, binding: Whole }),
  /** The id of the latest injury or spend that a card has charged to them. */
  charge: roomFor(24, Text),
  /** How much of their hurt cards had dealt by then, which tells an injury from a spend. */
  dealt: Whole,
});
export type Noticed = v.InferOutput<typeof Noticed>;

const Feint = v.object({ turn: Whole, baits: Flag, manoeuvre: v.picklist(MANOEUVRES), tell: v.picklist(MANOEUVRES) });

const Secret = v.object({
  nerve: v.object({
    mentalStrength: Whole,
    traits: roomFor(TRAITS.length, v.array(v.picklist(TRAITS))),
    traitModifier: Whole,
    woundLines: Whole,
  }),
  situation: Whole,
  /** The GM gave no modifier, and none has been rolled yet. */
  situationDue: v.optional(Flag, false),
  adjustment: Whole,
  /** Their Defence as the staredown began. Null for a joiner, and once it has been entered afresh. */
  opened: v.nullable(Whole),
  defence: Whole,
  ceiling: Whole,
  temperament: v.nullable(TemperamentId),
  /** What a self-playing NPC last settled on. */
  feint: v.optional(v.nullable(Feint), null),
  choice: v.nullable(Choice),
  log: roomFor("turns", v.array(PrivateLine)),
  earlier: Earlier,
  /** What the world showed of them when it was last looked at. */
  noticed: Noticed,
  /** How they stood before an adjustment or a wound took the last of their Defence. */
  unbroken: v.nullable(v.object({ defence: Whole, ceiling: Whole, adjustment: Whole, woundLines: Whole })),
  hunch: v.nullable(Hunch),
  /** The GM's lines for a self-playing NPC. */
  lines: roomFor("linesGiven", v.array(v.object({ written: roomFor(LIMITS.lineLength, Text), said: Flag }))),
});
export type Secret = v.InferOutput<typeof Secret>;
export type Secrets = Record<string, Secret>;

const Secrets = byId(Secret);

export function staredownSealSpec(combat: string, staredown: { readonly id: string }): SealSpec<Secrets> {
  return { kind: "staredownSeal", binding: `${combat}.${staredown.id}`, schema: Secrets };
}

/** Room for the longest secrets that these participants and turns could have. */
export function sealSize(staredown: Staredown): number {
  const { participants, history } = staredown;
  const hasEarlier = oldestTurn(staredown) > 1;
  const counts = {
    turns: history.length,
    opponents: hasEarlier ? participants.length : 0,
    earlierTurns: hasEarlier ? EARLIER_TURNS : 0,
  };
  const One = roomFor(1, v.record(Who, Secret));
  return sum(participants.map(({ linesGiven }) => longestJson(One, { ...counts, linesGiven })));
}
