import { characterOf } from "../../referee/model/figure";
import { LIMITS } from "../../referee/model/limits";
import { type Offer, offersFor } from "../../rules/bonuses";
import { type Attribute, ATTRIBUTES, type Score, SCORES, SKILLS } from "../../rules/character";
import { actionsKey } from "../actions/options";
import { SWITCH } from "../actions/roll-choices";
import { figureDocument } from "../base/documents";
import { figureOf } from "../data/figure";
import { t } from "../base/i18n";
import { send } from "../session/send";
import { currentTuning } from "../base/settings";
import { memoryOf } from "../ui/memory";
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

/** Whether the sheet shows this option of the actions under its skills, so that it needs no second copy. */
export function isUnderTheSkills(name: string): boolean {
  return ["modifier", "extraAction", "extraDice"].includes(name) || name.startsWith(SWITCH);
}

/**
 * The test that a sheet is set up to roll. It is never stored, and survives the sheet's redraws. Its options, but for
 * the Difficulty, are those of the actor's actions, so that they hold for whichever is rolled next.
 */
export class NextTest {
  #attribute: Attribute = "coordination";
  #second: Score = "athletics";
  #difficulty = "";
  readonly #memory: ReturnType<typeof memoryOf>;

  /** `changed` is called when an option may have changed, here or in the actions. */
  constructor(actor: Actor, changed: () => void) {
    this.#memory = memoryOf(actionsKey(actor.uuid));
    this.#memory.redraws.add(changed);
  }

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
  note(key: string, { text, checked }: Pick<Entry, "text" | "checked">): void {
    if (key === "second") return this.pick({ skill: text });
    const others = this.options.switchedOn.filter((id) => id !== text);
    const entered = key === "extraAction" || key === "extraDice" ? checked === true : text;
    this.#set({ ...this.options, [key]: key === "switchedOn" ? [...others, ...(checked ? [text] : [])] : entered });
  }

  get options(): Options {
    const { fields } = this.#memory;
    const ticked = Object.keys(fields).filter((name) => name.startsWith(SWITCH) && fields[name]);
    return {
      difficulty: this.#difficulty,
      modifier: String(fields.modifier ?? ""),
      extraAction: fields.extraAction === "yes",
      extraDice: fields.extraDice === true,
      switchedOn: ticked.map((name) => name.slice(SWITCH.length)),
    };
  }

  #set({ difficulty, modifier, extraAction, extraDice, switchedOn }: Options): void {
    const { fields, redraws } = this.#memory;
    const before = this.options;
    this.#difficulty = difficulty;
    Object.assign(fields, { modifier, extraDice });
    if (extraAction !== before.extraAction) fields.extraAction = extraAction ? "yes" : "";
    for (const id of [...before.switchedOn, ...switchedOn]) fields[SWITCH + id] = switchedOn.includes(id);
    for (const redraw of redraws) redraw();
  }

  view(actor: Actor): NextTestView {
    const choicesOf = (scores: readonly Score[]): { value: Score; label: string }[] =>
      scores.map((value) => ({ value, label: scoreName(value) }));
    return {
      ...this.options,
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
        checked: this.options.switchedOn.includes(id),
      })),
    };
  }

  /** What a macro keeps: nothing that costs a point, and no Difficulty but one that was typed. Null if one is refused. */
  keptOptions(): { difficulty?: number; modifier?: number; switchedOn?: string[] } | null {
    const { difficulty, switchedOn } = this.options;
    const numbers = takeNumbers(this.options);
    if (!numbers) return null;
    return {
      ...(difficulty.trim() !== "" && { difficulty: numbers.difficulty }),
      ...(numbers.modifier !== 0 && { modifier: numbers.modifier }),
      ...(switchedOn.length > 0 && { switchedOn: [...switchedOn] }),
    };
  }

  /** The options last for one roll, so that nobody pays for extra dice twice by accident. A refused one keeps them. */
  async roll(actor: Actor): Promise<void> {
    const { options } = this;
    const numbers = takeNumbers(options);
    if (!numbers) return;
    const { using } = this;
    const { extraAction, extraDice, switchedOn } = options;
    const who = figureDocument(actor).uuid;
    this.#set(NO_OPTIONS);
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
    else if (JSON.stringify(this.options) === JSON.stringify(NO_OPTIONS)) this.#set(options);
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
  const names = unused.map(({ name }) => name);
  ui.notifications.info(foundry.utils.escapeHTML(t("Sheet.switchUnused", { names })));
}
