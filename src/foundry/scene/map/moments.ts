import type { Revealed, Staredown } from "../../../referee/model/staredown";
import { lineOf } from "../../words/lines";
import type { Beat } from "../beats/beats";
import type { Point } from "./geometry";
import type { Sight } from "./marks";

interface Moment {
  readonly lines: readonly { readonly uuid: string; readonly text: string }[];
  readonly isFiring: boolean;
  readonly timer: ReturnType<typeof setTimeout>;
}

interface Bubble extends Point {
  readonly text: string;
}

/** Long enough to read the longest line. */
const MS = { least: 3600, perLetter: 10 };

/** What the map shows only for a few seconds after it happened: spoken lines, and shots being fired. */
export class Moments {
  readonly #byStaredown = new Map<string, Moment>();

  constructor(private readonly passed: () => void) {}

  add(staredown: Staredown, beat: Beat): void {
    const revealed = revealedBy(beat);
    const lines = staredown.participants
      .map(({ id, uuid }) => ({ uuid, text: revealed ? lineOf(revealed, id, staredown.participants) : "" }))
      .filter(({ text }) => text);
    const isFiring = beat.kind === "volley";
    clearTimeout(this.#byStaredown.get(staredown.id)?.timer);
    this.#byStaredown.delete(staredown.id);
    if (lines.length === 0 && !isFiring) return;

    const letters = Math.max(0, ...lines.map(({ text }) => text.length));
    const timer = setTimeout(
      () => {
        this.#byStaredown.delete(staredown.id);
        this.passed();
      },
      MS.least + MS.perLetter * letters,
    );
    this.#byStaredown.set(staredown.id, { lines, isFiring, timer });
  }

  has({ id }: Staredown): boolean {
    return this.#byStaredown.has(id);
  }

  /** Bubbles are listed from the top of the map down. */
  of({ id }: Staredown, { spotOf }: Sight): { bubbles: Bubble[]; isFiring: boolean } {
    const { lines = [], isFiring = false } = this.#byStaredown.get(id) ?? {};
    const bubbles = lines.flatMap(({ uuid, text }) => {
      const spot = spotOf(uuid);
      return spot ? [{ text, x: spot.x, y: spot.y - spot.radius }] : [];
    });
    return { bubbles: bubbles.sort((a, b) => a.y - b.y), isFiring };
  }
}

/** The choices that a beat shows for the first time. */
function revealedBy(beat: Beat): Revealed | null {
  if (beat.kind === "drawn") return beat.phase;
  return beat.kind === "turn" || (beat.kind === "volley" && !beat.wasDrawn) ? beat.turn : null;
}
