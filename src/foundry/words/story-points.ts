import type { PointsChange, PointsLine } from "../../referee/model/points";
import { t } from "../base/i18n";

export interface PointsWords {
  readonly sentence: string;
  readonly reason: string;
  /** What each player character had before, and has after. */
  readonly totals: string;
  readonly undone: string;
}

export function pointsWords({ deed, changes, reason, undone }: PointsLine): PointsWords {
  const nameOf = (change?: PointsChange): string => change?.name || t("Report.someone");
  const count = Math.abs(changes[0]?.points ?? 0);
  const sentence = t(`Points.Told.${deed}`, {
    names: changes.map(nameOf),
    name: nameOf(changes[0]),
    giver: nameOf(changes[0]),
    taker: nameOf(changes[1]),
    count,
  });
  const totals = changes.flatMap((change) => {
    const { left, points } = change;
    return left === null ? [] : t("Points.total", { name: nameOf(change), before: left - points, after: left });
  });
  return { sentence, reason, totals: totals.join(" · "), undone: undone ? t("Points.undone") : "" };
}

export function pointsText(line: PointsLine): string[] {
  return Object.values(pointsWords(line)).filter(Boolean);
}
