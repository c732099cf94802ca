import type { Card } from "../../referee/model/card";
import { courseText, outcomeText } from "./sentences";
import { storyOf } from "./story";

/** What is public on a staredown's card, as sentences. */
export function reportText({ report, hostHits }: Pick<Card, "report" | "hostHits">): string {
  if (!report) return "";
  const { title, summary, deeds = [], shots = [], surrenders = [], ending } = storyOf(report, hostHits);
  const told = (who: typeof deeds): (string | undefined)[] =>
    who.flatMap(({ text, line, notes = [] }) => [text, line && `“${line}”`, ...notes]);
  const { outcomes } = report;
  const fates = outcomes.flatMap((outcome) => outcomeText(outcome, outcomes));
  const course =
    report.kind === "course" ? report.cast.map(({ id, name }) => `${name}: ${courseText(report.defences[id])}.`) : [];
  // A surrender is also someone's fate, in the same words.
  const closing = new Set([...told(surrenders), ...fates]);
  return [`${title}.`, summary, ...told(deeds), ...shots, ...closing, ...course, ending].filter(Boolean).join(" ");
}
