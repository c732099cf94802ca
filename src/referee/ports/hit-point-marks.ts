/** It goes into the same write as a host's change to hit points, and says which term asked for that change. */
export interface HitPointMark {
  readonly term: string;
  /** Tells one write from another. */
  readonly id: string;
}

/** What a term found in an actor's pools, or left there. */
export interface HitPointCount {
  readonly term: string;
  readonly pools: readonly number[];
  /** The id of the last write that it takes into account. Blank if there was none. */
  readonly after: string;
}

/**
 * What referees have left on another system's actor. Counts are kept apart by term, but there is only one mark, so a
 * late write replaces it along with the hit points, and that gives the write away.
 */
export interface HitPointMarks {
  readonly mark?: HitPointMark | undefined;
  readonly counts: readonly HitPointCount[];
}

export function latestCount({ counts }: HitPointMarks): HitPointCount | undefined {
  return counts.find((count) => counts.every(({ term }) => term <= count.term));
}

/** The count that a deposed referee's late write has landed over, if one has. */
export function overwrittenCount(marks: HitPointMarks): HitPointCount | null {
  const [{ mark }, count] = [marks, latestCount(marks)];
  return mark && count && mark.term < count.term && mark.id !== count.after ? count : null;
}
