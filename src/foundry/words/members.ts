import type { Member, Part, Plan } from "../../referee/model/card";
import type { Harm } from "../../rules/damage-text";
import { membersOf } from "../../rules/exchange/exchange";
import { rulesOf } from "../../rules/exchange/kinds";
import type { Standing } from "../../rules/exchange/standing";
import { listed, t } from "../base/i18n";

type Members = readonly Pick<Member, "name">[];

/** For a string's `{names}`, whose verb agrees with how many they are. */
export function nameList(members: Members): string[] {
  return members.map(({ name }) => name || t("Card.unseen"));
}

export function namesOf(members: Members): string {
  return listed(nameList(members));
}

export function memberName(part: Part, id: string): string {
  return namesOf(membersOf(part).filter((member) => member.id === id));
}

export function addendTexts(addends: readonly (readonly [key: string, value: number, item?: string])[]): string[] {
  return addends.map(([key, value, item]) => {
    const group = ["Attribute", "Skill"].find((name) => game.i18n.has(`STAREDOWN.${name}.${key}`)) ?? "Card.Term";
    return `${item || t(`${group}.${key}`)} ${value < 0 ? "−" : key === "difficulty" ? "" : "+"}${Math.abs(value)}`;
  });
}

/** Empty for a trick that has no name, as in a clash of wills. */
export function trickName(plan: Plan | null): string {
  return plan?.namedTrick ?? (plan?.trick ? t(`Move.${plan.trick}`) : "");
}

export function harmText(harm: Harm): string {
  return t(`Card.Harm.${typeof harm === "string" ? harm : harm ? "points" : "none"}`, { count: harm });
}

/** A test or a shot is told from the roller's side, so the Difficulty's win is a degree of failure. */
export function degreeKey(part: Part, { winner, degree }: Standing): number {
  return winner === 1 && rulesOf(part).decidedBy === "difficulty" ? -degree : degree;
}
