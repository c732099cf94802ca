import { t } from "../base/i18n";
import { dataOf } from "../data/actors";
import { closestTo } from "../ui/gestures";
import { takeNumber } from "../ui/number-box";
import { linesIn, typedDamage, typedLine } from "../words/typed";

/** What a user has entered in one control of a sheet. */
export interface Entry {
  readonly name: string;
  readonly text: string;
  /** Null unless it is a checkbox. */
  readonly checked: boolean | null;
  /** Null where the control is named by its field's label. */
  readonly label: string | null;
}

/** In these a sign means a change. */
const POOLS = ["system.storyPoints", "system.quantity"];

/** Once taken, a box no longer counts as half-typed, so a drawing after its save shows what was stored. */
export function takeEntry({ target }: Event): Entry {
  // Only form controls fire a change, and each of ours has a name and a value.
  const control = target as HTMLInputElement;
  const { name, value: text, ariaLabel: label } = control;
  // A box that adds to a list is emptied at once, since the next name may already be on its way.
  if (control.matches("[data-adds]")) control.value = "";
  else if (control.matches("[type=text], textarea")) control.defaultValue = text;
  return { name, text, label, checked: control.type === "checkbox" ? control.checked : null };
}

/** Saves a sheet's entries in the order that they were made, each from the result of the one before. */
export class Saves {
  #last: Promise<unknown> = Promise.resolve();
  #count = 0;

  constructor(private readonly sheet: { render(): unknown }) {}

  get done(): Promise<unknown> {
    return this.#last;
  }

  /** The control that was `changed` is marked until its save is over, so that no drawing puts its old value back. */
  add(save: () => Promise<unknown>, changed?: Event): void {
    const marks = (changed && closestTo(changed, "[name]")?.dataset) ?? {};
    const mark = String(++this.#count);
    marks.saving = mark;
    const redraw = (): unknown => {
      if (marks.saving === mark) delete marks.saving;
      // A refused entry causes no update, so nothing else would put the old value back in its box.
      return this.sheet.render();
    };
    this.#last = this.#last.then(save).catch(reportError).then(redraw);
  }
}

export async function saveEntry(document: Actor | Item, entry: Entry): Promise<void> {
  const value = entry.name === "name" ? takeName(entry.text) : takeValue(document, entry);
  if (value !== undefined) await document.update({ [entry.name]: value });
}

/** Undefined once the user has been told why it is refused. */
function takeName(text: string): string | undefined {
  if (text.trim()) return text.trim();
  ui.notifications.warn(t("Sheet.nameRefused"));
  return undefined;
}

/** Foundry would quietly round, clamp or reset a bad number. Undefined once the user has been told what is wrong. */
function takeValue(document: Actor | Item, { name, text, checked, label }: Entry): unknown {
  const { ArrayField, NumberField } = foundry.data.fields;
  const points =
    name === "system.storyPoints" && document instanceof Actor ? dataOf(document)?.vitals.storyPoints : null;
  const stored: unknown = points ?? foundry.utils.getProperty(document._source, name);
  const field = fieldOf(document, name);

  if (field instanceof NumberField) {
    if (field.nullable && !text.trim()) return null;
    const range = { min: field.min ?? 0, max: field.max ?? 0, ...(POOLS.includes(name) && { pool: Number(stored) }) };
    return takeNumber(text, { label: label ?? field.label, ...range }) ?? undefined;
  }
  if (field instanceof ArrayField && Array.isArray(stored)) {
    if (checked === null) return name === "system.lines" ? linesIn(text).map(typedLine) : linesIn(text);
    const others = stored.filter((choice) => choice !== text);
    return checked ? [...others, text] : others;
  }
  return checked ?? (name === "system.damage" ? typedDamage(text) : text);
}

function fieldOf({ system }: Actor | Item, name: string): unknown {
  const model: unknown = system;
  return model instanceof foundry.abstract.DataModel && model.schema.getField(name.replace(/^system\./, ""));
}
