import * as v from "valibot";
import { TemperamentId } from "../../referee/model/schemas";
import { FORMAT } from "../../referee/storage/migrations";
import { isSkill, type Score, SCORES } from "../../rules/character";
import { recordOf } from "../../rules/lists";

export const fields = foundry.data.fields;

/** Far above any monster, and small enough to fit its box on the sheet. */
export const MAX_SCORE = 99;

export type WholeField = foundry.data.fields.NumberField<{ required: true; nullable: false; initial: number }>;

export type OptionalWholeField = foundry.data.fields.NumberField<{ required: true; nullable: true; initial: null }>;

export type TextField = foundry.data.fields.StringField<{ required: true }>;

export type ChoiceField<Choice extends string> = foundry.data.fields.StringField<
  { required: true; initial: string },
  Choice,
  Choice,
  Choice
>;

/** Drawn as a box for text, because a browser's number input discards a pasted dash or a leading plus. */
class NumberBoxField<Options extends foundry.data.fields.NumberField.Options> extends fields.NumberField<Options> {
  protected override _toInput(config: { name?: string; value?: unknown }): HTMLElement {
    const { name = this.fieldPath, value } = config;
    const input = foundry.applications.fields.createTextInput({ ...config, name, value: String(value ?? "") });
    input.classList.add("sd-input", "sd-number");
    return input;
  }
}

/** Foundry rounds and clamps what is written to such a field, so no number can make a document invalid. */
export function wholeField(
  initial: number,
  min = 0,
  max = MAX_SCORE,
  words: { label?: string; hint?: string } = {},
): WholeField {
  const range: object = { integer: true, min, max, ...words };
  return new NumberBoxField({ ...range, required: true, nullable: false, initial });
}

/** Null until someone fills it in. */
export function optionalWholeField(): OptionalWholeField {
  const range: object = { integer: true, min: 0, max: MAX_SCORE };
  return new NumberBoxField({ ...range, required: true, nullable: true, initial: null });
}

export function textField(): TextField {
  return new fields.StringField({ required: true });
}

/** It lists no choices, or an NPC would become invalid when the package that added its temperament is switched off. */
export function temperamentField(): ChoiceField<string> {
  const checks: object = { blank: false, validate: (id: unknown) => id === "none" || v.is(TemperamentId, id) };
  const initial: string = "none";
  return new fields.StringField({ ...checks, required: true, initial });
}

/** The format that a document's data is stored in. */
export function formatField(): WholeField {
  return wholeField(FORMAT, 1, Number.MAX_SAFE_INTEGER);
}

/** An attribute or a skill. */
export function scoreField(): ChoiceField<Score> {
  const choices = recordOf(SCORES, (score) => `STAREDOWN.${isSkill(score) ? "Skill" : "Attribute"}.${score}`);
  const labelled: object = { choices };
  const initial: string = SCORES[0];
  return new fields.StringField({ ...labelled, required: true, initial });
}

/** Each choice is labelled by the language key `STAREDOWN.<group>.<choice>`. */
export function choiceField<Choice extends string>(
  group: string,
  choices: readonly [Choice, ...Choice[]],
  first: Choice = choices[0],
): ChoiceField<Choice> {
  const labelled: object = { choices: recordOf(choices, (choice) => `STAREDOWN.${group}.${choice}`) };
  const initial: string = first;
  return new fields.StringField({ ...labelled, required: true, initial });
}
