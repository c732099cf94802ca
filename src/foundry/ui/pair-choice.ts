import type { Plan } from "../../referee/model/card";
import { ATTRIBUTES, SKILLS } from "../../rules/character";
import type { Pair } from "../../rules/exchange/kinds";
import { usualAttribute } from "../../rules/exchange/pairs";
import { t } from "../base/i18n";
import { type Form, optionsOf } from "./form";
import { scoreName } from "../words/scores";

/** Picking another skill brings its usual attribute along, until an attribute is picked too. */
export function choosePair(
  form: Form,
  name: string,
  initial: Pair,
  labels = { second: t("Roll.second"), attribute: t("Roll.attribute") },
): NonNullable<Plan["using"]> {
  const second = form.choice(
    `${name}Skill`,
    labels.second,
    optionsOf([...SKILLS, ...ATTRIBUTES], scoreName),
    initial[1],
  );
  const usual = second === initial[1] ? initial[0] : usualAttribute(second);
  return [form.choice(`${name}Attribute`, labels.attribute, optionsOf(ATTRIBUTES, scoreName), usual), second];
}
