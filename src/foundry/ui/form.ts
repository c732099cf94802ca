import { LIMITS } from "../../referee/model/limits";
import type { Button } from "./button";
import type { Fields } from "./memory";
import { readBox } from "./number-box";

type Input =
  | { readonly box: { readonly value: string; readonly placeholder: string } }
  | { readonly text: { readonly maxLength: number; readonly placeholder: string } }
  | { readonly tick: { readonly checked: boolean } }
  | { readonly list: readonly { readonly key: string; readonly label: string; readonly selected: boolean }[] };

/** The view model of the "ui/control" partial. */
export type Control = { readonly name: string; readonly label: string } & Input;

export interface Option<Value> {
  readonly key: string;
  readonly label: string;
  readonly value: Value;
}

interface Range {
  readonly min?: number;
  readonly max?: number;
}

/** Declares a widget's controls. Each call adds one to `controls`, and gives back what the user has put in it. */
export class Form {
  readonly controls: Control[] = [];
  /** Whether any control holds something other than what it began with. */
  changed = false;
  #fault = "";

  constructor(
    private readonly fields: Fields,
    private readonly prefix = "",
  ) {}

  /** An empty box means 0. */
  number(name: string, label: string, initial = 0, range: Range = {}): number {
    return this.optionalNumber(name, label, initial || undefined, { ...range, placeholder: "0" }) ?? 0;
  }

  /** An empty box means nothing, and so does one that cannot be read, which `guard` then stops. */
  optionalNumber(
    name: string,
    label: string,
    initial: number | undefined,
    { min = -LIMITS.number, max = LIMITS.number, placeholder = "–" }: Range & { placeholder?: string } = {},
  ): number | undefined {
    const value = String(initial ?? "");
    const entry = String(this.#add(name, { label, box: { value, placeholder } }) ?? value);
    const reading = entry.trim() ? readBox(entry, { label, min, max }) : null;
    if (reading && !reading.ok) this.refuse(reading.why);
    return this.#note(reading?.ok ? reading.value : undefined, initial);
  }

  text(name: string, label: string, placeholder = "", maxLength: number = LIMITS.nameLength): string {
    const entry = this.#add(name, { label, text: { maxLength, placeholder } });
    return this.#note(String(entry ?? "").trim(), "");
  }

  tick(name: string, label: string, initial = false): boolean {
    return this.#note(Boolean(this.#add(name, { label, tick: { checked: initial } }) ?? initial), initial);
  }

  choice<Value>(
    name: string,
    label: string,
    options: readonly [Option<Value>, ...Option<Value>[]],
    initialKey = options[0].key,
  ): Value {
    const withKey = (key: unknown): Option<Value> | undefined => options.find((option) => option.key === key);
    const initial = withKey(initialKey) ?? options[0];
    const list = options.map((option) => ({ key: option.key, label: option.label, selected: option === initial }));
    return this.#note(withKey(this.#add(name, { label, list })) ?? initial, initial).value;
  }

  /** The first reason given is the one that `guard` shows. */
  refuse(why: string): void {
    this.#fault ||= why;
  }

  /** While a box cannot be read, a button that depends on this form says so and does nothing. */
  guard(button: Button): Button {
    return this.#fault ? { ...button, why: this.#fault } : button;
  }

  #add(name: string, control: { label: string } & Input): Fields[string] {
    this.controls.push({ name: this.prefix + name, ...control });
    return this.fields[this.prefix + name];
  }

  #note<Value>(value: Value, initial: Value): Value {
    this.changed ||= value !== initial || this.#fault !== "";
    return value;
  }
}

/** An option for each key, which is also its value. */
export function optionsOf<Key extends string>(
  [first, ...rest]: readonly [Key, ...Key[]],
  labelOf: (key: Key) => string,
): [Option<Key>, ...Option<Key>[]] {
  const option = (key: Key): Option<Key> => ({ key, label: labelOf(key), value: key });
  return [option(first), ...rest.map(option)];
}
