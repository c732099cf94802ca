import type { Card } from "../../referee/model/card";
import { inSentences, labelled, t } from "../base/i18n";
import { momentWords } from "./moments";
import { courseText, outcomeText } from "./sentences";
import { type Deed, storyOf, talkOf } from "./story";

const stopped = (text: string): string => t("Join.stop", { text });
const quoted = (line: string | undefined): string | undefined => line && t("Panel.quoted", { line });

/** What is public on a staredown's card, as sentences. */
export function reportText({ report, hostHits }: Pick<Card, "report" | "hostHits">): string {
  if (!report) return "";
  const { title, summary, deeds = [], shots = [], surrenders = [], demands, ending } = storyOf(report, hostHits);
  const { outcomes } = report;
  const talk = talkOf(report)
    .map(momentWords)
    .flatMap(({ text, speech }) => [text, quoted(speech)]);
  const isTold = (id: string): boolean => surrenders.some((who) => who.id === id);
  const fates = outcomes.flatMap((outcome) => outcomeText(outcome, outcomes, report, isTold(outcome.id)));
  const course =
    report.kind === "course"
      ? report.cast.map(({ id, name }) => stopped(labelled(name, courseText(report.defences[id]))))
      : [];
  const events = [...talk, ...deeds.flatMap(deedSentences), ...shots, ...surrenders.map(({ text }) => text)];
  return inSentences([stopped(title), summary, ...events, ...fates, ...demands, ...course, ending]);
}

function deedSentences({ tell, text, played, line, isAside, notes = [] }: Deed): (string | undefined)[] {
  return [tell, text, played, isAside ? line : quoted(line), ...notes];
}
