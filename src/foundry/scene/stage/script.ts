import {
  isRunning,
  type Participant,
  type PastTurn,
  type Staredown,
  surrenderedOn,
} from "../../../referee/model/staredown";
import { demandOf } from "../../../referee/model/staredown-talk";
import { t } from "../../base/i18n";
import type { Beat } from "../beats/beats";
import { soundOfBeat } from "../beats/sound";
import { type Cut, LENGTH, within } from "./cut";
import { calledOffCut, dealCut, surrenderCut, withVerdict } from "./endings";
import { castOf, choicesCut, lineUp, openingFace } from "./faces";
import { playingCuts } from "./leverage";
import { drawnCuts, volleyCuts } from "./volley";

const CLOSE_UP_MS = 700;
const MOST_CLOSE_UPS = 3;

/** The pictures that show a beat in full. */
export function fullScript(beat: Beat, staredown: Staredown): Cut[] {
  const timed = (cuts: readonly Cut[]): Cut[] =>
    isRunning(staredown) ? within(LENGTH.turn, cuts) : within(LENGTH.ending, withVerdict(cuts, staredown));
  const named = (ids: readonly string[]): Participant[] => lineUp(staredown, ({ id }) => ids.includes(id));
  switch (beat.kind) {
    case "opening":
      return within(LENGTH.opening, openingCuts(staredown));
    case "joining":
      return [joiningCut(named(beat.ids))];
    case "turn":
      return timed(turnCuts(beat.turn, staredown));
    case "drawn":
      return timed(drawnCuts(beat.phase, staredown));
    case "volley":
      return timed(volleyCuts(beat, staredown));
    case "surrender":
      return timed([surrenderCut(named(beat.ids), staredown)]);
    case "deal":
      return [dealCut(beat.deal, staredown)];
    case "calledOff":
      return timed([calledOffCut(staredown)]);
  }
}

/** The one picture that says the most. */
export function briefScript(beat: Beat, staredown: Staredown): Cut[] {
  const cuts = fullScript(beat, staredown);
  const ms = isRunning(staredown) ? LENGTH.briefTurn : LENGTH.briefEnding;
  const chosen = beat.kind === "drawn" ? cuts.slice(0, 1) : cuts.slice(-1);
  return chosen.map((cut) => ({ ...cut, ms, sound: soundOfBeat(beat, staredown) }));
}

/** A few get a close-up each, and a crowd shares three. Then they are all seen together, and each side's first speaks. */
function openingCuts(staredown: Staredown): Cut[] {
  const cast = lineUp(staredown, ({ out }) => !out);
  const count = Math.min(cast.length, MOST_CLOSE_UPS);
  const closeUps = Array.from({ length: count }, (_, index): Cut => {
    const group = cast.filter((_who, place) => Math.floor((place * count) / cast.length) === index);
    const sound = index === 0 ? "opening" : undefined;
    return { kind: "eyes", ms: CLOSE_UP_MS, faces: group.map(openingFace), heading: "", sound };
  });
  const faces = cast.map((who, place) => {
    const isFirst = cast[place - 1]?.side !== who.side;
    return { ...openingFace(who), line: isFirst ? demandOf(staredown, who.side) : "" };
  });
  const ms = staredown.demands.length > 0 ? 2400 : 1400;
  return [...closeUps, { kind: "lineUp", ms, faces, heading: "", title: t("staredown") }];
}

function joiningCut(joiners: readonly Participant[]): Cut {
  const heading = t("Scene.joins");
  return { kind: "eyes", ms: 1300, faces: joiners.map(openingFace), heading, sound: "reveal" };
}

function turnCuts(turn: PastTurn, staredown: Staredown): Cut[] {
  const choices = choicesCut(turn, staredown, turn.turn, LENGTH.turn);
  const losers = castOf(staredown, turn).filter(({ id }) => surrenderedOn(turn, id));
  if (losers.length === 0) return [...playingCuts(turn, staredown), choices];
  const surrender = surrenderCut(losers, staredown);
  // While the others stare on, a surrender shares the turn's time with their choices, and leaves none for leverage.
  if (isRunning(staredown)) return [choices, { ...surrender, ms: 1300 }];
  return [...playingCuts(turn, staredown), choices, surrender];
}
