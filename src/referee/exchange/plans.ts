import { namedTricksOf, offersFor } from "../../rules/bonuses";
import { type Character, SCORES } from "../../rules/character";
import { membersOf } from "../../rules/exchange/exchange";
import { roleOf } from "../../rules/exchange/kinds";
import { basisOf, withPlan } from "../../rules/exchange/roll";
import type { SideIndex } from "../../rules/exchange/standing";
import { EXTRA_DICE_PRICE } from "../../rules/exchange/story-points";
import { hasUsualTricks } from "../../rules/exchange/tricks";
import type { Member, Part, Plan } from "../model/card";
import { gadgetsOn } from "../model/purse";
import { ensure } from "../model/refusal";
import type { CardDraft } from "./draft";

/** A plan with only what counts for this side in this kind of exchange, so that the card claims nothing else. */
export function fitted(draft: CardDraft, part: Part, index: SideIndex, plan: Plan): Plan {
  const characters = part.sides[index].members.flatMap((member) => draft.characterOf(member) ?? []);
  const items = characters.flatMap(itemsOf);
  const switchedOn = [...new Set(plan.switchedOn)].filter((id) => items.includes(id));
  const isTrick = plan.stance === "trick";
  const namedTrick = isTrick ? plan.namedTrick : undefined;
  ensure(!namedTrick || characters.flatMap(namedTricksOf).includes(namedTrick), "badStance");
  return {
    ...plan,
    trick: isTrick && !namedTrick && hasUsualTricks(part) ? plan.trick : undefined,
    namedTrick,
    using: roleOf(part, index).picksPair ? plan.using : undefined,
    switchedOn: switchedOn.length > 0 ? switchedOn : undefined,
  };
}

/** Whether a plan on this part could name an item or a trick. It follows from the sheets, which are no secret. */
export function hasItemsToName(draft: CardDraft, part: Part): boolean {
  return membersOf(part).some((member) => {
    const character = draft.characterOf(member);
    return character !== null && itemsOf(character).length + namedTricksOf(character).length > 0;
  });
}

/** Whoever chooses the extra dice pays for them. A GM pays with a player's points only if no NPC is on the side. */
export function placeOfPayer(draft: CardDraft, part: Part, index: SideIndex, plan: Plan): number {
  const { members } = part.sides[index];
  const owned = members.filter((member) => !member.ally && draft.ownsOneOf([member]));
  const own = owned.filter(({ id }) => !draft.context.actsForPlayer(id));
  const basis = basisOf(withPlan(part, index, plan), index);
  const payer = (own.length > 0 ? own : owned).find((member) => {
    const character = draft.characterOf(member);
    return character && mayBuyDice(draft, { ...member, gadgets: gadgetsOn(character, basis) });
  });
  ensure(payer, "noExtraDice");
  return members.indexOf(payer);
}

/** Extra dice are never bought inside a staredown. */
export function mayBuyDice(draft: CardDraft, member: Member): boolean {
  return !draft.isInStaredown(member.id) && draft.purseOf(member) >= EXTRA_DICE_PRICE;
}

function itemsOf(character: Character): string[] {
  return offersFor(character, SCORES).map(({ id }) => id);
}
