import { SCORES } from "../character";
import type { BlockBonus } from "./block";
import { keyNamed } from "./words";

/** The rules that a description states in words. */
export interface Described {
  readonly armour: number | null;
  readonly defenceModifier: number | null;
  readonly bonus: BlockBonus | null;
  /** What is left of the description without them. */
  readonly rest: string;
}

const POINTS = String.raw`(?<![\d.,/+-])(\d{1,2})(?![.,]?\d)(?: points?| pts)?`;
const DAMAGE = String.raw`(?:(?:the|all|any|total|incoming|physical) ){0,2}damage(?: taken| suffered| received)?`;
/** Armour stops every injury, so one that depends on anything is left to the GM. */
const NO_CONDITION = String.raw`(?![^.;]{0,30}\b(?:(?:from|against|vs)(?! all| any| every)|when|while|if|unless|except|once)\b)`;
const ARMOUR = [
  String.raw`(?:reduc|lower|lessen)\w* ${DAMAGE} by ${POINTS}`,
  String.raw`${DAMAGE} (?:is |are )?reduced by ${POINTS}`,
  String.raw`(?:take|stop|absorb|ignore|soak|subtract|deduct)s? ${POINTS} (?:off|from) ${DAMAGE}`,
  String.raw`(?:stop|absorb|ignore|soak)s? ${POINTS} (?:of )?${DAMAGE}`,
  String.raw`${POINTS} (?:of )?(?:armou?r|protection|damage reduction)`,
  String.raw`(?:armou?r(?: rating| value)?|damage reduction)(?: of|:)? ${POINTS}`,
].map((form) => new RegExp(form + NO_CONDITION, "i"));
/** Beside the word "armour", points need nothing more said of them. */
const BARE_POINTS = new RegExp(String.raw`(?:^\(?|, )${POINTS}(?=$|[).,;])`, "i");

const SIGNED = String.raw`(?<![\w/])([+-]\d{1,2})(?![.,]?\w)(?: bonus| penalty| modifier)?`;
const DEFENCE = new RegExp(String.raw`${SIGNED} (?:to )?defen[cs]e\b|\bdefen[cs]e:? ${SIGNED}`, "i");
const SCORE = `(?:${SCORES.join("|")})`;
const SCORE_LIST = String.raw`${SCORE}(?:(?:,? and |,? or |, | ?[/&] ?)${SCORE}){0,17}\b`;
const BONUS_FORMS = [
  String.raw`${SIGNED} (?:(?:to|on|with|for) )?(?:(?:any|all|every|the|his|her|its|their|your) ){0,2}(?:rolls? (?:of|using|with|involving) )?${SCORE_LIST}`,
  String.raw`${SCORE_LIST} (?:rolls?|tests?|checks?) (?:(?:is|are|gets?|gains?|ha(?:s|ve)|takes?|suffers?) )?(?:at |an? )?${SIGNED}`,
  String.raw`${SIGNED} (?:to|on) (?:any|all|every) rolls?\b`,
];
const BONUS = new RegExp(BONUS_FORMS.join("|"), "i");

const RULE_WORD = "points?|pts|sp|damage|armou?r|defen[cs]e|leverage|difficulty|dice|rating|bonus|penalty";
/** A number that is there for the game's sake, unlike the one in "20 ft of it". */
const RULE_NUMBER = new RegExp(
  [
    String.raw`\+ ?\d|(?<!\w)-\d|(?<!\w)[x×] ?\d|\dd\d|[\dLS]/[\dLS]+/[\dLS]`,
    String.raw`\b(?:by|${RULE_WORD})(?: of|:)? \d`,
    String.raw`\d (?:story )?(?:${RULE_WORD})\b`,
    String.raw`(?:^|\(|, )\d[\d,]{0,8}(?:\)|$)`,
  ].join("|"),
  "i",
);

const plainSigns = (text: string): string => text.replace(/[\p{Pd}−](?=\d)/gu, "-");

export function readDescription(note: string, isArmour: boolean): Described {
  let rest = plainSigns(note);
  const take = (pattern: RegExp): { text: string; value: number } | null => {
    const match = pattern.exec(rest);
    if (!match) return null;
    rest = rest.replace(pattern, "");
    return { text: match[0], value: Number(match.slice(1).find(Boolean)) };
  };
  const armourForm = [...ARMOUR, ...(isArmour ? [BARE_POINTS] : [])].find((form) => form.test(rest));
  const armour = armourForm && take(armourForm);
  const defence = take(DEFENCE);
  const bonus = take(BONUS);
  const to = bonus?.text.split(/\P{L}+/u).flatMap((word) => keyNamed(SCORES, word) ?? []) ?? [];
  return {
    armour: armour?.value ?? null,
    defenceModifier: defence?.value ?? null,
    // A description nearly always says when a bonus counts, and only the table can judge that.
    bonus: bonus && { value: bonus.value, to, always: false },
    rest,
  };
}

export function statesRule(text: string): boolean {
  return RULE_NUMBER.test(plainSigns(text));
}
