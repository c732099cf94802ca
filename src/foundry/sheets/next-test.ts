import { characterOf } from "../../referee/model/figure";
import { LIMITS } from "../../referee/model/limits";
import { type Offer, offersFor } from "../../rules/bonuses";
import { type Attribute, ATTRIBUTES, type Score, SCORES, SKILLS } from "../../rules/character";
import { figureDocument, figureOf } from "../data/figure";
import { listed, t } from "../base/i18n";
import { send } from "../session/send";
import { currentTuning } from "../base/settings";
import { takeNumber } from "../ui/number-box";
import { visibilityMode } from "../base/version";
import { bonusText, scoreName, signed } from "../words/scores";
import type { Entry } from "./entries";

/** As their boxes hold them: a blank Difficulty is the world's usual one. */
interface Options {
  readonly difficulty: string;
  readonly modifier: string;
  readonly extraAction: boolean;
  readonly extraDice: boolean;
  readonly switchedOn: readonly string[];
}

const NO_OPTIONS: Options = { difficulty: "", modifier: "", extraAction: false, extraDice: false, switchedOn: [] };

export interface NextTestView extends Options {
  readonly first: string;
  readonly second: Score;
  readonly seconds: readonly { label: string; choices: readonly { value: Score; label: string }[] }[];
  readonly usualDifficulty: number;
  readonly switches: readonly { id: string; label: string; hint: string; checked: boolean }[];
}

/** The test that a sheet is set up to roll. It is never stored, and survives the sheet's redraws. */
export class NextTest {
  #attribute: Attribute = "coordination";
  #second: Score = "athletics";
  #options = NO_OPTIONS;

  get using(): [Attribute, Score] {
    return [this.#attribute, this.#second];
  }

  /** The pair that a button rolls: what it names, and the rest as it was picked. */
  pairOf({ attribute, skill }: DOMStringMap): [Attribute, Score] {
    return [
      ATTRIBUTES.find((key) => key === attribute) ?? this.#attribute,
      SCORES.find((key) => key === skill) ?? this.#second,
    ];
  }

  pick(named: DOMStringMap): void {
    [this.#attribute, this.#second] = this.pairOf(named);
  }

  /** Notes a changed control. Its numbers are read when the roll is made, so that a bad one stops the roll. */
  note(key: string, { text, checked }: Entry): void {
    if (key === "second") return this.pick({ skill: text });
    const others = this.#options.switchedOn.filter((id) => id !== text);
    const value = key === "switchedOn" ? [...others, ...(checked ? [text] : [])] : (checked ?? text);
    this.#options = { ...this.#options, [key]: value };
  }

  view(actor: Actor): NextTestView {
    const choicesOf = (scores: readonly Score[]): { value: Score; label: string }[] =>
      scores.map((value) => ({ value, label: scoreName(value) }));
    return {
      ...this.#options,
      first: scoreName(this.#attribute),
      second: this.#second,
      seconds: [
        { label: t("Sheet.skills"), choices: choicesOf(SKILLS) },
        { label: t("Sheet.attributes"), choices: choicesOf(ATTRIBUTES) },
      ],
      usualDifficulty: currentTuning().difficulty,
      // One click on any skill makes the roll, so every switch is shown beforehand.
      switches: offersTo(actor, SCORES).map(({ id, name, value, to }) => ({
        id,
        label: value === 0 ? name : `${name} ${signed(value)}`,
        hint: bonusText(value, to),
        checked: this.#options.switchedOn.includes(id),
      })),
    };
  }

  /** What a macro keeps: nothing that costs a point, and no Difficulty but one that was typed. Null if one is refused. */
  keptOptions(): { difficulty?: number; modifier?: number; switchedOn?: string[] } | null {
    const { difficulty, switchedOn } = this.#options;
    const numbers = takeNumbers(this.#options);
    if (!numbers) return null;
    return {
      ...(difficulty.trim() !== "" && { difficulty: numbers.difficulty }),
      ...(numbers.modifier !== 0 && { modifier: numbers.modifier }),
      ...(switchedOn.length > 0 && { switchedOn: [...switchedOn] }),
    };
  }

  /** The options last for one roll, so that nobody pays for extra dice twice by accident. A refused one keeps them. */
  async roll(actor: Actor): Promise<void> {
    const options = this.#options;
    const numbers = takeNumbers(options);
    if (!numbers) return;
    const { using } = this;
    const { extraAction, extraDice, switchedOn } = options;
    const who = figureDocument(actor).uuid;
    this.#options = NO_OPTIONS;
    const switches = { switchedOn: [...switchedOn] };
    const visibility = visibilityMode();
    const { ok } = await send({
      kind: "test",
      who,
      using,
      ...numbers,
      ...switches,
      extraAction,
      extraDice,
      visibility,
    });
    if (ok) tellUnused(actor, using, switchedOn);
    else if (this.#options === NO_OPTIONS) this.#options = options;
  }
}

function offersTo(actor: Actor, using: readonly Score[]): Offer[] {
  const stats = figureOf(actor)?.stats;
  return stats ? offersFor(characterOf(stats), using) : [];
}

function takeNumbers(options: Options): { difficulty: number; modifier: number } | null {
  const max = LIMITS.number;
  const blank = currentTuning().difficulty;
  const difficulty = takeNumber(options.difficulty, { label: t("Sheet.difficulty"), min: 1, max, blank });
  const modifier = takeNumber(options.modifier, { label: t("Sheet.modifier"), min: -max, max, blank: 0 });
  return difficulty === null || modifier === null ? null : { difficulty, modifier };
}

function tellUnused(actor: Actor, using: readonly Score[], switchedOn: readonly string[]): void {
  const fitting = offersTo(actor, using).map(({ id }) => id);
  const unused = offersTo(actor, SCORES).filter(({ id }) => switchedOn.includes(id) && !fitting.includes(id));
  if (unused.length === 0) return;
  const names = listed(unused.map(({ name }) => name));
  ui.notifications.info(foundry.utils.escapeHTML(t("Sheet.switchUnused", { names })));
}
