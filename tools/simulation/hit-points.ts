import type { HitPointNote } from "../../src/referee/model/host-hits";
import type { HitPoints } from "../../src/referee/ports/ports";
import type { HitPointMarks } from "../../src/referee/ports/hit-point-marks";
import { clamp } from "../../src/rules/lists";
import type { Change, Documents } from "./documents";

/** What an actor of another game system has, and what we have noted on it. */
export interface HostBar extends HitPointMarks {
  readonly value: number;
  readonly max: number;
  readonly notes: Readonly<Record<string, HitPointNote>>;
}

/** Like a host's, each change is worked out from this browser's own copy. Notes are flags, which merge. */
export function hitPointsOver(own: Documents, id: string, write: (change: Change) => Promise<void>): HitPoints | null {
  const first = own.actors.get(id)?.bar;
  if (!first) return null;
  const bar = (): HostBar => own.actors.get(id)?.bar ?? first;
  const edit = (changes: (stored: HostBar) => Partial<HostBar>): Promise<void> =>
    write((documents) => {
      const stored = documents.actors.get(id)?.bar;
      if (stored) documents.update("actors", id, { bar: { ...stored, ...changes(stored) } });
    });
  return {
    left: () => [bar().value],
    change(_pool, by, mark) {
      const value = clamp(bar().value + by, 0, bar().max);
      return edit(() => ({ value, mark }));
    },
    keep: (count) => edit(({ counts }) => ({ counts: [...counts.filter(({ term }) => term !== count.term), count] })),
    noted: (key) => bar().notes[key] ?? {},
    note: (key, note) => edit(({ notes }) => ({ notes: { ...notes, [key]: { ...notes[key], ...note } } })),
  };
}
