import { LIMITS } from "../../referee/model/limits";
import { inCommas, t } from "../base/i18n";
import type { Problem } from "../formula/problem";
import { type RowName, ROWS } from "./rows";

export function problemText({ kind, text }: Problem, name: RowName): string {
  return t(`Profile.problem.${kind}`, { text, most: LIMITS.number, words: inCommas(ROWS[name].words ?? []) });
}
