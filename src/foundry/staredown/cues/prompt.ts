import { t } from "../../base/i18n";
import type { Widget } from "../../ui/widget";
import { seatsInPlay, isMyMove, nextSeat } from "../seats/seats";
import { goToCard, myWaits, type Wait } from "../seats/waiting-cards";
import { friendsFor } from "../panel/help-view";
import { isShowing, openStaredownWindow } from "../panel/window";
import template from "../../../../templates/staredown/prompt.hbs";

interface PromptView {
  /** Empty when nothing is waiting out of sight. */
  readonly text: string;
}

export const waitKey = ({ card, need, uuid }: Wait): string => `${card}.${need}.${uuid}`;

/** What this user has waved away, such as a card that was left open last week. */
const dismissed = new Set<string>();

interface Move {
  readonly key: string;
  readonly text: string;
  go(): void;
}

/** The latest card that waits for this user, or else a staredown that is out of sight and needs them or their help. */
function nextMove(): Move | undefined {
  const seats = seatsInPlay();
  const staredowns = seats
    .filter((seat) => isMyMove(seat) && !isShowing(seat.at.combat))
    .map(({ at }) => ({ key: at.phase, text: t("Prompt.staredown"), go: () => openStaredownWindow(at.combat) }));
  const onlooker = game.user.isGM || seats.some(({ mine }) => mine) ? [] : seats.slice(0, 1);
  const helps = onlooker
    .filter((seat) => !isShowing(seat.at.combat) && friendsFor(seat).length > 0)
    .map(({ at }) => ({
      key: `${at.staredown}.help`,
      text: t("Help.prompt"),
      go: () => openStaredownWindow(at.combat),
    }));
  const cards = myWaits().map((wait) => ({ key: waitKey(wait), text: waitText(wait), go: () => goToCard(wait) }));
  return [...helps, ...staredowns, ...cards].findLast(({ key }) => !dismissed.has(key));
}

function waitText({ need, name }: Wait): string {
  return t(`Prompt.Need.${need}`, { name });
}

/** Goes to whatever waits for this user, or else opens the staredown window. */
export function goToMyMove(): void {
  const move = nextMove();
  if (move) return move.go();
  const seats = seatsInPlay();
  openStaredownWindow((nextSeat(seats) ?? seats[0])?.at.combat ?? game.combat?.id ?? "");
}

/** A button over the map, for as long as something waits for this user. */
export const promptWidget: Widget<PromptView> = {
  key: "prompt",
  template,
  view: () => ({ text: nextMove()?.text ?? "" }),
  watches: ({ kind }) => kind !== "aim" && kind !== "outbox",
  actions: { go: goToMyMove, dismiss: () => dismissed.add(nextMove()?.key ?? "") },
};
