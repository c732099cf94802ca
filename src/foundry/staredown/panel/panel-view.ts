import {
  attackersOf,
  inStaredown,
  isRunning,
  type Participant,
  type Staredown,
} from "../../../referee/model/staredown";
import { inSentences, t } from "../../base/i18n";
import { refusalText } from "../../base/notify";
import { knownOf, records, tab } from "../../session/session";
import { world } from "../../session/world";
import type { Fields } from "../../ui/memory";
import { canClearAway } from "./clear-away";
import { type EndingView, endingViews } from "./ending-view";
import { type FacesView, facesView, hasSeat } from "./faces-view";
import { type GmView, gmView } from "./gm-view";
import { freshHunches } from "./hunches";
import { type Room, type SeatView, seatView } from "./seat-view";
import { isMine, isMyMove, nextSeat, type Seating, seatingsOf } from "../seats/seats";
import { worded, type Wording, wordingOf } from "../../words/wording";
import { deedText } from "../../words/story";
import { accountText } from "../../words/sentences";
import { sideLabel } from "../display/sides";
import { type ScriptView, scriptView } from "./script-view";
import { type HelpView, helpView } from "./help-view";
import { showsGmTools } from "../../base/own-screen";
import { type Hint, hintFor } from "./hints";

/** The view model of the "staredown/panel" template. */
export interface PanelView {
  /** Why the encounter's record cannot be read. */
  readonly fault: string;
  readonly running: readonly RunningView[];
  readonly ended: readonly EndingView[];
  /** A window must say so, where the tracker shows nothing. */
  readonly isEmptyWindow: boolean;
  readonly canClearAway: boolean;
}

interface RunningView extends FacesView {
  readonly id: string;
  readonly heading: string;
  /** The phase's id while this user is awaited in it, so that the cue plays once in each. */
  readonly cue: string;
  readonly canPopOut: boolean;
  readonly room: Room;
  /** The goal, or what has just broken in on it. */
  readonly headline: { readonly text: string; readonly urgent: boolean };
  /** What each side wants. These take the goal's place. */
  readonly demands: readonly { readonly side: string; readonly words: string }[];
  /** What became of those whom this user played, and who are out of it. */
  readonly fallen: readonly string[];
  readonly script: ScriptView;
  /** For a player who has a character that is not in it. If they also have one who is, it is in that one's fold. */
  readonly help: HelpView | null;
  /** What a hunch has said on this turn. */
  readonly hunches: readonly string[];
  readonly hint: Hint | null;
  readonly waitsForRound: boolean;
  readonly played: readonly SeatView[];
  readonly progress: readonly string[];
  readonly notice: Notice | null;
  readonly keyMissing: string;
  readonly others: readonly SeatView[];
  readonly gone: readonly string[];
  readonly gm: GmView | null;
}

interface Notice {
  readonly kind: "stale" | "noGm" | "late";
  readonly text: string;
}

export function panelView(combat: string, inWindow: boolean, fields: Fields): PanelView {
  const { state } = records().encounter(combat);
  const seatings = seatingsOf(combat);
  const running = seatings.filter(({ staredown }) => isRunning(staredown));
  const fault = state === "damaged" || state === "newer" ? refusalText(state) : "";
  return {
    fault,
    running: running.map((seating) => runningView(seating, inWindow, fields)),
    ended: endingViews(seatings, inWindow),
    isEmptyWindow: inWindow && !fault && seatings.length === 0,
    canClearAway: running.length === 0 && canClearAway(combat),
  };
}

