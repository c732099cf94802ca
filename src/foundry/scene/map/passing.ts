import type { Revealed, Staredown } from "../../../referee/model/staredown";
import type { Moment } from "../../../referee/model/staredown-moments";
import { isAside, lineOf } from "../../words/lines";
import { momentWords } from "../../words/moments";
import type { Beat } from "../beats/beats";
import type { Point } from "./geometry";
import type { Sight } from "./marks";

/** What is said over a token. */
interface Words {
  readonly uuid: string;
  /** What kind of thing it is, such as an offer. By itself it is stage direction. */
  readonly heading: string;
  readonly speech: string;
}

interface Bubble extends Point, Words {
  readonly isLong: boolean;
}

interface Passing {
  readonly staredown: string;
  /** Null for shots being fired. */
  readonly words: Words | null;
  readonly timer: ReturnType<typeof setTimeout>;
}

/** Long enough to read it. */
const MS = { least: 3600, perLetter: 40 };
/** From this many letters on, a bubble is wider. */
const LONG = 120;

/** What the map shows only for a few seconds after it happened: words, and shots being fired. */
export class PassingMarks {
  #all: Passing[] = [];

  constructor(private readonly passed: () => void) {}

  /** A reveal sweeps away what was said before it. */
  tell({ id, participants }: Staredown, beat: Beat): void {
    if (beat.kind !== "joining") this.#drop(({ staredown }) => staredown === id);
    if (beat.kind === "volley") this.#add(id, null);
    const revealed = revealedBy(beat);
    if (!revealed) return;
    for (const who of participants) {
      const line = lineOf(revealed, who.id, participants);
      const [heading, speech] = isAside(revealed, who.id) ? [line, ""] : ["", line];
      if (line) this.#add(id, { uuid: who.uuid, heading, speech });
    }
  }

  hear({ id }: Staredown, moment: Moment): void {
    const { text, speech } = momentWords(moment);
    const { uuid } = moment.kind === "help" ? moment.friend : moment.who;
    this.#add(id, { uuid, heading: moment.kind === "line" ? "" : text, speech });
  }

  has({ id }: Staredown): boolean {
    return this.#all.some(({ staredown }) => staredown === id);
  }

  /** Bubbles are listed from the top of the map down, and then from the oldest. */
  of({ id }: Staredown, { spotOf }: Sight): { bubbles: Bubble[]; isFiring: boolean } {
    const own = this.#all.filter(({ staredown }) => staredown === id);
    const bubbles = own.flatMap(({ words }) => {
      const spot = words && spotOf(words.uuid);
      return spot ? [{ ...words, isLong: words.speech.length > LONG, x: spot.x, y: spot.y - spot.radius }] : [];
    });
    return { bubbles: bubbles.sort((a, b) => a.y - b.y), isFiring: own.some(({ words }) => !words) };
  }

  /** Each speaker has one bubble, so that a talker does not bury the map. */
  #add(staredown: string, words: Words | null): void {
    if (words) this.#drop((earlier) => earlier.words?.uuid === words.uuid);
    const letters = words ? words.heading.length + words.speech.length : 0;
    const expire = (): void => {
      this.#drop((one) => one.timer === timer);
      this.passed();
    };
    const timer = setTimeout(expire, MS.least + MS.perLetter * letters);
    this.#all.push({ staredown, words, timer });
  }

  #drop(isOver: (one: Passing) => boolean): void {
    for (const { timer } of this.#all.filter(isOver)) clearTimeout(timer);
    this.#all = this.#all.filter((one) => !isOver(one));
  }
}

/** The choices that a beat shows for the first time. */
function revealedBy(beat: Beat): Revealed | null {
  if (beat.kind === "drawn") return beat.phase;
  return beat.kind === "turn" || (beat.kind === "volley" && !beat.wasDrawn) ? beat.turn : null;
}
