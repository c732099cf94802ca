import { type Attribute, ATTRIBUTES, type Skill, SKILLS } from "../../rules/character";
import { figureDocument } from "../data/figure";
import { t } from "../i18n";
import { send } from "../session";
import { visibilityMode } from "../version";

/** As their boxes hold them: a blank Difficulty is the world's usual one. */
const NO_OPTIONS = { difficulty: "", modifier: "", extraAction: false, extraDice: false };

/** The test that a sheet is set up to roll. It is never stored, and survives the sheet's redraws. */
export class NextTest {
  #attribute: Attribute = "coordination";
  #skill: Skill = "athletics";
  #options = NO_OPTIONS;

  pick({ attribute, skill }: DOMStringMap): void {
    this.#attribute = ATTRIBUTES.find((key) => key === attribute) ?? this.#attribute;
    this.#skill = SKILLS.find((key) => key === skill) ?? this.#skill;
  }

  /** Notes a changed control, if it is one of the test's. */
  take({ name, type, value, checked }: HTMLInputElement): boolean {
    const [, key] = /^test\.(\w+)$/.exec(name) ?? [];
    if (key === "skill") this.pick({ skill: value });
    else if (key) this.#options = { ...this.#options, [key]: type === "checkbox" ? checked : value };
    return key !== undefined;
  }

  view(): object {
    return {
      test: { attribute: this.#attribute, skill: this.#skill, ...this.#options },
      chosen: { attribute: t(`Attribute.${this.#attribute}`), skill: t(`Skill.${this.#skill}`) },
    };
  }

  /** The options last for one roll, so that nobody pays for extra dice twice by accident. */
  async roll(actor: Actor): Promise<void> {
    const { difficulty, modifier, ...extras } = this.#options;
    this.#options = NO_OPTIONS;
    await send({
      kind: "test",
      who: figureDocument(actor).uuid,
      using: [this.#attribute, this.#skill],
      ...(difficulty && { difficulty: Number(difficulty) }),
      modifier: Number(modifier),
      ...extras,
      visibility: visibilityMode(),
    });
  }
}
