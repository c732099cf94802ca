import { isRunning } from "../../../referee/model/staredown";
import { dealOf, demandsOf, outcomesOf } from "../../../referee/model/staredown-outcomes";
import { listed, t } from "../../base/i18n";
import { world } from "../../session/world";
import { records } from "../../session/session";
import type { Button } from "../../ui/button";
import { endingText } from "../../words/sentences";
import { worded, wordingOf } from "../../words/wording";
import { type ChartView, chartView } from "../display/chart";
import { MOST_CLOSE_UPS } from "./faces-view";
import { type OutcomeView, outcomeViews } from "../display/outcomes-view";
import { isMine, type Seating } from "../seats/seats";
import { bySide } from "../display/sides";
import { putBackTools, tool } from "./tool";
import { showsGmTools } from "../../base/own-screen";

/** The view model of the "staredown/ending" partial. */
export interface EndingView {
  readonly id: string;
  readonly heading: string;
  /** Who was in it, when nothing else says so. */
  readonly cast: string;
  readonly faces: readonly OutcomeView[];
  readonly outcomes: readonly OutcomeView[];
  /** The terms of a deal, and whose demand stands. */
  readonly demands: readonly string[];
  readonly chart: ChartView | null;
  readonly buttons: readonly Button[];
}

/** One ending is told in full. The GM's tracker also keeps a line for each of the others, with its buttons. */
export function endingViews(seatings: readonly Seating[], inWindow: boolean): EndingView[] {
  const ended = seatings.filter(({ staredown }) => !isRunning(staredown)).toReversed();
  const isMyOwn = ({ staredown }: Seating): boolean => staredown.participants.some(({ uuid }) => isMine(uuid));
  const latest = seatings.findLast(isMyOwn) ?? seatings.at(-1);
  const isStillPlaying = seatings.some((seating) => !ended.includes(seating) && isMyOwn(seating));
  // In the tracker an ending gives way to the fight that follows it.
  const isRecent = ({ at, staredown }: Seating): boolean =>
    (world.combat(at.combat)?.round ?? 0) <= staredown.lastRound;
  return ended.flatMap((seating) => {
    const inFull = seating === latest && !isStillPlaying && (inWindow || isRecent(seating));
    return inFull || (showsGmTools() && !inWindow) ? endingView(seating, inFull) : [];
  });
}

function endingView(seating: Seating, inFull: boolean): EndingView[] {
  const { staredown, at } = seating;
  const { id, phase, turn, history, stakes, participants } = staredown;
  if (phase.kind !== "ended") return [];
  const deal = dealOf(staredown);
  const outcomes = inFull
    ? outcomeViews(bySide(outcomesOf(staredown)), history.at(-1)?.id ?? "", { stakes, deal })
    : [];
  const demands = inFull ? endingText({ demands: demandsOf(staredown), deal, cast: outcomesOf(staredown) }) : [];
  const cast = inFull ? "" : listed(outcomesOf(staredown).map(({ name }) => name));
  const faces = outcomes.length > MOST_CLOSE_UPS ? [] : outcomes;
  const buttons = showsGmTools()
    ? [
        tool(id, "showCourse", { kind: "showCourse", ...at }, { hint: inFull ? t("Panel.showCourseHint") : "" }),
        tool(id, "stepBack", { kind: "stepBack", ...at }),
        ...putBackTools(seating),
      ]
    : [];
  // The card of a chart is made for the ending that it is of.
  const shown = inFull ? records().cardMadeFor(phase.id)?.body.report : null;
  const chart = shown?.kind === "course" ? chartView(shown) : null;
  const heading = worded(wordingOf(stakes, participants), `Panel.Ended.${phase.by}`, { turn });
  return [{ id, heading, cast, faces: chart ? [] : faces, outcomes, demands, chart, buttons }];
}
