import { MAX_SWITCHES, type Plan } from "../../referee/model/card";
import { namedTricksOf, type Offer, offersFor } from "../../rules/bonuses";
import { type Character, type Score, TRICKS } from "../../rules/character";
import { t } from "../base/i18n";
import type { Form, Option } from "../ui/form";
import { signed } from "../words/scores";

// The choices that go with a roll, the same on a card as in the token menu.

/** Starts the name of the tick for a trait, a piece of gear or an area of expertise. */
export const SWITCH = "use.";

export type Trick = Pick<Plan, "trick" | "namedTrick">;

/** The usual tricks, and those that the GM has named in the expertise of these characters. */
export function chooseTrick(
  form: Form,
  characters: readonly Character[],
  usual: boolean,
  initial?: Trick | null,
): Trick {
  const named = [...new Set(characters.flatMap(namedTricksOf))].map((namedTrick): Option<Trick> => ({
    key: `:${namedTrick}`,
    label: namedTrick,
    value: { namedTrick },
  }));
  const [first, ...rest] = usual
    ? TRICKS.map((trick): Option<Trick> => ({ key: trick, label: t(`Move.${trick}`), value: { trick } }))
    : [{ key: "stunt", label: t("Move.stunt"), value: {} }];
  if (!first || rest.length + named.length === 0) return {};
  const key = initial?.namedTrick ? `:${initial.namedTrick}` : initial?.trick;
  return form.choice("trick", t("Roll.trick"), [first, ...rest, ...named], key);
}

/** A tick for each trait, piece of gear and area of expertise that could count on a roll of these. */
export function chooseSwitches(
  form: Form,
  characters: readonly Character[],
  using: readonly Score[],
  initial: readonly string[] = [],
): string[] | undefined {
  const offers = new Map(characters.flatMap((one) => offersFor(one, using)).map((offer) => [offer.id, offer]));
  const isOn = (offer: Offer): boolean => form.tick(SWITCH + offer.id, offerLabel(offer), initial.includes(offer.id));
  const ids = [...offers.values()].filter(isOn).map(({ id }) => id);
  if (ids.length > MAX_SWITCHES) form.refuse(t("Roll.tooManySwitches", { most: MAX_SWITCHES }));
  return ids.length > 0 ? ids : undefined;
}

/** Offered to anyone who has a Story Point, or a gadget that has. The referee checks that the roll uses the gadget. */
export function mayAffordDice({ storyPoints, bonuses }: Character): boolean {
  return storyPoints > 0 || bonuses.some((bonus) => bonus.storyPoints > 0);
}

function offerLabel({ name, value }: Offer): string {
  return value === 0 ? name : `${name} (${signed(value)})`;
}
