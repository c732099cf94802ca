import { SCORES } from "../character";
import type { BlockBonus } from "./block";
import { keyNamed } from "./words";

/** What an entry's brackets hold. Each rule takes what it knows, and the rest goes into the note. */
export class Details {
  readonly #left: string[];

  constructor(details: readonly string[]) {
    this.#left = [...details];
  }

  /** For one that stood outside the brackets. */
  add(detail: string): void {
    this.#left.unshift(detail);
  }

  /** Removes the first detail that `read` makes something of. */
  take<Value>(read: (detail: string) => Value | null | undefined): Value | null {
    for (const [at, detail] of this.#left.entries()) {
      const value = read(detail);
      if (value === null || value === undefined) continue;
      this.#left.splice(at, 1);
      return value;
    }
    return null;
  }

  takeAll<Value>(read: (detail: string) => Value | null | undefined): Value[] {
    const readings = this.#left.splice(0).map((detail) => ({ detail, value: read(detail) ?? null }));
    for (const { detail, value } of readings) if (value === null) this.#left.push(detail);
    return readings.flatMap(({ value }) => (value === null ? [] : [value]));
  }

  has(pattern: RegExp): boolean {
    return this.take((detail) => pattern.exec(detail)) !== null;
  }

  /** The number in the pattern's first or second group. */
  number(pattern: RegExp): number | null {
    const match = this.take((detail) => pattern.exec(detail.replace(/[\p{Pd}−]/gu, "-")));
    return match && Number(match[1] ?? match[2]);
  }

  armour(): number | null {
    return this.number(/^(?:armou?r:? (\d{1,2})|(\d{1,2}) (?:points? (?:of )?)?armou?r)$/i);
  }

  /** "+2 to Convince and Presence", which counts by itself if "always" stands beside it. */
  bonus(): BlockBonus | null {
    const bonus = this.take((detail) => {
      const [, value, names = ""] = /^([+-]\d{1,2}) (?:to |on )?(.+)$/.exec(detail.replace(/^[\p{Pd}−]/u, "-")) ?? [];
      const named = /^(?:all|any) rolls?$/i.test(names) ? [] : names.split(/ and | or | ?[/&] ?/);
      const to = named.flatMap((name) => keyNamed(SCORES, name) ?? []);
      return value && to.length === named.length ? { value: Number(value), to } : null;
    });
    return bonus && { ...bonus, always: this.has(/^always$/i) };
  }

  asWritten(): boolean {
    return this.has(/^as written$/i);
  }

  /** The details that nothing took, and then the entry's own note. */
  before(note: string): string {
    return [this.#left.length > 0 ? `(${this.#left.join(", ")})` : "", note].filter(Boolean).join(" ");
  }
}
