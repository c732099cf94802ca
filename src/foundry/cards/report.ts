import type { Card, Part } from "../../referee/model/card";
import type { Report } from "../../referee/model/staredown-report";
import { oldestTurn, type Staredown } from "../../referee/model/staredown";
import type { PrivateLine } from "../../referee/model/staredown-secrets";
import { barToLanding, lineIdOf } from "../../referee/model/staredown-talk";
import { t } from "../base/i18n";
import { isCodeSaved } from "../ports/key-names";
import { showsGmTools } from "../base/own-screen";
import { knownOf, records } from "../session/session";
import { type ChartView, chartView } from "../staredown/display/chart";
import { type OutcomeView, outcomeViews } from "../staredown/display/outcomes-view";
import { type RingView, ringView } from "../staredown/display/ring";
import { landedButton } from "../staredown/panel/script-view";
import type { Button } from "../ui/button";
import { type MomentWords, momentWords } from "../words/moments";
import { accountText } from "../words/sentences";
import { sideName } from "../staredown/display/sides";
import { type Deed, type Story, storyOf, talkOf } from "../words/story";
import { worded, type Wording, wordingOf } from "../words/wording";

/** The view model of the "cards/report" partial. */
export interface ReportView extends Story {
  readonly wording: Wording;
  readonly talk: readonly (MomentWords & { readonly id: string; readonly landed: Button | null })[];
  readonly deeds?: readonly DeedView[];
  readonly shotsLabel?: string;
  readonly outcomes: readonly OutcomeView[];
  readonly chart?: ChartView;
  readonly ring?: RingView | null;
  /** The opening Defences that this user may know. */
  readonly defences?: readonly { readonly name: string; readonly defence: number }[];
  /** A GM who holds its key is asked, until the recovery code has been copied or declined. */
  readonly asksToSaveCode?: boolean;
  readonly takenBack?: boolean;
  /** It has only just been posted. */
  readonly fresh?: boolean;
}

interface DeedView extends Deed {
  readonly own?: PrivateLine;
  readonly account?: readonly string[];
  readonly nerve?: string | null;
  readonly triesToHold?: string;
  readonly landed?: Button | null;
}

/** It changes with the card's encounter, where private lines come from. */
export function reportView({ report, hostHits, parts, takenBack }: Card): ReportView | null {
  if (!report) return null;
  const { cast, stakes } = report;
  const told = storyOf(report, hostHits);
  const surrendered = told.surrenders?.map(({ id }) => id);
  const outcomes = outcomeViews(report.outcomes, report.kind === "turn" ? report.turn.id : "", report, surrendered);
  const story = {
    ...told,
    wording: wordingOf(stakes, cast),
    talk: talkOf(report).map((moment) => {
      const landed = moment.kind === "line" ? landingOf(report, moment.who.id, moment.id) : null;
      return { id: moment.id, ...momentWords(moment), landed };
    }),
    outcomes: outcomes.filter(({ sentences, awaited }) => sentences.length > 0 || awaited),
  };
  if (report.kind === "course") return { ...story, outcomes: [], chart: chartView(report) };
  if (report.kind === "notice") return story;
  const sides = { cast, stakes, sideName: (side: string) => sideName(side, cast) };
  const staredown = staredownOf(report);
  const own = staredown ? knownOf(report.combat, staredown).own : {};
  const oldest = staredown && oldestTurn(staredown);

  if (report.kind === "opening") {
    const defences = cast.flatMap(({ id, name }) => {
      const defence = own[id]?.opened;
      return defence ? { name, defence } : [];
    });
    const asksToSaveCode = game.user.isGM && defences.length > 0 && !isCodeSaved(staredown?.seal.key ?? "");
    return { ...story, ring: ringView(sides), defences, asksToSaveCode };
  }

  const { id, turn, threats, volley } = report.turn;
  const isLatest = staredown?.history.at(-1)?.id === id;
  const postedAt = (isLatest && game.messages.get(records().cardMadeFor(id)?.id ?? "")?.timestamp) || 0;
  return {
    ...story,
    deeds: story.deeds?.map((deed) => {
      const account = own[deed.id]?.accounts.find((one) => one.id === id);
      const line = own[deed.id]?.log.find((one) => one.id === id);
      const roll = line?.manoeuvre ?? line?.holdRoll;
      return {
        ...deed,
        own: line,
        nerve: roll && t("Report.nerve", { dice: roll.dice.join(" + "), result: t(`Card.Rung.${roll.degree}`) }),
        account: account && accountText(account, cast),
        triesToHold: worded(wordingOf(stakes, [deed]), "Report.triesToHold"),
        landed: landingOf(report, deed.id, lineIdOf(report.turn, deed.id)),
      };
    }),
    shotsLabel: worded(story.wording, "Report.order"),
    ring: volley && ringView({ ...sides, threats, waves: volley.waves }),
    // The encounter knows a moment before the card does, and also of cards that were posted before they kept this.
    takenBack: takenBack ?? (turn >= (oldest ?? Infinity) && !staredown?.history.some((past) => past.id === id)),
    fresh: isLatest && postedAt > performance.timeOrigin && parts.every(isUntouched),
  };
}

/** The GM's "That landed" for a line of a turn that stands, for as long as its speaker can gain by it. */
function landingOf(report: Report, speaker: string, line: string): Button | null {
  const staredown = showsGmTools() ? staredownOf(report) : undefined;
  const who = staredown?.participants.find(({ id }) => id === speaker);
  const stands = report.kind === "turn" && staredown?.history.some(({ id }) => id === report.turn.id);
  if (!staredown || !who || !stands || barToLanding(staredown, who, line)) return null;
  return landedButton(
    { staredown, at: { combat: report.combat, staredown: staredown.id, phase: staredown.phase.id } },
    who,
    line,
  );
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
