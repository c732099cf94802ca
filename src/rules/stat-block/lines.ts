import { isUnclosed, masked, splitOutside } from "./brackets";
import { type CleanLine, plainLine } from "./clean";
import { readsAsSentence } from "./phrases";
import { type Rank, readBareRank } from "./ranks";
import { readScores, type ScoreRun } from "./scores";
import { isAttribute, type Label, labelNamed, scoreNamed } from "./words";

interface Labelled {
  readonly label: Label;
  /** What a label such as "Minor Good Traits" says of the traits under it. */
  readonly grade?: Rank["grade"];
  readonly rest: string;
}

/** What a line looks like by itself. What it means depends on the label above it. */
export type Line = CleanLine &
  (
    | { readonly kind: "blank" | "text" }
    | ({ readonly kind: "label" } & Labelled)
    | { readonly kind: "scores"; readonly run: ScoreRun }
  );

/** How many lines a bracket may stay open for before it is taken as a slip. */
const LONGEST_BRACKET = 3;

/** These labels are followed by free text, in which nothing is another label. */
export const FREE_TEXT: readonly Label[] = ["prose", "goal", "lines"];

export function readLines(lines: readonly CleanLine[]): Line[] {
  return joinBrokenLines(lines).flatMap(classify);
}

export function attributesIn(line: Line): string[] {
  return line.kind === "scores" ? line.run.scores.map(({ score }) => score).filter(isAttribute) : [];
}

/** A narrow column can part a score from its number, or break a bracket. */
function joinBrokenLines(lines: readonly CleanLine[]): CleanLine[] {
  const joined: { line: CleanLine; texts: string[] }[] = [];
  for (const [at, line] of lines.entries()) {
    const last = joined.at(-1);
    const bareNames = [lines[at - 2], lines[at - 1]].every((above) => scoreNamed(above?.text ?? ""));
    if (last && !bareNames && continues(last.texts, line.text)) last.texts.push(line.text);
    else if (last && ranksLineAbove(line.text, last.line.text))
      last.texts.push(`(${line.text.replace(/[()[\]]/g, "")})`);
    else joined.push({ line, texts: [line.text] });
  }
  return joined.map(({ line, texts }) => ({ ...line, text: texts.join(" ") }));
}

function continues(above: readonly string[], text: string): boolean {
  const words = (above.at(-1) ?? "").slice(-40).split(/[\s,;:/|]+/);
  const named = words.filter(Boolean);
  const endsWith = (count: number): string => named.slice(-count).join(" ");
  const [firstWord = ""] = text.split(/[\s:]/, 1);
  if (/^\d/.test(text) && [1, 2].some((count) => scoreNamed(endsWith(count)))) return true;
  if (/^(?:points|level)$/i.test(firstWord) && scoreNamed(`${endsWith(1)} ${firstWord}`)) return true;
  if (/^\(/.test(text) && /\d$/.test(endsWith(1))) return true;
  return above.length <= LONGEST_BRACKET && /^[^([]*[)\]]/.test(text) && isUnclosed(above.join(" "));
}

/** A rulebook prints "Minor Good Trait" under the trait's name. */
function ranksLineAbove(text: string, above: string): boolean {
  const isOne = /^[([]|^(?:minor|major|special) .* trait$/i.test(text) && readBareRank(text) !== null;
  return isOne && /^[^:([]*[^:([.]$/.test(above) && !/\d/.test(above) && !labelOf(above);
}

function classify(line: CleanLine): Line[] {
  const text = line.text.trim();
  if (!text) return [{ ...line, text, kind: "blank" }];
  const first = classifyWhole({ ...line, text });
  if (first.kind === "label" && FREE_TEXT.includes(first.label)) return [first];
  const named = first.kind === "scores" && first.run.opensWithScore ? null : splitOffName(text);
  if (first.kind === "text" && !named) return [first];
  const [opening = text, ...more] = named ?? splitAtLabels(text);
  return [{ ...line, text: opening }, ...more.map(plainLine)].map(classifyWhole);
}

function classifyWhole(line: CleanLine): Line {
  const labelled = labelOf(line.text);
  const { label, rest } = labelled ?? { rest: line.text };
  const run = label === undefined || label === "scores" ? readScores(rest) : null;
  const enough = label === "scores" ? rest !== "" : run && (run.opensWithScore || isMostlyScores(run));
  if (run && enough) return { ...line, kind: "scores", run };
  return labelled ? { ...line, kind: "label", ...labelled } : { ...line, kind: "text" };
}

function isMostlyScores({ scores, others }: ScoreRun): boolean {
  return scores.length > 0 && others.every((other) => /^\S+(?: \S+)?:? \d+$/.test(other));
}

function labelOf(text: string): Labelled | null {
  // A wrapped sentence can leave its last word on a line of its own.
  if (/^\p{Ll}+[.!?]$/u.test(text)) return null;
  const [, words = "", rest = ""] = /^([^:\t"]{1,30}?)(?: ?[:\t]| \p{Pd} |$)(.*)$/su.exec(text) ?? [];
  const label = labelNamed(words);
  if (label) return { label, rest: rest.trim() };
  const rank = readBareRank(words);
  if (rank) return { label: rank.kind ?? "traits", grade: rank.grade, rest: rest.trim() };
  // Without its colon a label is only told from a sentence by being plural, or by the scores after it.
  const [, word = "", after = ""] = /^(attributes|skills|traits|weapons|equipment) (.*)$/is.exec(text) ?? [];
  const bare = labelNamed(word);
  return bare && (/^\p{Lu}/u.test(after) || readScores(after).opensWithScore) ? { label: bare, rest: after } : null;
}

const INLINE_LABEL =
  /[\s.;,|](?=(?:(?:good |bad |special )?traits|skills|attributes|weapons?|equipment|gear|(?:personal )?goal) ?:|story points:? \d|(?:home )?tech level:? \d)(?<!(?:good|bad|special|personal|home|natural) )/i;

/** A block printed as one paragraph has its labels in the middle of the line. */
function splitAtLabels(text: string): string[] {
  return splitOutside(text, INLINE_LABEL);
}

/** "Guard: Awareness 3, Coordination 3, …" is a name and its scores. */
function splitOffName(text: string): string[] | null {
  const start = masked(text).search(/(?<=[:.,;\t\p{Pd}\uE000] ?|\S )(?:attributes:? )?awa(?:reness)?:? ?\d/iu);
  if (start < 1 || start > 80) return null;
  const [scores = "", ...more] = splitAtLabels(text.slice(start));
  const before = text.slice(0, start).trim();
  const name = before.replace(/ ?[:.,;\p{Pd}]$/u, "");
  const attributes = attributesIn(classifyWhole(plainLine(scores))).length;
  const label = labelOf(before)?.label;
  if (attributes < (name === before ? 6 : 3) || (label && label !== "name")) return null;
  if (!label && readsAsSentence(name)) return [before, scores, ...more];
  return [label ? name : `Name: ${name}`, scores, ...more];
}
