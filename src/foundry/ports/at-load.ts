import { recordOn } from "./record-store";

/** By encounter, the text of its record. Whatever differs from this is news, however much later it is first read. */
const texts = new Map<string, string | undefined>();

export function noteEncountersAtLoad(): void {
  for (const combat of game.combats) texts.set(combat.id, recordOn(combat)?.text);
}

export function textAtLoad(combat: string): string | null {
  return texts.get(combat) ?? null;
}

export function encountersChangedSinceLoad(): string[] {
  return game.combats.filter((combat) => recordOn(combat)?.text !== texts.get(combat.id)).map(({ id }) => id);
}
