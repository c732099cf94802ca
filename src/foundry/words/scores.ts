import { isSkill, type Score } from "../../rules/character";
import type { Pair } from "../../rules/exchange/kinds";
import { t } from "../base/i18n";

export function scoreName(score: Score): string {
  return isSkill(score) ? t(`Skill.${score}`) : t(`Attribute.${score}`);
}

export function pairName([attribute, second]: Pair): string {
  return `${scoreName(attribute)} + ${scoreName(second)}`;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** "+2 to Medicine or Science". */
export function bonusText(value: number, to: readonly Score[]): string {
  if (to.length === 0) return t("Sheet.bonusToAny", { value: signed(value) });
  const scores = game.i18n.getListFormatter({ type: "disjunction" }).format(to.map(scoreName));
  return t("Sheet.bonusTo", { value: signed(value), scores });
}
