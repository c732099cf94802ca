import { closed, masked } from "./brackets";
import { type BlockScore, scoreNamed } from "./words";

/** A score's name with what stands after it, such as "Knowledge 3 (History, Law)". */
export interface WrittenScore {
  readonly score: BlockScore;
  /** As written, so it may be a range or a fraction. */
  readonly value: string;
  readonly brackets: string[];
  readonly text: string;
}

export interface ScoreRun {
  readonly scores: WrittenScore[];
  /** What stood between them and is no score, such as a skill that this game lacks. */
  readonly others: string[];
  readonly opensWithScore: boolean;
  /** A bracket was left open, and was taken to end before the next number's name. */
  readonly unclosed: boolean;
}

const HIDDEN = "\\uE000";
const NAME = String.raw`\p{L}[\p{L} .\-]{0,30}?`;
const VALUE = String.raw`[+\p{Pd}−]?\d+(?:[.,]\d+| ?(?:[/\p{Pd}−]|to) ?\d+)*(?:[eE][+-]\d+|\+)?`;
const BETWEEN = String.raw`(?: ?[:=] ?| [\p{Pd}−] |[\p{Pd}](?=\d)| ?)`;
const NAME_FIRST = new RegExp(`(${NAME})( ?${HIDDEN}{1,400})?${BETWEEN}(${VALUE})((?: ?${HIDDEN}+)*)`, "duy");
const BRACKETED_VALUE = new RegExp(String.raw`(?<=\p{L}):? ?[([](\d{1,3})[)\]](?! ?\d)`, "gu");
const NEXT_SCORE = /[,;]? \p{L}{2,12}:? \d/u;
const SEPARATOR = /(?:[\s,;/|•·.&]|\p{Pd} |and )*/uy;
/** After a number, a word that has no number of its own makes the line a sentence. */
const PROPER_END = new RegExp(
  String.raw`$| ?[,;/|•·.&:\p{Pd}]| ?${NAME}(?:${BETWEEN}${VALUE}| ?${HIDDEN}|$(?<=\p{Lu}\S*))`,
  "uy",
);

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Reads a line such as "Awareness 3, Coordination: 4 / STR 2" from left to right. */
export function readScores(line: string): ScoreRun {
  const written = nameFirst(line.replace(/\s+/g, " ")).replace(BRACKETED_VALUE, " $1");
  const text = closed(written, NEXT_SCORE);
  const outside = masked(text);
  const scores: WrittenScore[] = [];
  const others: string[] = [];
  let opensWithScore = false;
  const skipSeparators = (from: number): number => from + (matchAt(SEPARATOR, outside, from)?.[0].length ?? 0);

  for (let at = skipSeparators(0); at < text.length;) {
    const match = matchAt(NAME_FIRST, outside, at);
    const end = at + (match?.[0].length ?? matchAt(/[^,;|]*/y, outside, at)?.[0].length ?? 0);
    const score = match && scoreNamed(match[1] ?? "");
    if (score && matchAt(PROPER_END, outside, end)) {
      const brackets = [match.indices?.[2], match.indices?.[4]].flatMap((span) => (span ? text.slice(...span) : []));
      opensWithScore ||= scores.length + others.length === 0;
      scores.push({ score, value: match[3] ?? "", brackets: insides(brackets.join("")), text: text.slice(at, end) });
    } else others.push(text.slice(at, end).trim());
    at = skipSeparators(end);
  }
  return { scores, others, opensWithScore, unclosed: text !== written };
}

/** Turns "3 Awareness, 4 Coordination" round. */
function nameFirst(line: string): string {
  const pairs = line.split(/ ?[,;|/] ?| (?=\d)/).map((piece) => /^(\d+) (\p{L}[\p{L} ]*)\.?$/u.exec(piece));
  if (!pairs.every((pair) => scoreNamed(pair?.[2] ?? ""))) return line;
  return pairs.map((pair) => `${pair?.[2]} ${pair?.[1]}`).join(", ");
}

function insides(brackets: string): string[] {
  return brackets
    .trim()
    .slice(1, -1)
    .split(/[)\]] ?[([]/)
    .filter(Boolean);
}

/** A whole number, or null. Story Points are often printed as a range, of which the top is taken. */
export function valueOf({ score, value }: WrittenScore): number | null {
  const range = score === "storyPoints" && /^(\d+) ?(?:[\p{Pd}−]|to) ?(\d+)$/u.exec(value);
  if (range) return Math.max(Number(range[1]), Number(range[2]));
  const [, digits] = /^\+?(\d+)(?:[.,]0{1,2})?$/.exec(value) ?? [];
  return digits ? Number(digits) : null;
}