function runningView(seating: Seating, inWindow: boolean, fields: Fields): RunningView {
  const { staredown, at, seats, waits, keyMissing } = seating;
  const played = seats.filter((seat) => seat.played);
  const listedSeats = seats.filter((seat) => !seat.played && hasSeat(seat));
  const room = roomOf(seating, inWindow);
  const wording = wordingOf(staredown.stakes, staredown.participants);
  const headline = headlineOf(seating, wording);
  return {
    ...facesView(seating),
    id: staredown.id,
    heading: t("Panel.heading", {
      turn: staredown.turn,
      phase: worded(wording, `Panel.Phase.${staredown.phase.kind}`),
    }),
    cue: played.some(isMyMove) ? at.phase : "",
    canPopOut: !inWindow,
    room,
    headline,
    demands: headline.urgent ? [] : demandsIn(staredown),
    fallen: fallenIn(seating, wording),
    script: scriptView(seating),
    help: showsGmTools() || keyMissing ? null : helpView(seating, fields),
    hunches: freshHunches(played),
    hint: hintFor(seating),
    waitsForRound: waits && !staredown.interruption,
    played: played.map((seat) => seatView(seat, played, room, fields)),
    progress: [progressOf(seating), ...(staredown.looked ? [t("Panel.looked")] : [])],
    notice: noticeOf(),
    keyMissing: keyMissing ? (showsGmTools() ? t("Panel.lockedGm") : refusalText("locked")) : "",
    others: listedSeats.map((seat) => seatView(seat, played, room, fields)),
    gone: staredown.participants.flatMap(({ name, out }) =>
      out && out.how !== "removed" ? worded(wording, `Panel.Out.${out.how}`, { name }) : [],
    ),
    gm: showsGmTools() ? gmView(seating, fields) : null,
  };
}

function roomOf({ seats }: Seating, inWindow: boolean): Room {
  if (inWindow) return "window";
  return showsGmTools() && seats.length > 2 ? "cramped" : "tracker";
}

function headlineOf({ staredown, seats }: Seating, wording: Wording): RunningView["headline"] {
  const { phase, interruption, participants, stakes } = staredown;
  if (interruption === "asking") return { text: t("Panel.interrupted"), urgent: true };
  if (phase.kind !== "holdFire")
    return { text: worded(wording, nextSeat(seats) ? "Panel.goal" : "Panel.goalWatching"), urgent: false };
  const attacks = attackersOf(staredown).map((who) => deedText(who, phase, participants, stakes));
  const cause = attacks.length > 0 ? attacks : [worded(wording, "Panel.gmVolley")];
  return { text: inSentences([...cause, worded(wording, "Panel.volley")]), urgent: true };
}

function demandsIn({ demands, participants }: Staredown): RunningView["demands"] {
  return demands.map(({ side, words }) => {
    const name = sideLabel(side, participants) || participants.find((who) => who.side === side)?.name;
    return { side: t("Talk.wants", { side: name ?? side }), words };
  });
}

/** Someone who has broken is told what did it. The GM's own NPCs come and go without this. */
function fallenIn({ staredown, at }: Seating, wording: Wording): string[] {
  if (showsGmTools()) return [];
  const { own } = knownOf(at.combat, staredown);
  return staredown.participants.flatMap(({ id, uuid, name, out }) => {
    if (!out || !isMine(uuid) || inStaredown(staredown, uuid)) return [];
    const account = out.how === "broken" ? own[id]?.accounts.findLast(({ turn }) => turn === out.turn) : undefined;
    const cause = account ? accountText(account, staredown.participants) : [];
    return inSentences([...cause, worded(wording, `Told.fate.${out.how}`, { name })]);
  });
}

function progressOf({ staredown, seats, waits, isRevealing }: Seating): string {
  if (isRevealing) return t("Panel.revealing");
  if (staredown.interruption === "asking") return t("Panel.gmDecides");
  if (waits && !staredown.interruption) return refusalText("nextRound");
  const awaited = seats.filter((seat) => seat.awaited).map(({ who }) => who);
  if (awaited.length === 0) return t("Panel.allReady");
  const names = awaited.map(({ name }) => name);
  return inSentences([t("Panel.awaited", { names }), showsGmTools() && awayNote(awaited)]);
}

/** For the GM, when the turn waits only for players who are not there. */
function awayNote(awaited: readonly Participant[]): string {
  const owners = awaited.map(({ uuid }) => world.ownersOf(uuid));
  const users = game.users.filter(({ id }) => owners.flat().includes(id));
  const isStuck = owners.every(({ length }) => length > 0) && !users.some(({ active }) => active);
  return isStuck ? t("Panel.away", { names: users.map(({ name }) => name) }) : "";
}

function noticeOf(): Notice | null {
  const { hasGm, isWaiting, isLate, isStale } = tab();
  if (isStale) return { kind: "stale", text: t("Alert.stale") };
  if (!hasGm) return { kind: "noGm", text: t(isWaiting ? "Alert.noGm" : "Panel.noGm") };
  return isLate ? { kind: "late", text: t("Alert.unanswered") } : null;
}
