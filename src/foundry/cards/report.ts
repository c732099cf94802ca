import type { Card, Part } from "../../referee/model/card";
import type { Report } from "../../referee/model/staredown-report";
import { oldestTurn, type Staredown } from "../../referee/model/staredown";
import type { PrivateLine } from "../../referee/model/staredown-secrets";
import { knownOf, records } from "../session/session";
import { type ChartView, chartView } from "../staredown/display/chart";
import { type OutcomeView, outcomeViews } from "../staredown/display/outcomes-view";
import { type RingView, ringView } from "../staredown/display/ring";
import { accountText } from "../words/sentences";
import { sideName } from "../staredown/display/sides";
import { type Deed, type Story, storyOf } from "../words/story";

export const REPORT_PARTIALS = ["staredown/ring", "staredown/outcomes", "staredown/chart"];

/** The view model of the "cards/report" partial. */
export interface ReportView extends Story {
  readonly deeds?: readonly (Deed & { readonly own?: PrivateLine; readonly account?: readonly string[] })[];
  readonly outcomes?: readonly OutcomeView[];
  readonly chart?: ChartView;
  readonly ring?: RingView | null;
  /** The opening Defences that this user may know. */
  readonly defences?: readonly { readonly name: string; readonly defence: number }[];
  readonly takenBack?: boolean;
  /** It has only just been posted. */
  readonly fresh?: boolean;
}

/** It changes with the card's encounter, where private lines come from. */
export function reportView({ report, hostHits, parts, takenBack }: Card): ReportView | null {
  if (!report) return null;
  if (report.kind === "course") return { ...storyOf(report, hostHits), chart: chartView(report) };
  const outcomes = outcomeViews(report.outcomes, report.kind === "turn" ? report.turn.id : "");
  const story = { ...storyOf(report, hostHits), outcomes };
  if (report.kind === "notice") return story;
  const { cast } = report;
  const sides = { cast, sideName: (side: string) => sideName(side, cast) };
  const staredown = staredownOf(report);
  const own = staredown ? knownOf(report.combat, staredown).own : {};
  const oldest = staredown && oldestTurn(staredown);

  if (report.kind === "opening") {
    const defences = cast.flatMap(({ id, name }) => {
      const defence = own[id]?.opened;
      return defence ? { name, defence } : [];
    });
    return { ...story, ring: ringView(sides), defences };
  }

  const { id, turn, threats, volley } = report.turn;
  const isLatest = staredown?.history.at(-1)?.id === id;
  const postedAt = (isLatest && game.messages.get(records().cardMadeFor(id)?.id ?? "")?.timestamp) || 0;
  return {
    ...story,
    deeds: story.deeds?.map((deed) => {
      const account = own[deed.id]?.accounts.find((one) => one.id === id);
      return {
        ...deed,
        own: own[deed.id]?.log.find((line) => line.id === id),
        account: account && accountText(account, cast),
      };
    }),
    ring: volley && ringView({ ...sides, threats, waves: volley.waves }),
    // The encounter knows a moment before the card does, and also of cards that were posted before they kept this.
    takenBack: takenBack ?? (turn >= (oldest ?? Infinity) && !staredown?.history.some((past) => past.id === id)),
    fresh: isLatest && postedAt > performance.timeOrigin && parts.every(isUntouched),
  };
}

function staredownOf({ combat, staredown }: Report): Staredown | undefined {
  return records()
    .encounterOrEmpty(combat)
    .staredowns.find(({ id }) => id === staredown);
}

/** Foundry draws a message anew whenever it changes, which must not play the reveal again. */
function isUntouched({ spends, passed, edits, status }: Part): boolean {
  return spends.length + passed.length + edits.length === 0 && status !== "undone";
}
