import type { Card } from "../../referee/model/card";
import type { HostHit } from "../../referee/model/host-hits";
import { type Portrait, type Revealed, surrenderedOn } from "../../referee/model/staredown";
import type { Moment } from "../../referee/model/staredown-moments";
import type { Report } from "../../referee/model/staredown-report";
import { isManoeuvre } from "../../rules/staredown/actions";
import { DEFAULT_STAKES, type Stakes } from "../../rules/staredown/stakes";
import { inSentences, t } from "../base/i18n";
import { isAside, lineOf, type Named, nameIn, tellText } from "./lines";
import { endingText, playedText } from "./sentences";
import { worded, wordingOf } from "./wording";

/** The public part of a staredown's card, in this user's language. */
export interface Story {
  readonly title: string;
  readonly summary?: string;
  readonly deeds?: readonly Deed[];
  /** One entry for each wave. */
  readonly shots?: readonly string[];
  readonly surrenders?: readonly Deed[];
  /** What each side wants as it opens. At the end, the terms of a deal and whose demand stands. */
  readonly demands: readonly string[];
  readonly ending: string;
}

export interface Deed extends Portrait {
  /** What they showed beforehand. */
  readonly tell?: string;
  readonly text: string;
  readonly notes?: readonly string[];
  /** The leverage that they played. */
  readonly played?: string;
  readonly line?: string;
  /** Their line describes them, and is not speech. */
  readonly isAside?: boolean;
}

type TurnReport = Extract<Report, { kind: "turn" }>;

/** What someone chose, as a sentence. An attack through a hostage is an attack on that hostage. */
export function deedText(who: Portrait, revealed: Revealed, cast: Named, stakes: Stakes): string {
  const [action, threat] = [revealed.actions[who.id], revealed.threats[who.id]];
  const names = { name: who.name, target: nameIn(cast, threat?.target), hostage: threat?.hostage ?? "" };
  const key = action === "attack" && threat?.hostage ? "Report.attacksHostage" : `Report.action.${action ?? "none"}`;
  return worded(wordingOf(stakes, [who]), key, names);
}

/** What was heard, less the offer that became the deal, whose terms have a place of their own. */
export function talkOf({ moments, deal }: Report): Moment[] {
  const accepted = deal && moments.findLast((moment) => moment.kind === "offer" && moment.words === deal.terms);
  return moments.filter((moment) => moment !== accepted);
}

export function storyOf(report: Report, hostHits: Card["hostHits"]): Story {
  const { cast, stakes, ended, deal, demands, outcomes } = report;
  const wording = wordingOf(stakes, cast);
  const names = cast.map(({ name }) => name);
  if (report.kind === "course") return { title: t("Report.course"), demands: [], ending: "" };
  if (report.kind === "opening") {
    return {
      title: t("Report.opening"),
      summary: t("Report.cast", { names }),
      demands: endingText({ demands, deal, cast }),
      ending: stakes === DEFAULT_STAKES ? "" : t(`Report.stakes.${stakes}`),
    };
  }

  const close = {
    demands: ended ? endingText({ demands, deal, cast: outcomes }) : [],
    ending: ended ? worded(wording, `Report.ended.${ended}`) : "",
  };
  if (report.kind === "turn") return { ...turnStory(report, hostHits), ...close };
  const { notice, turn } = report;
  if (deal) return { title: t("Report.deal", { turn }), ...close };
  if (notice === "surrendered") {
    const surrenders = cast.map((who) => ({ ...who, text: worded(wording, "Report.breaks", { name: who.name }) }));
    return { title: worded(wording, "Report.surrender"), surrenders, ...close };
  }
  // Those who were removed for being hidden are not named.
  const summary = t(`Report.notice.${notice}`, { names: names.length > 0 ? names : [t("Report.someone")], turn });
  return { title: t("Report.turn", { turn }), summary, ...close };
}

function turnStory(report: TurnReport, hostHits: Card["hostHits"]): Omit<Story, "demands" | "ending"> {
  const { cast, stakes } = report;
  const { turn, broken, volley } = report.turn;
  const wording = wordingOf(stakes, cast);
  const shots = volley?.waves.map((wave) =>
    inSentences(
      wave.flatMap(({ by, hits, hitsHostage, atRisk }) => {
        const names = { name: nameIn(cast, by), target: hitsHostage ? hits : nameIn(cast, hits) };
        const harm = harmToApply(hostHits?.find((hit) => hit.by === by));
        return [
          worded(wording, hitsHostage ? "Report.shootsHostage" : "Report.shoots", names),
          harm !== undefined && t(`Report.harm.${typeof harm === "number" ? "points" : harm}`, { count: harm }),
          atRisk && t("Report.atRisk", { hostage: atRisk }),
        ];
      }),
    ),
  );
  const surrenders = cast
    .filter(({ id }) => surrenderedOn(report.turn, id))
    .map((who) => {
      const how = broken.includes(who.id) ? "Report.breaks" : "Report.yields";
      return { ...who, text: worded(wording, how, { name: who.name }) };
    });
  const quiet = surrenders.length > 0 ? "Report.surrenderOn" : "Report.turn";
  const title = worded(wording, volley ? "Report.volley" : quiet, { turn });
  return { title, deeds: cast.map((who) => deedOf(who, report)), shots, surrenders };
}

function deedOf(who: Portrait, { cast, stakes, turn }: TurnReport): Deed {
  const { id, name } = who;
  const [action, tell, spent] = [turn.actions[id], turn.tells[id], turn.spent[id]];
  const [hostage, defence] = [turn.threats[id]?.hostage, turn.volley?.defences[id]];
  const notes = [
    // An attack's own sentence names the hostage, and someone who goes threatens nobody.
    hostage && (!action || isManoeuvre(action)) && t("Report.through", { hostage }),
    defence !== undefined && t("Report.defence", { defence }),
    turn.volley?.heldFire.includes(id) && worded(wordingOf(stakes, [who]), "Report.heldFire"),
    turn.actedFor.includes(id) && t("Report.actedFor"),
  ];
  return {
    ...who,
    tell:
      tell &&
      t("Report.tell", {
        line: turn.tellLines[id] ?? tellText(who, tell, turn.turn, stakes),
        tell: t(`Choice.${tell}.label`),
      }),
    text: deedText(who, turn, cast, stakes),
    notes: notes.filter((note) => typeof note === "string"),
    played: spent && playedText(name, spent),
    line: lineOf(turn, id, cast),
    isAside: isAside(turn, id),
  };
}

function harmToApply(hit: HostHit | undefined): number | string | undefined {
  const state = hit?.state;
  if (state?.kind === "told") return state.harm;
  return state?.kind === "ready" || state?.kind === "applying" ? state.total : undefined;
}
