import { roll2d6 } from "../../rules/dice";
import { valueIn, withAddend } from "../../rules/exchange/addends";
import { roleOf } from "../../rules/exchange/kinds";
import {
  addendsOf,
  basisOf,
  extrasOf,
  nerveAddends,
  type NerveRoll,
  type Roller,
  rollOf,
  shoots,
  standingFromDice,
} from "../../rules/exchange/roll";
import { beforeHits, carriedInto } from "../../rules/exchange/round";
import { SIDES, type SideIndex, type Standing } from "../../rules/exchange/standing";
import { EXTRA_DICE_PRICE } from "../../rules/exchange/story-points";
import type { Member, Plan, RolledPart } from "../model/card";
import { gadgetsOn } from "../model/purse";
import { ensure } from "../model/refusal";
import type { CardDraft } from "./draft";
import { mayBuyDice } from "./plans";

/** Rolls for each side that rolls, once the plans have been revealed. `buyers` are those who chose any extra dice. */
export async function rollDice(
  draft: CardDraft,
  part: RolledPart,
  buyers: readonly (string | undefined)[],
): Promise<void> {
  for (const index of SIDES) {
    const roll = rollOf(part, index);
    if (roll === "nothing") continue;
    const side = part.sides[index];
    noteGadgets(draft, part, index);
    payForExtraDice(draft, part, index, buyers[index]);
    if (roll === "nerve") rollNerve(draft, part, index);
    else {
      addUp(draft, part, index);
      side.dice = [...(await draft.context.roll(side.payer ? "4d6" : "2d6")).faces];
    }
  }
  part.rolled = readDice(draft, part);
}

/** Counts the same dice with another pair. The modifier stays, and so does whether it was an extra action. */
export function changePair(draft: CardDraft, part: RolledPart, index: SideIndex, using: Plan["using"]): void {
  const side = part.sides[index];
  ensure(side.plan && roleOf(part, index).picksPair, "badStance");
  const modifier = valueIn(side.terms, "modifier");
  side.plan = { ...side.plan, using, extraAction: valueIn(side.terms, "extraAction") !== 0 };
  noteGadgets(draft, part, index);
  addUp(draft, part, index);
  side.terms = withAddend(side.terms, "modifier", modifier);
}

/** Who wins by the dice and numbers on the card, and by the nerve rolls or the Difficulty in its seal. */
export function readDice(draft: CardDraft, part: RolledPart): Standing {
  const nerveOf = (index: SideIndex): NerveRoll => {
    const { nerve } = draft.openSecrets()[index];
    ensure(nerve, "closed");
    return nerve;
  };
  const [first, second] = part.sides;
  const hidden = draft.card.call?.hidden ? draft.openSecrets()[0].difficulty : undefined;
  const rollers = hidden === undefined ? first : { ...first, difficulty: withAddend([], "difficulty", hidden) };
  return standingFromDice({ ...part, sides: [rollers, second] }, nerveOf, draft.context.settings.tuning);
}

function noteGadgets(draft: CardDraft, part: RolledPart, index: SideIndex): void {
  for (const member of part.sides[index].members) {
    const character = draft.characterOf(member);
    const gadgets = character ? gadgetsOn(character, basisOf(part, index, member.ally?.switchedOn)) : [];
    member.gadgets = gadgets.length > 0 ? gadgets : undefined;
  }
}

/** The dice are not rolled if the buyer has dropped out, or their point has gone elsewhere since the lock. */
function payForExtraDice(draft: CardDraft, part: RolledPart, index: SideIndex, buyer?: string): void {
  const side = part.sides[index];
  ensure(side.plan, "damaged");
  const payer = side.members.find(({ id }) => id === buyer);
  if (!side.plan.extraDice || !payer || !mayBuyDice(draft, payer)) return;
  const { drained, resets } = draft.pay(payer, EXTRA_DICE_PRICE);
  Object.assign(side, { payer: payer.id, drained, resets });
}

function rollNerve(draft: CardDraft, part: RolledPart, index: SideIndex): void {
  const { die } = draft.context;
  const side = part.sides[index];
  const figure = draft.figureOf(side.members[0]);
  ensure(figure, "unknownFigure");
  const dice = [...roll2d6(die), ...(side.payer ? roll2d6(die) : [])];
  draft.openSecrets()[index].nerve = { dice, mentalStrength: figure.nerve.mentalStrength };
  side.terms = nerveAddends(part, index, draft.stateOf(figure.uuid).acted);
}

function addUp(draft: CardDraft, part: RolledPart, index: SideIndex): void {
  const side = part.sides[index];
  const rollers = side.members.flatMap((member) => rollerOf(draft, part, index, member) ?? []);
  ensure(rollers.length > 0, "unknownFigure");
  // Noted, so that a correction of the opener's pair does not change what this side is said to have rolled.
  const pair = rollOf(part, index);
  if (side.plan && roleOf(part, index).rolls === "inAnswer" && typeof pair !== "string") side.plan.using = [...pair];
  side.terms = addendsOf(part, index, rollers, draft.context.settings.tuning);
}

function rollerOf(draft: CardDraft, part: RolledPart, index: SideIndex, member: Member): Roller | null {
  const figure = draft.figureOf(member);
  const character = draft.characterOf(member);
  if (!figure || !character) return null;
  const ignored = shoots(part, index) ? draft.simultaneousHits(figure) : [];
  const state = draft.stateOf(member.id);
  const extras = extrasOf(character, basisOf(part, index, member.ally?.switchedOn));
  return {
    current: beforeHits(ignored, character.current),
    skills: character.skills,
    edge: carriedInto(part.kind, state).edge,
    acted: state.acted,
    evading: draft.isEvading(member.id),
    // The names of their belongings would say who someone unseen is.
    extras: figure.hidden ? extras.map(([key, value]) => [key, value]) : extras,
  };
}
