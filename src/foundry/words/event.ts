import { type Card, isRolled } from "../../referee/model/card";
import { valueIn } from "../../rules/exchange/addends";
import { standingOf } from "../../rules/exchange/outcome";
import { t } from "../base/i18n";
import { pairName } from "./scores";

/** The public head of a called roll, or of harm or healing from outside a fight. */
export interface EventText {
  readonly title: string;
  readonly reason: string;
  readonly terms: string | null;
  readonly tally: string | null;
}

export function eventText({ reason, call, parts, helping }: Card): EventText | null {
  const [first] = parts;
  if (reason === undefined || !first) return null;
  const title = helping ? t("Report.helping", { name: helping.name }) : t(`Card.Kind.${first.kind}`);
  if (!call) return { title, reason, terms: null, tally: null };
  const words = { pair: pairName(call.using), difficulty: valueIn(first.sides[0].difficulty, "difficulty") };
  const winners = parts.filter(isRolled).map((part) => standingOf(part).winner);
  const counts = {
    passed: winners.filter((winner) => winner === 0).length,
    failed: winners.filter((winner) => winner !== 0).length,
    left: parts.filter(({ status }) => status === "open").length,
  };
  const tally = counts.left > 0 ? t("Call.tallySoFar", counts) : t("Call.tally", counts);
  return {
    title,
    reason,
    terms: call.hidden ? t("Call.againstHidden", words) : t("Call.against", words),
    tally: first.status === "void" ? null : tally,
  };
}
