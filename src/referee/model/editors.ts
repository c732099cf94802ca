/** What outside a staredown suggests that someone is out of it. A new one takes them out, unless it is a player's doing. */
export const ABSENCES = ["deleted", "injured", "marked", "offTracker"] as const;
export type Absence = (typeof ABSENCES)[number];

/**
 * Whose doing each absence would be, from the edits that one browser has heard of. Several edits can land before the
 * referee looks, so a GM's answers only for what it plainly touches, while a player's may be behind anything.
 */
export class Editors {
  readonly #byPlayer = new Map<string, Partial<Record<Absence, boolean>>>();

  notePlayers(person: string): void {
    this.#byPlayer.set(person, { deleted: true, injured: true, marked: true, offTracker: true });
  }

  noteGms(person: string, touched: readonly Absence[]): void {
    const known = this.#byPlayer.get(person) ?? {};
    for (const absence of touched) known[absence] = false;
    this.#byPlayer.set(person, known);
  }

  /** Undefined if no edit that was heard of could be behind it. */
  isPlayers(person: string, absence: Absence): boolean | undefined {
    return this.#byPlayer.get(person)?.[absence];
  }

  /** For a browser that has missed edits, since any of them may have been a player's. */
  forget(): void {
    this.#byPlayer.clear();
  }
}
