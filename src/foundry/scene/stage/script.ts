import {
  isRunning,
  type Participant,
  type PastTurn,
  type Staredown,
  surrenderedOn,
} from "../../../referee/model/staredown";
import { listed, t } from "../../base/i18n";
import type { Beat } from "../beats/beats";
import { soundOfBeat } from "../beats/sound";
import { type Cut, LENGTH, within } from "./cut";
import { castOf, choicesCut, faceOf, lineUp, openingFace } from "./faces";
import { drawnCuts, volleyCuts } from "./volley";

const CLOSE_UP_MS = 700;
const MOST_CLOSE_UPS = 3;

/** The pictures that show a beat in full. */
export function fullScript(beat: Beat, staredown: Staredown): Cut[] {
  const limit = isRunning(staredown) ? LENGTH.turn : LENGTH.ending;
  const named = (ids: readonly string[]): Participant[] => lineUp(staredown, ({ id }) => ids.includes(id));
  switch (beat.kind) {
    case "opening":
      return within(LENGTH.opening, openingCuts(lineUp(staredown, ({ out }) => !out)));
    case "joining":
      return [joiningCut(named(beat.ids))];
    case "turn":
      return within(limit, turnCuts(beat.turn, staredown));
    case "drawn":
      return within(limit, drawnCuts(beat.phase, staredown));
    case "volley":
      return within(limit, volleyCuts(beat, staredown));
    case "surrender":
      return within(limit, [surrenderCut(named(beat.ids))]);
    case "calledOff":
      return [calledOffCut(lineUp(staredown, ({ out }) => !out))];
  }
}

/** The one picture that says the most. */
export function briefScript(beat: Beat, staredown: Staredown): Cut[] {
  const cuts = fullScript(beat, staredown);
  const ms = isRunning(staredown) ? LENGTH.briefTurn : LENGTH.briefEnding;
  const chosen = beat.kind === "drawn" ? cuts.slice(0, 1) : cuts.slice(-1);
  return chosen.map((cut) => ({ ...cut, ms, sound: soundOfBeat(beat, staredown) }));
}

/** A few get a close-up each, and a crowd shares three. Then they are all seen together. */
function openingCuts(cast: readonly Participant[]): Cut[] {
  const count = Math.min(cast.length, MOST_CLOSE_UPS);
  const closeUps = Array.from({ length: count }, (_, index): Cut => {
    const group = cast.filter((_who, place) => Math.floor((place * count) / cast.length) === index);
    const sound = index === 0 ? "opening" : undefined;
    return { kind: "eyes", ms: CLOSE_UP_MS, faces: group.map(openingFace), heading: "", sound };
  });
  const together: Cut = { kind: "lineUp", ms: 1400, faces: cast.map(openingFace), heading: "", title: t("title") };
  return [...closeUps, together];
}

function joiningCut(joiners: readonly Participant[]): Cut {
  const heading = t("Scene.joins");
  return { kind: "eyes", ms: 1300, faces: joiners.map(openingFace), heading, sound: "reveal" };
}

function turnCuts(turn: PastTurn, staredown: Staredown): Cut[] {
  const cast = castOf(staredown, turn);
  const choices = choicesCut(turn, staredown, turn.turn, LENGTH.turn);
  const losers = cast.filter(({ id }) => surrenderedOn(turn, id));
  if (losers.length === 0) return [choices];
  const surrender = surrenderCut(losers);
  // While the others stare on, a surrender shares the turn's time with their choices.
  return [choices, isRunning(staredown) ? { ...surrender, ms: 1300 } : surrender];
}

function surrenderCut(losers: readonly Participant[]): Cut {
  const sentences = losers.flatMap(({ name, out, hostage }) => [
    out?.how === "yielded" ? t("Scene.yields", { name }) : t("Scene.breaks", { name }),
    ...(hostage ? [t("Scene.free", { name: hostage.name })] : []),
  ]);
  return {
    kind: "surrender",
    ms: 2800,
    faces: losers.map((who) => ({ ...faceOf(who), look: "broken" })),
    heading: "",
    title: t("Scene.surrender"),
    caption: losers.length > MOST_CLOSE_UPS ? listed(losers.map(({ name }) => name)) : sentences.join(" "),
    sound: "surrender",
  };
}

function calledOffCut(cast: readonly Participant[]): Cut {
  const faces = cast.map((who) => faceOf(who));
  return { kind: "aftermath", ms: 1500, faces, heading: "", title: t("Scene.calledOff"), sound: "reveal" };
}
