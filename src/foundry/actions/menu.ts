import type { Figure } from "../../referee/model/figure";
import { t } from "../base/i18n";
import { showsGmTools } from "../base/own-screen";
import { friendsFor } from "../staredown/panel/help-view";
import { seatsInPlay } from "../staredown/seats/seats";
import type { Button } from "../ui/button";
import type { Leading } from "./leading";
import type { Moves } from "./moves";

const MOST_LEADING = 3;
const MOST_BESIDES = 2;

/** The view model of the "actions/move" partial. It sends a command, or else `does` one of the widget's actions. */
export interface Move extends Omit<Button, "command"> {
  readonly command?: string;
  readonly does?: string;
  /** What that action is done to. */
  readonly subject?: string;
}

/** Someone's buttons, in their places. */
export interface Menu {
  readonly leading: readonly Move[];
  readonly note: string;
  /** What is no action in the game, such as opening a window. */
  readonly besides: readonly Move[];
  readonly folded: readonly Move[];
  readonly contest: readonly Move[];
  /** Why some of those that are folded away are not allowed, each reason once. */
  readonly reasons: readonly string[];
}

interface Offered {
  readonly actions: readonly Move[];
  readonly contest: readonly Move[];
  readonly besides: readonly Move[];
}

/** `kept` names the buttons that must lead as they did, whatever has happened since. */
export function menuOf({ actions, contest, besides }: Offered, { keys, note }: Leading, kept: readonly string[]): Menu {
  const offered = actions.map(askingWhom);
  const withKeys = (wanted: readonly string[]): Move[] =>
    wanted.flatMap((key) => offered.find((move) => move.key === key) ?? []).slice(0, MOST_LEADING);
  const leading = withKeys(withKeys(kept).length > 0 ? kept : keys);
  const folded = [...offered.filter((move) => !leading.includes(move)), ...besides.slice(MOST_BESIDES)];
  return {
    leading,
    note: leading.find(({ why }) => why)?.why ?? note,
    besides: besides.slice(0, MOST_BESIDES),
    folded,
    contest: contest.map(askingWhom),
    reasons: [...new Set(folded.flatMap(({ why }) => why || []))],
  };
}

/** A button that lacks only a target is not barred: it opens the list of opponents. */
function askingWhom(move: Move): Move {
  return move.why === t("Act.noTarget") ? { ...move, why: "", command: undefined, does: "pick" } : move;
}

/** A button for the widget's action of the same name. */
export function doing(does: string, label: string, subject?: string): Move {
  return { key: does, label, why: "", does, subject };
}

/** The GM starts a staredown from the set-up, and needs nobody's leave. */
export function fightActions({ joins, fights, ask, start }: Moves): Move[] {
  return [...joins, ...fights, ask, game.user.isGM ? doing("setup", start.label) : start];
}

/** For a player's character who could help someone in a staredown on this scene. */
export function helpAction({ actor }: Figure): Move[] {
  if (showsGmTools()) return [];
  const nearby = [...new Map(seatsInPlay().map((seat) => [seat.staredown.id, seat])).values()];
  const open = nearby.find((seat) => friendsFor(seat).some((friend) => friend.actor === actor));
  return open ? [{ ...doing("help", t("Act.help"), open.at.combat), primary: true }] : [];
}

export function clearingMarks({ marks }: Figure): Move[] {
  return marks.map((mark) => ({
    ...doing("clearMark", t("Act.clear", { mark: t(`Mark.${mark}`) }), mark),
    key: `clear.${mark}`,
  }));
}
