import type { UnrolledPart } from "../../referee/model/card";
import { chooseSwitches, mayAffordDice } from "../actions/roll-choices";
import { t } from "../base/i18n";
import { tab } from "../session/session";
import { type Button, button } from "../ui/button";
import { type CardContext, owns, type PartContext, standsIn } from "./context";
import { type EventText, eventText } from "../words/event";
import type { StancesView } from "./stances";
import { namesOf } from "../words/members";
import { shownHere } from "../ports/audience";
import { charactersOf } from "../session/world";

export interface EventView extends EventText {
  /** The hidden Difficulty, for a GM. */
  readonly secret: string | null;
  readonly buttons: readonly Button[];
}

export function eventView({ id, card, rolling }: CardContext): EventView | null {
  const text = eventText(card);
  if (!text) return null;
  const difficulty = hiddenDifficulty({ id, card });
  const buttons = [];
  if (game.user.isGM && card.call && card.parts.some(({ status }) => status === "open"))
    buttons.push(button("rest", t("Call.rollForRest"), { kind: "rollForRest", card: id }));
  if (difficulty !== undefined) buttons.push(button("show", t("Call.show"), { kind: "showDifficulty", card: id }));
  const secret = difficulty === undefined ? null : t("Call.secret", { difficulty });
  const isAllShown = !rolling && card.parts.every((part) => shownHere(card, part) === "all");
  return { ...text, tally: isAllShown ? text.tally : null, secret, buttons };
}

/** Only a GM is sent it. */
export function hiddenDifficulty({ id, card }: Pick<CardContext, "id" | "card">): number | undefined {
  return card.call?.hidden ? tab().views.privateView({ kind: "card", id })?.sides[0]?.difficulty : undefined;
}

/** The button of one who was called, for their owners. */
export function answerView({ card, index, offer, ...context }: PartContext, part: UnrolledPart): StancesView | null {
  const { members } = part.sides[0];
  if (!card.call || !members.some(owns)) return null;
  const name = namesOf(members);
  const characters = charactersOf(members);
  const inSight = context.form("bonuses");
  const switchedOn = chooseSwitches(inSight, characters, card.call.using);
  const form = context.form("answer");
  const modifier = form.number("modifier", t("Card.Term.modifier"));
  const extraDice = characters.some(mayAffordDice) && form.tick("dice", t("Card.extraDice"));
  const command = { kind: "answerCall", modifier, extraDice, switchedOn } as const;
  const roll = offer("answer", t("Call.rollFor", { name }), command, { primary: true });
  return {
    key: `${index}.answer`,
    group: name,
    prompt: members.some(standsIn) ? t("Card.actFor", { name }) : null,
    folded: members.some(standsIn),
    hint: null,
    buttons: [inSight.guard(form.guard(roll))],
    inSight: inSight.controls,
    controls: form.controls,
  };
}
